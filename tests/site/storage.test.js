import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as format from "../../data/site/storage-format.js";
import { Log, NewerLog, isFull } from "../../data/site/storage-log.js";
import { PrivateFolder } from "./private-folder.js";

const { HEADER, MOVE, PUT, REMOVE, RESIZE, WRITE, crc32, encode, replay } = format;
const bytes = (text) => new TextEncoder().encode(text);
const put = (path, text) => ({ kind: PUT, path, time: 1, data: bytes(text) });
const texts = (files) =>
  Object.fromEntries([...files].map(([path, { data }]) => [path, new TextDecoder().decode(data)]));

async function opened(folder, ...changes) {
  const log = new Log(folder);
  const found = await log.open();
  for (const change of changes) log.append(change);
  return { log, ...found };
}

/** What the next visit finds if the tab is closed now. */
const kept = async (folder) => texts((await opened(folder.copy())).files);

function logOf(changes) {
  return changes.reduce((log, change) => Buffer.concat([log, encode(change, log.length)]), HEADER);
}

test("the checksum is the usual CRC-32", () => {
  assert.equal(crc32(bytes("123456789")), 0xcbf43926);
});

test("a log of version 1 opens whole", async () => {
  const folder = new PrivateFolder();
  const sample = readFileSync(new URL("../samples/browser-files-1.log", import.meta.url));
  folder.files.set("files-1", new Uint8Array(sample));
  const { files, isDamaged } = await opened(folder);
  assert.deepEqual(texts(files), {
    "new/Zoë.xtm": "moves\n100 wait;\n",
    "settings.toml": "mute = true\n",
  });
  assert.equal(files.get("new/Zoë.xtm").time, 1798700000003);
  assert.equal(isDamaged, false);
});

test("random changes leave what they would leave on a disk", () => {
  let seed = 1992;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  for (let round = 0; round < 200; round++) {
    const [disk, changes] = [{}, []];
    for (let step = 0; step < 40; step++) {
      const [path, to, number] = ["abc"[below(3)], "abc"[below(3)], below(30)];
      const [text, old] = [`${step}`.repeat(below(5) + 1), disk[path]];
      const kind = old === undefined ? PUT : 1 + below(5);
      if (kind === MOVE && to === path) continue;
      changes.push({ kind, path, number, data: bytes(kind === MOVE ? to : text) });
      if (kind === PUT) disk[path] = text;
      const start = old?.padEnd(number, "\0").slice(0, number);
      if (kind === WRITE) disk[path] = start + text + old.slice(number + text.length);
      if (kind === RESIZE) disk[path] = start;
      if (kind === MOVE) disk[to] = old;
      if (kind === MOVE || kind === REMOVE) delete disk[path];
    }
    assert.deepEqual(texts(replay(logOf(changes)).files), disk);
  }
});

test("a change that is torn anywhere is dropped, and the next takes its place", async () => {
  const whole = logOf([put("a", "one"), put("a", "a much longer second text")]);
  for (let size = logOf([put("a", "one")]).length; size < whole.length; size++) {
    const folder = new PrivateFolder();
    folder.files.set("files-1", new Uint8Array(whole.subarray(0, size)));
    const { files, isDamaged } = await opened(folder, put("b", "two"));
    assert.deepEqual([texts(files), isDamaged], [{ a: "one" }, false]);
    assert.deepEqual(await kept(folder), { a: "one", b: "two" });
  }
});

test("damage to any byte of a change is noticed, and hides no other", () => {
  const changes = [put("a", "one"), put("b", "two"), put("c", "three")];
  for (let at = logOf(changes.slice(0, 1)).length; at < logOf(changes.slice(0, 2)).length; at++) {
    const log = logOf(changes);
    log[at] ^= 0x10;
    const { files, isDamaged } = replay(log);
    assert.deepEqual([texts(files), isDamaged], [{ a: "one", c: "three" }, true]);
  }
});

test("a torn file that holds a log gives no changes", () => {
  const log = logOf([{ kind: PUT, path: "a", data: logOf([put("b", "two"), put("c", "three")]) }]);
  assert.deepEqual(texts(replay(log.subarray(0, -1)).files), {});
});

test("a log that has lost its header is still read", async () => {
  const folder = new PrivateFolder();
  await opened(folder, put("a", "one"));
  folder.files.get("files-1").fill(0, 0, HEADER.length);
  assert.deepEqual(await kept(folder), { a: "one" });
});

test("a newer log is left as it is", async () => {
  const folder = new PrivateFolder();
  folder.files.set("files-1", new Uint8Array(logOf([put("a", "one")])));
  folder.files.set("files-2", bytes("xtmines files 12\nwho knows"));
  const before = folder.copy().files;
  await assert.rejects(opened(folder), NewerLog);
  assert.deepEqual(folder.files, before);
});

test("compacting frees the waste, and a tab may close at any point of it", async () => {
  const folder = new PrivateFolder();
  const { log } = await opened(folder, put("a", "one"), put("b", "two"));
  assert.equal(log.isWasteful, false);
  for (const text of ["x".repeat(2 ** 21), "three"]) log.append(put("c", text));
  assert.equal(log.isWasteful, true);
  const { files } = await opened(folder.copy());
  const moments = [];
  folder.beforeWrite = () => moments.push(folder.copy());
  await log.compact(() => files);
  assert.equal(moments.length, 4);
  for (const moment of [...moments, folder]) assert.deepEqual(await kept(moment), texts(files));
  assert.deepEqual([folder.keys(), log.isWasteful], [["files-2"], false]);
  assert.ok(folder.used < 2 ** 18);
  log.append(put("a", "four"));
  assert.equal((await kept(folder)).a, "four");
});

test("with no room to compact, the old log goes on", async () => {
  const folder = new PrivateFolder();
  const { log } = await opened(folder, put("a", "one"));
  folder.quota = folder.used + 10;
  await log.compact(() => new Map([["a", put("a", "one")]]));
  log.append(put("b", "two"));
  assert.deepEqual([folder.keys(), await kept(folder)], [["files-1"], { a: "one", b: "two" }]);
});

test("full storage refuses every change but a removal, until there is room", async () => {
  const folder = new PrivateFolder();
  const { log } = await opened(folder, put("a", "one"), put("b", "two"));
  folder.quota = folder.used;
  assert.throws(() => log.append(put("a", "x".repeat(2 ** 19))), isFull);
  assert.throws(() => log.append(put("c", "x".repeat(2 ** 17))), isFull);
  log.append({ kind: REMOVE, path: "b" });
  assert.deepEqual(await kept(folder), { a: "one" });
  folder.quota = Infinity;
  log.append(put("c", "three"));
  assert.deepEqual([log.failure, await kept(folder)], [null, { a: "one", c: "three" }]);
});

test("storage that is full at the start still gives its files, and takes nothing", async () => {
  const folder = new PrivateFolder();
  folder.files.set("files-1", new Uint8Array(logOf([put("a", "one")])));
  folder.quota = 2 ** 17 + 1000;
  const { log, files } = await opened(folder);
  assert.deepEqual([texts(files), isFull(log.failure)], [{ a: "one" }, true]);
  assert.throws(() => log.append(put("b", "two")), isFull);
});

test("a frozen tab keeps nobody out, and spoils nothing when it wakes", async () => {
  const folder = new PrivateFolder();
  const frozen = await opened(folder, put("a", "one"));
  const next = await opened(folder, put("b", "two"));
  assert.deepEqual(texts(next.files), { a: "one" });
  frozen.log.append(put("a", "late"));
  await frozen.log.compact(() => new Map());
  assert.deepEqual(await kept(folder), { a: "one", b: "two" });
});
