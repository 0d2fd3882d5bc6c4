// Puts like parts of a WebAssembly module side by side, because gzip sees only 32 kB back. Functions made from one generic then
// cost little more than one. No instruction changes, and memory starts with the same bytes.
import { execFileSync } from "node:child_process";
import {
  CODE,
  DATA,
  DATA_COUNT,
  importedFunctions,
  join,
  leb,
  list,
  named,
  reader,
  sectionsOf,
  segment,
  segmentsOf,
  written,
} from "./wasm.mjs";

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

/** Each piece of data carries its own address, so their order is free. @param {Buffer} section */
function arrangedData(section) {
  /** @type {Buffer[]} */
  const pieces = [];
  for (const { address, bytes } of segmentsOf(section)) {
    for (let at = 0; at < bytes.length; at += PIECE) pieces.push(segment(address + at, bytes.subarray(at, at + PIECE)));
  }
  return alikeTogether(pieces).map((piece) => pieces[piece]);
}

/** Names each function by its new place, for wasm-opt to sort by. @param {Buffer} section @param {number} imported */
function namesInOrder(section, imported) {
  const read = reader(section);
  const order = alikeTogether(Array.from({ length: read.number() }, read.sized));
  return named(order.map((own, place) => [imported + own, String(place).padStart(7, "0")]));
}

/** @param {Buffer<ArrayBuffer>} module @returns {Buffer<ArrayBuffer>} */
export function arrange(module) {
  const sections = sectionsOf(module);
  for (const section of sections.filter(({ id }) => id === DATA)) {
    const data = arrangedData(section.bytes);
    section.bytes = list(data);
    for (const count of sections.filter(({ id }) => id === DATA_COUNT)) count.bytes = join(leb(data.length));
  }
  const code = sections.find(({ id }) => id === CODE)?.bytes ?? join([0]);
  const input = written([...sections, namesInOrder(code, importedFunctions(module))]);
  return execFileSync("wasm-opt", ["-", "--reorder-functions-by-name", "--shrink-level=2", "-o", "-"], {
    input,
    maxBuffer: 1e9,
  });
}
