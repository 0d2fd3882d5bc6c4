// Reading and writing the sections of a WebAssembly module.

/** @typedef {{ id: number, bytes: Buffer }} Section */

export const [CUSTOM, CODE, DATA, DATA_COUNT] = [0, 10, 11, 12];
const FUNCTION_NAMES = 1;
const [I32_CONST, END] = [0x41, 0x0b];
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** @param {Buffer} bytes */
export function reader(bytes, at = 0) {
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
  return { number, sized, at: () => at, isDone: () => at >= bytes.length };
}

/** LEB128 with the sign bit clear, so that it reads the same signed or unsigned. @param {number} value @returns {number[]} */
export const leb = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)]);
/** @param {(Buffer | number[])[]} parts */
export const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
/** @param {Buffer} bytes */
export const sized = (bytes) => join(leb(bytes.length), bytes);
/** @param {Buffer[]} items */
export const list = (items) => join(leb(items.length), Buffer.concat(items));

/** @param {Buffer} module @returns {Section[]} */
export function sectionsOf(module) {
  const read = reader(module, 8);
  const sections = [];
  while (!read.isDone()) sections.push({ id: read.number(), bytes: read.sized() });
  return sections;
}

/** @param {Section[]} sections */
export const written = (sections) => join(HEADER, ...sections.map(({ id, bytes }) => join([id], sized(bytes))));

/** @param {Buffer<ArrayBuffer>} module */
export const importedFunctions = (module) =>
  WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === "function").length;

/** A reader of the custom section with this name, from just after that. @param {Section[]} sections @param {string} name */
export function custom(sections, name) {
  const readers = sections.filter(({ id }) => id === CUSTOM).map(({ bytes }) => reader(bytes));
  const found = readers.find((read) => read.sized().toString() === name);
  if (!found) throw new Error(`the module has no section \`${name}\``);
  return found;
}

/** A reader of one numbered part of the rest of such a section. @param {ReturnType<typeof reader>} read @param {number} kind */
export function part(read, kind) {
  while (read.number() !== kind) read.sized();
  return reader(read.sized());
}

/** Each function's name, by its index. @param {Section[]} sections @returns {Map<number, string>} */
export function namesOf(sections) {
  const read = part(custom(sections, "name"), FUNCTION_NAMES);
  return new Map(Array.from({ length: read.number() }, () => [read.number(), read.sized().toString()]));
}

/** The section that gives functions these names. @param {[number, string][]} names @returns {Section} */
export function named(names) {
  const entries = names
    .sort(([one], [other]) => one - other)
    .map(([at, name]) => join(leb(at), sized(Buffer.from(name))));
  return { id: CUSTOM, bytes: join(sized(Buffer.from("name")), [FUNCTION_NAMES], sized(list(entries))) };
}

/** The pieces of a section of data, each with its place in memory. @param {Buffer} section */
export function segmentsOf(section) {
  const read = reader(section);
  return Array.from({ length: read.number() }, () => {
    const [kind, start, address, end] = [read.number(), read.number(), read.number(), read.number()];
    if (kind !== 0 || start !== I32_CONST || end !== END) throw new Error("a data segment has no fixed address");
    return { address, bytes: read.sized() };
  });
}

/** @param {number} address @param {Buffer} bytes */
export const segment = (address, bytes) => join([0, I32_CONST], leb(address), [END], sized(bytes));
