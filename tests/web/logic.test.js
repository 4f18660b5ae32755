// The page's modules that need no browser. Run by `npm test`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Camera } from "../../data/web/camera.js";
import { Duel } from "../../data/web/duel.js";
import { parseCode } from "../../data/web/protocol.js";
import { minesOf } from "../../data/web/terms.js";
import { attention, call, missed, risk, status } from "../../data/web/words.js";

const SAMPLE = new URL("../samples/duel-protocol.txt", import.meta.url);
const updates = readFileSync(SAMPLE, "utf8")
  .split("\n")
  .filter((line) => line.startsWith("< "))
  .map((line) => JSON.parse(line.slice(2)))
  .filter((update) => update.type !== "closed");
const last = (type) => updates.findLast((update) => update.type === type);

function after(some) {
  const duel = new Duel();
  for (const update of some) duel.apply(update);
  return duel;
}

/** Seeded, so that a failure comes again. */
function dice(seed) {
  return (sides) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * sides);
}

test("the protocol's sample reads as the game that it was", () => {
  const told = updates.map((_, index) => after(updates.slice(0, index + 1)));
  const changes = (words) => told.map(words).filter((each, at, all) => each !== all[at - 1]);
  assert.deepEqual(changes(call), [
    "Waiting...",
    "Ready?",
    "Waiting...",
    "Ready?",
    "Your turn",
    "Their turn",
    "Your turn",
    "You lose",
  ]);
  assert.deepEqual(changes(attention).filter(Boolean).at(0), "Right has joined");
  const duel = told.at(-1);
  assert.deepEqual([duel.counts.size, [...duel.flags], minesOf(duel.terms)], [9, ["3,1"], 8]);
  assert.equal(risk(duel), "The risk there was 5%.");
  assert.deepEqual(
    [missed(duel, ["b"]), missed(duel, ["b", "a"])],
    ["Right missed a turn.", "You and Right both missed a turn."],
  );
});

test("the result stays when a newcomer sits down, also after a reload", () => {
  const players = last("company").players.map((each) => ({ ...each, wins: 0, ready: false }));
  const newcomer = { ...last("company"), players, meeting: 2 };
  const standings = last("field").standings.map((standing) => ({ ...standing, left: null }));
  const reload = [last("welcome"), newcomer, { ...last("field"), standings }, last("over")];
  for (const duel of [after([...updates, newcomer]), after(reload)]) {
    assert.deepEqual([duel.over, call(duel)], [last("over"), "Ready?"]);
    assert.equal(status(duel), "Right has joined.");
  }
});

test("nothing of a room is left after leaving it, or on getting another seat", () => {
  const left = after(updates);
  left.leave();
  left.apply(last("welcome"));
  for (const duel of [left, after([...updates, { ...last("welcome"), seat: "b" }])]) {
    const remains = [duel.game, duel.over, duel.odds, duel.counts.size, duel.flags.size];
    assert.deepEqual(remains, [0, null, undefined, 0, 0]);
  }
});

test("a proposal is credited to its maker, whoever is ready", () => {
  const players = last("company").players.map((each) => ({ ...each, ready: false }));
  const told = (proposer) =>
    status(after([last("welcome"), { ...last("company"), players, proposer }]));
  assert.deepEqual(
    [told("a"), told("b")],
    ["You propose new terms to Right.", "Right proposes new terms."],
  );
});

test("an end by the clock is news, and one that a reload brings back is not", () => {
  const standings = last("field").standings.map((standing) => ({ ...standing, left: null }));
  const begun = updates.slice(0, updates.indexOf(last("field")) + 1);
  const live = after([...begun, { type: "lapsed", seat: "a", standings }, last("over")]);
  const reload = after([
    last("welcome"),
    last("company"),
    { ...last("field"), standings },
    last("over"),
  ]);
  assert.deepEqual(
    [live, reload].map((duel) => [call(duel), duel.hadEndedOnArrival]),
    [
      ["You lose", false],
      ["You lose", true],
    ],
  );
});

test("a code is read from a link, or as people retype it", () => {
  const spellings = [
    "7KQ1M-XW04C",
    " 7kqlm xwo4c ",
    "http://[::1]/#7KQIMXW04C",
    "#7KQ1M%20XW04C).",
  ];
  for (const text of spellings) assert.equal(parseCode(text), "7KQ1M-XW04C");
  for (const text of ["", "#", "7KQ1M-XW04", "7KQ1M-XW04CC", "7KQ1M-XW04U", "<b>7KQ1MXW"])
    assert.equal(parseCode(text), "");
});

test("however it is zoomed and panned, the camera can show any square and finds it again", () => {
  const roll = dice(1);
  for (let round = 0; round < 300; round++) {
    const camera = new Camera();
    camera.resize(300 + roll(900), 250 + roll(500), 1 + roll(9) / 4);
    camera.showWhole(9 + roll(56), 9 + roll(32));
    camera.zoom(0.5 + roll(60) / 10, roll(300), roll(250));
    camera.pan(roll(9000) - 4500, roll(9000) - 4500);
    const square = [roll(camera.columns), roll(camera.rows)];
    camera.follow(square);
    const [x, y] = [camera.left, camera.top].map(
      (start, at) => start + (square[at] + 0.5) * camera.side,
    );
    assert.ok(x > 0 && y > 0 && x < camera.width && y < camera.height, `round ${round}`);
    assert.deepEqual(camera.squareAt(x, y), square);
  }
});
