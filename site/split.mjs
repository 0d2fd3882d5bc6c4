// Cuts a module in two, so that a first story does not wait for the editor, the Lab and the like.
//
// Those are all behind a gate, which is a function or two with a known name. Whatever can be reached only through it goes in the second
// module, which fills its places in the first one's table and memory when it arrives. The linker's relocations say what each function and
// each piece of data refers to: see https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import {
  CODE,
  CUSTOM,
  custom,
  DATA,
  importedFunctions,
  list,
  named,
  namesOf,
  part,
  reader,
  sectionsOf,
  segment,
  segmentsOf,
  written,
} from "./wasm.mjs";

const [SYMBOL_TABLE, FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [8, 0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
/** The kinds of relocation that have an addend, and the one that names a type in place of a symbol. */
const [WITH_ADDEND, OF_TYPE] = [[3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25], 6];

/** A function or a piece of data: its bytes in its section, and what they refer to.
 * @typedef {{ start: number, end: number, uses: Part[] }} Part */

/** @param {Buffer} section @param {number} before The numbers that come before each one's bytes. @returns {Part[]} */
function partsOf(section, before) {
  const read = reader(section);
  return Array.from({ length: read.number() }, () => {
    Array.from({ length: before }, read.number);
    const { length } = read.sized();
    return { start: read.at() - length, end: read.at(), uses: [] };
  });
}

/** The names of the functions that only the gate leads to, and by address whether a byte of data is such. @param {Buffer<ArrayBuffer>} linked The linker's own output.
 * @param {RegExp} gate */
function behindGate(linked, gate) {
  const [sections, imported] = [sectionsOf(linked), importedFunctions(linked)];
  const bytesOf = (/** @type {number} */ wanted) => sections.filter(({ id }) => id === wanted)[0].bytes;
  const [functions, segments] = [partsOf(bytesOf(CODE), 0), partsOf(bytesOf(DATA), 4)];
  /** @type {Part[]} */
  const data = [];
  /** @type {Map<Part, number>} */
  const addresses = new Map();
  const placed = segmentsOf(bytesOf(DATA));
  const linking = custom(sections, "linking");
  linking.number();
  const table = part(linking, SYMBOL_TABLE);
  const symbols = Array.from({ length: table.number() }, () => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind !== DATA_SYMBOL) {
      const index = table.number();
      if (kind !== SECTION_SYMBOL && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME)) table.sized();
      return kind === FUNCTION_SYMBOL ? functions[index - imported] : undefined;
    }
    table.sized();
    if (flags & UNDEFINED) return undefined;
    const [index, offset, size] = [table.number(), table.number(), table.number()];
    if (!segments[index] || size === 0) return undefined;
    const own = { start: segments[index].start + offset, end: segments[index].start + offset + size, uses: [] };
    data.push(own);
    addresses.set(own, placed[index].address + offset);
    return own;
  });

  // Anything that no part accounts for is needed from the start.
  /** @type {Part} */
  const start = { start: 0, end: 0, uses: [] };
  for (const [name, parts] of /** @type {const} */ ([
    ["reloc.CODE", functions],
    ["reloc.DATA", data],
  ])) {
    const read = custom(sections, name);
    read.number();
    /** @type {Map<number, Part | undefined>} */
    const targets = new Map();
    for (let left = read.number(); left > 0; left--) {
      const [kind, offset, symbol] = [read.number(), read.number(), read.number()];
      if (WITH_ADDEND.includes(kind)) read.number();
      if (kind !== OF_TYPE) targets.set(offset, symbols[symbol]);
    }
    const stray = new Map(targets);
    for (const own of parts) {
      for (let at = own.start; at < own.end; at++) {
        const target = targets.get(at);
        if (target) own.uses.push(target);
        stray.delete(at);
      }
    }
    start.uses.push(...[...stray.values()].filter((target) => target !== undefined));
  }

  const names = namesOf(sections);
  const nameOf = (/** @type {number} */ at) => names.get(imported + at) ?? "";
  const gates = functions.filter((_, at) => gate.test(nameOf(at)));
  if (gates.length === 0) throw new Error(`the module has no function whose name matches ${gate}`);
  const used = new Set([start, ...functions, ...data].flatMap(({ uses }) => uses));
  const reached = (/** @type {Part[]} */ roots, /** @type {Part[]} */ barred) => {
    const found = new Set(roots);
    for (const { uses } of found) for (const next of uses) if (!barred.includes(next)) found.add(next);
    return found;
  };
  // What nothing in the module refers to is there for JavaScript to call, and so is whatever is exported.
  const exported = new Set(WebAssembly.Module.exports(new WebAssembly.Module(linked)).map(({ name }) => name));
  const roots = functions.filter((own, at) => !used.has(own) || exported.has(nameOf(at)));
  const [early, late] = [reached([start, ...roots], gates), reached(gates, [])];
  const needed = new Set(functions.flatMap((own, at) => (early.has(own) ? [nameOf(at)] : [])));
  // Two pieces of data may share bytes, and then the one that is needed sooner decides.
  const isLate = new Uint8Array(Math.max(...placed.map(({ address, bytes }) => address + bytes.length)));
  for (const parts of [late, early]) {
    for (const [own, address] of addresses) {
      if (parts.has(own)) isLate.fill(Number(parts === late), address, address + own.end - own.start);
    }
  }
  const moved = functions.flatMap((own, at) => (late.has(own) && !needed.has(nameOf(at)) ? [nameOf(at)] : []));
  return { late: new Set(moved), isLate };
}

/** Takes the late bytes out of a section of data, and gives them as another. @param {Buffer} section @param {Uint8Array} isLate */
function takeData(section, isLate) {
  const taken = [];
  for (const { address, bytes } of segmentsOf(section)) {
    for (let [from, to] = [0, 0]; from < bytes.length; from = to) {
      while (to < bytes.length && isLate[address + to] === isLate[address + from]) to++;
      if (!isLate[address + from]) continue;
      taken.push(segment(address + from, bytes.subarray(from, to)));
      bytes.fill(0, from, to);
    }
  }
  return { id: DATA, bytes: list(taken) };
}

/** The two modules, each optimised. `bound` is what wasm-bindgen has made of `linked`, with its names as they were.
 * @param {Buffer<ArrayBuffer>} bound @param {Buffer<ArrayBuffer>} linked @param {RegExp} gate
 * @returns {Buffer<ArrayBuffer>[]} */
export function split(bound, linked, gate) {
  const [{ late, isLate }, sections] = [behindGate(linked, gate), sectionsOf(Buffer.from(bound))];
  const [lateData] = sections.filter(({ id }) => id === DATA).map(({ bytes }) => takeData(bytes, isLate));
  const names = [...namesOf(sections)];
  // In order of their old names, like functions lie together.
  names.sort(([, one], [, other]) => Number(one > other) - Number(one < other));
  const plain = names.map(
    ([at], place) => /** @type {[number, string]} */ ([at, `f${String(place).padStart(7, "0")}`]),
  );
  const moved = plain.filter((_, place) => late.has(names[place][1])).map(([, name]) => name);
  const isKept = (/** @type {import("./wasm.mjs").Section} */ { id, bytes }) =>
    id !== CUSTOM || reader(bytes).sized().toString() === "target_features";
  const folder = mkdtempSync(`${tmpdir()}/unscripted-`);
  const run = (/** @type {string} */ tool, /** @type {string[]} */ ...flags) =>
    execFileSync(tool, flags, { cwd: folder, maxBuffer: 1e9 });
  try {
    writeFileSync(`${folder}/whole`, written([...sections.filter(isKept), named(plain)]));
    writeFileSync(`${folder}/moved`, moved.join("\n"));
    run(
      "wasm-split",
      "whole",
      "--split-funcs=@moved",
      "--no-placeholders",
      "--export-prefix=%",
      "-g",
      "-o1",
      "first",
      "-o2",
      "second",
    );
    // A higher level takes minutes, and the gzipped file is no smaller.
    const [first, second] = ["first", "second"].map((file) => {
      run("wasm-opt", file, "-O1", "--reorder-functions-by-name", "-o", file);
      return readFileSync(`${folder}/${file}`);
    });
    return [first, written(sectionsOf(second).flatMap((own) => (own.id === CODE ? [own, lateData] : [own])))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
