/** The value of a piece of state. */
export type Value = number | string | boolean;

/** That an action was done, with these holders. One who is not known is `someone`. */
export interface Claim {
  action: string;
  roles: Record<string, string | Claim>;
}

export type Basis = "did" | "saw" | "told" | "invented" | "inferred" | "mistook";

/** A change in what someone makes of a claim. */
export interface Belief {
  holder: string;
  claim: Claim;
  how: Basis;
  credence: number;
  true: boolean;
  /** The id of the event at which the teller first came by the claim, or null if it starts here. */
  via: number | null;
}

/** Something that a person does at the start of a step. */
export interface Input {
  /** Steps count from 1. */
  step: number;
  action?: string;
  /** The holder of each of the action's roles. */
  roles?: Record<string, string>;
  advice?: string;
  pass?: boolean;
  /** New values, by paths such as `Robinia.purse` or `mood.Jo`. */
  set?: Record<string, Value>;
  /** One of the scenario's `happenings`. It does not use the turn. */
  happening?: string;
  /** Who moves for each character from now on: `person`, `own` or a simulated player. */
  control?: Record<string, string>;
  /** In a town: drops in on a place or a person, or cuts a visit short. */
  visit?: { host: string; kind?: string; director?: string } | { end: true };
}

/** An input whose action has a role that a claim holds. */
export interface Telling extends Omit<Input, "roles"> {
  roles: Record<string, string | Claim>;
}

export interface Choice {
  label: string;
  input: Input;
}

/** Something that happened, as in the command line's `jsonl` format. */
export interface StoryEvent {
  type: "event";
  id: number;
  step: number;
  /** In a town. */
  year?: number;
  action: string;
  roles: Record<string, string>;
  picks: Record<string, string>;
  tags: string[];
  /** The line of prose, which may be empty. `narration` and `say` are its two parts. */
  text: string;
  narration: string;
  say: string;
  /** The ids of up to three earlier events. */
  causes: number[];
  changes: { path: string; before: Value; after: Value }[];
  ending?: string;
  attempted?: string;
  episode?: string;
  happening?: string;
  advice?: string;
  accepted?: boolean;
  name?: string;
  /** Whether the player was there for it, in a story with news or with places to explore. */
  perceived?: "seen" | "heard" | "no";
  /** The end of `text`, if that is for the audience alone. */
  aside?: string;
  /** The claim that it tells or denies. It is a `lie` if the speaker believes otherwise. */
  tale?: Claim & { true: boolean; denied: boolean; lie: boolean; origin: Basis | null; began_by: string | null };
  beliefs?: Belief[];
  /** The ids of the lines that its text is made from, in order. */
  lines?: string[];
  /** What it made its witnesses feel. An intensity is from 0 to 10. */
  feelings?: { who: string; emotion: string; intensity: number; towards?: string }[];
  /** Those that its author gave it. */
  cues?: Record<string, Value>;
}

/** Something that a reader can see. */
export interface Line {
  id: string;
  text: string;
  /** A name, a role or `narrator`. It is empty for a label, a name or the like. */
  speaker: string;
  context: string;
}

/** A game written down. It has more keys, and a checksum of them all, so keep it whole. */
export interface Save {
  unscripted_save: number;
  /** How many steps have been taken. */
  step: number;
}

/** The step cannot be taken until it has one of these inputs, or a pass. */
export interface Awaiting {
  type: "awaiting";
  step: number;
  /** The character whose turn it is, or who is asking for advice. */
  who: string;
  /** In a town, what they are being asked. */
  question?: string;
  choices: Choice[];
}

/** The step was not taken, and the game is as it was. */
export interface Refused {
  type: "error";
  message: string;
}

export interface End {
  type: "end";
  step: number;
  /** Null if the story stopped short of an ending. */
  ending: string | null;
}

export type Message = StoryEvent | Awaiting | Refused | End;

/** Some of the checker's words, as an id and what fills its blanks. */
export interface Phrase {
  id: string;
  arguments: Record<string, string | string[] | Phrase>;
}

/** One thing wrong with a scenario. */
export interface Problem {
  severity: "Error" | "Warning";
  /** `scenario`, `translation`, `--set` or the name of a pack. */
  source: string;
  line: number;
  column: number;
  message: string;
  hint: string | null;
  /** The line in three parts: before the problem, the problem itself, and after it. */
  excerpt: [string, string, string];
  /** With `arguments`, the message in a form that can be translated. */
  id: string;
  arguments: Phrase["arguments"];
  /** The hint in the same form. */
  fix: Phrase | null;
}
