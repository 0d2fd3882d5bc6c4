import initialise, { Engine, lines as listLines } from "./engine.js";
import type { Claim, Input, Line, Message, Problem, Save, Telling, Value } from "./messages.js";

export type * from "./messages.js";

export interface Options {
  /** A whole number below 2⁶⁴, and 0 by default. From 2⁵³ on it has to be a bigint or a string. */
  seed?: bigint | number | string;
  /** Stop here, unless the ending comes first. The default is that of `unscripted run`. */
  steps?: number;
  /** Keys to replace or add before the scenario is checked, such as `forces.friction=0.2`. */
  set?: string[];
  /** The text of each pack that the scenario includes, by its name there. */
  packs?: Record<string, string>;
  /** The text of a PO file, in whose language the story is told. */
  translation?: string;
  /** Go on from this, in place of starting with `seed`. */
  save?: Save;
}

/** A save that is of another story, is damaged, or was made by a newer version. */
export class SaveError extends Error {
  override name = "SaveError";
}

/** A scenario that did not pass the checker. */
export class ScenarioError extends Error {
  override name = "ScenarioError";

  constructor(readonly problems: Problem[]) {
    const lines = problems.map(({ source, line, column, message, hint }) => {
      return `${source}:${line}:${column}: ${message}${hint ? `; ${hint}` : ""}`;
    });
    super(lines.join("\n"));
  }
}

let isLoaded = false;

/** Loads the WebAssembly, from beside this file unless it is given. Await it once, before the first `Game`. */
export async function load(
  wasm: URL | string | Response | BufferSource = new URL("engine_bg.wasm", import.meta.url),
): Promise<void> {
  // Node cannot fetch a file. The name is in a variable so that bundlers for the browser do not look for it.
  const files = "node:fs/promises";
  const isFile = wasm instanceof URL && wasm.protocol === "file:";
  await initialise({ module_or_path: isFile ? await (await import(files)).readFile(wasm) : wasm });
  isLoaded = true;
}

/** Calls the engine with a recipe, and throws what it has against that as an error. */
function asking<T>(scenario: string, options: Options, ask: (recipe: string) => T): T {
  if (!isLoaded) throw new Error("await load() before making a Game");
  const { steps, set = [], packs = {}, translation, save } = options;
  try {
    return ask(JSON.stringify({ scenario, steps, set, packs, translation, save: JSON.stringify(save) }));
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const cause: Problem[] | string | { save: string } = JSON.parse(thrown);
    if (typeof cause === "string") throw new TypeError(cause);
    throw Array.isArray(cause) ? new ScenarioError(cause) : new SaveError(cause.save);
  }
}

/** Everything in a scenario and its packs that a reader can see. */
export function lines(scenario: string, options: Pick<Options, "set" | "packs"> = {}): Line[] {
  return JSON.parse(asking(scenario, options, listLines));
}

/** One run of a story. */
export class Game {
  /** What is allowed in the scenario, but is probably not as its author meant. */
  readonly warnings: Problem[];
  /** A sentence for each thing that a save has lost, because the story has been edited since. */
  readonly losses: string[];
  readonly #engine: Engine;

  /** Takes the text of a scenario file. Throws a `ScenarioError` if that or its translation has errors, or else a `SaveError`. */
  constructor(scenario: string, options: Options = {}) {
    const { seed = 0, steps } = options;
    const exactSeed = whole("seed", seed, 64n);
    if (steps !== undefined) whole("steps", steps, 32n);
    this.#engine = asking(scenario, options, (recipe) => new Engine(recipe, exactSeed));
    this.warnings = JSON.parse(this.#engine.warnings());
    this.losses = this.#engine.losses();
  }

  /** All that is needed to go on from here, as plain data for `JSON.stringify`. */
  save(): Save {
    return JSON.parse(this.#engine.step('{"save": true}'))[0].save;
  }

  /** The value of each measure or expression. Throws a `RangeError` for one that the story does not have. */
  get(...asked: string[]): Record<string, Value | Claim | null> {
    const [reply] = JSON.parse(this.#engine.step(JSON.stringify({ get: asked })));
    if (reply.type === "error") throw new RangeError(reply.message);
    return reply.values;
  }

  /**
   * Takes the next step, with any inputs for it, and gives its events and perhaps the `end`. There may be none.
   * If the step cannot be taken yet, the last message is `awaiting` or `error`.
   */
  step(...inputs: (Input | Telling)[]): Message[] {
    return JSON.parse(this.#engine.step(inputs.map((input) => JSON.stringify(input)).join("\n")));
  }

  /** Gives back its memory now, and not when it is collected. It cannot be used again. */
  free(): void {
    this.#engine.free();
  }
}

/** WebAssembly would wrap or round any other number without a word. */
function whole(name: string, given: bigint | number | string, bits: bigint): bigint {
  const isExact = typeof given === "number" ? Number.isSafeInteger(given) : true;
  if (isExact && /^\d+$/.test(String(given)) && BigInt(given) < 1n << bits) return BigInt(given);
  const advice = bits > 53n ? ", and a bigint or a string from 2^53 on" : "";
  throw new RangeError(`${name} has to be a whole number below 2^${bits}${advice}, but is ${given}`);
}
