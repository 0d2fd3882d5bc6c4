// What the page keeps in IndexedDB: an author's pictures and sound, and each story's latest save. `docs/storage.md` has the forms.
import { createStore, delMany, get, getMany, keys, set, type UseStore } from "idb-keyval";

const VERSION = 1;
/** In megabytes, but for `side`, which is in pixels. */
const LIMITS = { picture: 2, sound: 5, story: 25, side: 4096 };
/** The stories that keep a save. Whichever has been left for longest gives way. */
const SAVES = 20;
/** None of these can hold a script, or refer to anything else. */
const PICTURES = /^image\/(png|jpeg|webp|gif)$/;

interface Medium {
  version: number;
  name: string;
  type: string;
  bytes: ArrayBuffer;
}

/** By slot, with the bytes in base64. */
export type Packed = Record<string, { name: string; type: string; data: string }>;

/** The file's name, the end of the key of the page's sentence about it, and any limit. */
type Fault = [string, string, string];

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("unscripted", "kept"));

/** A blocked database has nothing in it. */
async function keysUnder(prefix: string): Promise<string[]> {
  const all = await Promise.resolve()
    .then(() => keys<string>(store()))
    .catch(() => []);
  return all.filter((key) => key.startsWith(prefix));
}

async function mediaOf(story: string): Promise<[string, Medium][]> {
  const prefix = `media ${story} `;
  const own = story ? await keysUnder(prefix) : [];
  const media = own.length > 0 ? await getMany<Medium>(own, store()) : [];
  return media.flatMap((medium, at) => (medium?.version === VERSION ? [[own[at].slice(prefix.length), medium]] : []));
}

/** Whatever is in it, a browser will treat it only as a picture or a sound. */
export function blobOf(bytes: BlobPart, type: string): Blob {
  return new Blob([bytes], { type: PICTURES.test(type) || /^audio\/[\w.-]+$/.test(type) ? type : "audio/mpeg" });
}

export const decoded = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function encoded(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

const shown = new Map<string, string>();

/** Each slot, and then the address of what is in it. Those that were given before stop working. */
export async function media(story: string): Promise<string[]> {
  const all = await mediaOf(story);
  for (const address of shown.values()) URL.revokeObjectURL(address);
  shown.clear();
  for (const [slot, { bytes, type }] of all) shown.set(slot, URL.createObjectURL(blobOf(bytes, type)));
  return [...shown].flat();
}

async function faultIn(story: string, slot: string, file: File): Promise<[string, number] | undefined> {
  const isSound = slot.startsWith("line/");
  const limit = isSound ? LIMITS.sound : LIMITS.picture;
  if (file.size > limit * 1e6) return ["too-large", limit];
  try {
    if (isSound) await new OfflineAudioContext(1, 1, 44100).decodeAudioData(await file.arrayBuffer());
    else if (!PICTURES.test(file.type)) return ["not-a-picture", 0];
    else {
      const picture = await createImageBitmap(file);
      const side = Math.max(picture.width, picture.height);
      picture.close();
      if (side > LIMITS.side) return ["too-wide", LIMITS.side];
    }
  } catch {
    return [isSound ? "not-a-sound" : "not-a-picture", 0];
  }
  const others = (await mediaOf(story)).filter(([own]) => own !== slot);
  const total = others.reduce((sum, [, { bytes }]) => sum + bytes.byteLength, file.size);
  return total > LIMITS.story * 1e6 ? ["too-much", LIMITS.story] : undefined;
}

/** After a fault, the slot has what it had. */
export async function keepMedium(story: string, slot: string, file: File): Promise<Fault | undefined> {
  try {
    const fault = await faultIn(story, slot, file);
    if (fault) return [file.name, fault[0], String(fault[1])];
    const medium: Medium = { version: VERSION, name: file.name, type: file.type, bytes: await file.arrayBuffer() };
    await set(`media ${story} ${slot}`, medium, store());
  } catch {
    return [file.name, "no-room", ""];
  }
}

/** With no slot, all that is kept for the story goes. */
export async function forget(story: string, slot: string): Promise<void> {
  const own = slot ? [`media ${story} ${slot}`] : [...(await keysUnder(`media ${story} `)), `save ${story}`];
  await delMany(own, store());
}

/** As JSON. */
export async function packMedia(story: string): Promise<string> {
  const packed: Packed = {};
  for (const [slot, { name, type, bytes }] of await mediaOf(story)) {
    packed[slot] = { name, type, data: await encoded(new Blob([bytes])) };
  }
  return JSON.stringify(packed);
}

/** It replaces nothing, and each is checked as a new file is. Gives the first fault. */
export async function unpackMedia(story: string, json: string): Promise<Fault | undefined> {
  const taken = new Set((await mediaOf(story)).map(([slot]) => slot));
  let fault: Fault | undefined;
  for (const [slot, { name, type, data }] of Object.entries<Packed[string]>(JSON.parse(json))) {
    const bytes = await Promise.resolve(data)
      .then(decoded)
      .catch(() => "");
    const own = taken.has(slot) ? undefined : await keepMedium(story, slot, new File([bytes], name, { type }));
    fault ??= own;
  }
  return fault;
}

export async function save(story: string): Promise<string | undefined> {
  const kept = await get<{ version: number; text: string }>(`save ${story}`, store());
  return kept?.version === VERSION ? kept.text : undefined;
}

export async function keepSave(story: string, text: string): Promise<void> {
  const key = `save ${story}`;
  await set(key, { version: VERSION, text }, store());
  const order = [key, ...((await get<string[]>("saves", store())) ?? []).filter((own) => own !== key)];
  await delMany(order.splice(SAVES), store());
  await set("saves", order, store());
}
