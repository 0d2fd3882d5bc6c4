// Bytes as text that can stand in a script element. Base64 would make the one file 180 kB larger.

/** The digits run from "%" to "z", without "<". */
const [FIRST, SKIPPED] = [37, 60];

/** The first digit says how many bytes were added to fill the last group of four. */
export function toBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 4);
  const [whole, text] = [new Uint8Array(groups * 4), new Uint8Array(1 + groups * 5)];
  whole.set(bytes);
  const view = new DataView(whole.buffer);
  text[0] = FIRST + whole.length - bytes.length;
  for (let group = 0; group < groups; group++) {
    for (let [at, rest] = [5, view.getUint32(group * 4)]; at > 0; at--, rest = Math.floor(rest / 85)) {
      const code = FIRST + (rest % 85);
      text[group * 5 + at] = code < SKIPPED ? code : code + 1;
    }
  }
  return new TextDecoder().decode(text);
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const digit = (at: number) => text.charCodeAt(at) - FIRST - Number(text.charCodeAt(at) > SKIPPED);
  const groups = Math.floor((text.length - 1) / 5);
  const view = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = 1; at <= 5; at++) value = value * 85 + digit(group * 5 + at);
    view.setUint32(group * 4, value);
  }
  return new Uint8Array(view.buffer, 0, groups * 4 - digit(0));
}
