// The log in which a browser keeps the player's files. docs/reference/storage.md describes it.

/**
 * @typedef {object} Change
 * @property {number} kind
 * @property {string} path
 * @property {number} [time] When the file changed, in milliseconds since 1970.
 * @property {number} [number] Where a `WRITE` begins, or the size after a `RESIZE`.
 * @property {Uint8Array} [data] The bytes of a `PUT` or `WRITE`, or the new path of a `MOVE`.
 *
 * @typedef {{ time: number, data: Uint8Array }} KeptFile
 * @typedef {Map<string, KeptFile>} Files
 */

export const [PUT, WRITE, RESIZE, MOVE, REMOVE] = [1, 2, 3, 4, 5];
const VERSION = 1;
const [LENGTH, KIND, PATH_LENGTH, TIME, NUMBER, PATH] = [4, 8, 9, 11, 19, 23];

const encoder = new TextEncoder();
const decoder = new TextDecoder();
export const HEADER = encoder.encode(`xtmines files ${VERSION}\n`);

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

/** @param {Uint8Array} bytes */
export function crc32(bytes, start = 0) {
  let crc = ~start;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/**
 * The checksum starts from the offset, so a file's content never passes for a change.
 * @param {Change} change
 * @param {number} offset Where in the log it will lie.
 */
export function encode({ kind, path, time = 0, number = 0, data = new Uint8Array() }, offset) {
  const name = encoder.encode(path);
  const bytes = new Uint8Array(PATH + name.length + data.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(LENGTH, bytes.length);
  view.setUint8(KIND, kind);
  view.setUint16(PATH_LENGTH, name.length);
  view.setFloat64(TIME, time);
  view.setUint32(NUMBER, number);
  bytes.set(name, PATH);
  bytes.set(data, PATH + name.length);
  view.setUint32(0, crc32(bytes.subarray(LENGTH), offset));
  return bytes;
}

/** Whether a later release wrote the log that begins so. @param {Uint8Array} start */
export function isNewer(start) {
  const version = /^xtmines files (\d+)/.exec(decoder.decode(start.subarray(0, 32)));
  return version !== null && Number(version[1]) > VERSION;
}

/**
 * The files that a log holds, which may share its memory. `end` follows the last whole change.
 * A torn change at the end is dropped. One further in is damage, and hides no other.
 * @param {Uint8Array} log
 */
export function replay(log) {
  const view = new DataView(log.buffer, log.byteOffset, log.length);
  /** @type {Files} */
  const files = new Map();
  let [end, isDamaged] = [HEADER.length, false];
  for (let offset = end; offset + PATH <= log.length; offset = Math.max(offset + 1, end)) {
    const kind = log[offset + KIND];
    if (kind < PUT || kind > REMOVE) continue;
    const next = offset + view.getUint32(offset + LENGTH);
    const data = offset + PATH + view.getUint16(offset + PATH_LENGTH);
    if (next < data || next > log.length) continue;
    if (view.getUint32(offset) !== crc32(log.subarray(offset + LENGTH, next), offset)) continue;
    apply(files, {
      kind,
      path: decoder.decode(log.subarray(offset + PATH, data)),
      time: view.getFloat64(offset + TIME),
      number: view.getUint32(offset + NUMBER),
      data: log.subarray(data, next),
    });
    isDamaged ||= offset !== end;
    end = next;
  }
  return { files, end, isDamaged };
}

/** @param {Files} files @param {Required<Change>} change */
function apply(files, { kind, path, time, number, data }) {
  const old = files.get(path)?.data ?? new Uint8Array();
  if (kind === PUT) {
    files.set(path, { time, data });
  } else if (kind === WRITE) {
    const content = resized(old, Math.max(old.length, number + data.length));
    content.set(data, number);
    files.set(path, { time, data: content });
  } else if (kind === RESIZE) {
    files.set(path, { time, data: resized(old, number) });
  } else if (kind === MOVE) {
    move(files, path, decoder.decode(data));
  } else {
    files.delete(path);
  }
}

/** Buffers with room to spare, so that a file of many appends is not copied for each. */
const roomy = new WeakSet();

/** @param {Uint8Array} data @param {number} size */
function resized(data, size) {
  if (size <= data.length) return data.subarray(0, size);
  if (roomy.has(data.buffer) && size <= data.buffer.byteLength) {
    return new Uint8Array(data.buffer, 0, size).fill(0, data.length);
  }
  const larger = new Uint8Array(Math.ceil(size * 1.5));
  roomy.add(larger.buffer);
  larger.set(data);
  return larger.subarray(0, size);
}

/** A file, or a folder with all that is in it. @param {Files} files @param {string} from @param {string} to */
function move(files, from, to) {
  const paths = files.has(from)
    ? [from]
    : [...files.keys()].filter((p) => p.startsWith(`${from}/`));
  for (const path of paths) {
    files.set(to + path.slice(from.length), /** @type {KeptFile} */ (files.get(path)));
    files.delete(path);
  }
}
