// Puts like parts of a WebAssembly module side by side, because gzip sees only 32 kB back. Functions made from one generic then
// cost little more than one. No instruction changes, and memory starts with the same bytes.
import { execFileSync, spawnSync } from "node:child_process";

const [CUSTOM, CODE, DATA, DATA_COUNT] = [0, 10, 11, 12];
const [I32_CONST, END, FUNCTION_NAMES] = [0x41, 0x0b, 1];

/** Parts are alike if they share runs of this many bytes. */
const RUN = 6;
/** A run that is in more parts than this says nothing about any of them. */
const COMMON = 1500;
/** The bytes that a part is compared with, before it. */
const WINDOW = 24_000;
/** The size that data is cut to. */
const PIECE = 4096;

/** Greedily, the part that shares most with those just before it. @param {Buffer[]} parts @returns {number[]} */
function alikeTogether(parts) {
  /** @type {Map<number, { parts: number[], inWindow: number }>} */
  const runs = new Map();
  const runsOf = parts.map((bytes, part) => {
    const own = [];
    for (let at = 0; at + RUN <= bytes.length; at++) {
      const key = bytes.readUIntLE(at, RUN);
      const run = runs.get(key) ?? { parts: [], inWindow: 0 };
      if (run.parts.at(-1) === part) continue;
      if (run.parts.push(part) === 1) runs.set(key, run);
      own.push(run);
    }
    return own;
  });
  const shared = new Float64Array(parts.length);
  /** @param {number} part @param {1 | -1} change */
  const slide = (part, change) => {
    for (const run of runsOf[part]) {
      run.inWindow += change;
      if (run.parts.length > COMMON || run.inWindow !== Math.max(change, 0)) continue;
      const weight = change / Math.log2(run.parts.length + 1);
      for (const other of run.parts) shared[other] += weight;
    }
    return change * parts[part].length;
  };
  const order = [];
  const [left, sizes] = [[...parts.keys()], parts.map((part) => part.length)];
  for (let [oldest, size] = [0, 0]; left.length > 0; ) {
    const next = left.reduce((best, part) => (shared[part] * sizes[best] > shared[best] * sizes[part] ? part : best));
    left.splice(left.indexOf(next), 1);
    order.push(next);
    size += slide(next, 1);
    while (size > WINDOW && oldest < order.length - 1) size += slide(order[oldest++], -1);
  }
  return order;
}

/** @param {Buffer} bytes */
function reader(bytes, at = 0) {
  const number = () => {
    let [value, scale] = [0, 1];
    for (; bytes[at] & 0x80; scale *= 0x80) value += (bytes[at++] & 0x7f) * scale;
    return value + bytes[at++] * scale;
  };
  const sized = () => {
    const size = number();
    at += size;
    return bytes.subarray(at - size, at);
  };
  return { number, sized, isDone: () => at >= bytes.length };
}

/** LEB128 with the sign bit clear, so that it reads the same signed or unsigned. @param {number} value @returns {number[]} */
const leb = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)]);
/** @param {(Buffer | number[])[]} parts */
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
/** @param {Buffer} bytes */
const sized = (bytes) => join(leb(bytes.length), bytes);
/** @param {Buffer[]} items */
const list = (items) => join(leb(items.length), Buffer.concat(items));

/** @param {Buffer} module @returns {{ id: number, bytes: Buffer }[]} */
function sectionsOf(module) {
  const read = reader(module, 8);
  const sections = [];
  while (!read.isDone()) sections.push({ id: read.number(), bytes: read.sized() });
  return sections;
}

/** Each piece of data carries its own address, so their order is free. @param {Buffer} section */
function arrangedData(section) {
  const read = reader(section);
  /** @type {Buffer[]} */
  const pieces = [];
  for (let segments = read.number(); segments > 0; segments--) {
    const [kind, start, address, end] = [read.number(), read.number(), read.number(), read.number()];
    if (kind !== 0 || start !== I32_CONST || end !== END) throw new Error("a data segment has no fixed address");
    const bytes = read.sized();
    for (let at = 0; at < bytes.length; at += PIECE)
      pieces.push(join([0, I32_CONST], leb(address + at), [END], sized(bytes.subarray(at, at + PIECE))));
  }
  return alikeTogether(pieces).map((piece) => pieces[piece]);
}

/** Names each function by its new place, for wasm-opt to sort by. @param {Buffer} section @param {number} imported */
function namesInOrder(section, imported) {
  const read = reader(section);
  const places = alikeTogether(Array.from({ length: read.number() }, read.sized)).map((own, place) => [own, place]);
  const names = places
    .sort(([one], [other]) => one - other)
    .map(([own, place]) => join(leb(imported + own), sized(Buffer.from(String(place).padStart(7, "0")))));
  return join(sized(Buffer.from("name")), [FUNCTION_NAMES], sized(list(names)));
}

/** @param {Buffer<ArrayBuffer>} module @returns {Buffer<ArrayBuffer>} */
export function arrange(module) {
  // Trunk can build with a copy of its own.
  if (spawnSync("wasm-opt", ["--version"]).error) {
    console.warn("wasm-opt is not on the path, so the site is a few percent larger than scripts/zip would make it.");
    return module;
  }
  const sections = sectionsOf(module);
  const section = (/** @type {number} */ wanted) => sections.find(({ id }) => id === wanted)?.bytes ?? join([0]);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === "function");
  const data = arrangedData(section(DATA));
  /** @type {Record<number, Buffer>} */
  const changed = { [DATA]: list(data), [DATA_COUNT]: join(leb(data.length)) };
  sections.push({ id: CUSTOM, bytes: namesInOrder(section(CODE), imports.length) });
  const input = join(
    module.subarray(0, 8),
    ...sections.map(({ id, bytes }) => join([id], sized(changed[id] ?? bytes))),
  );
  return execFileSync("wasm-opt", ["-", "--reorder-functions-by-name", "--shrink-level=2", "-o", "-"], {
    input,
    maxBuffer: 1e9,
  });
}
