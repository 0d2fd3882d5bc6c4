// A game in a page of its own: you play one of the cast, and are shown only what they perceive.
import { Game, load, SaveError } from "unscripted";
import { WORDS } from "./words.js";

/** @import { Choice, Input, Save, StoryEvent } from "unscripted" */
/** @typedef {{ lang: "en" | "es", who?: string, whom?: string, narration: string, say: string, aside: string }} Line */

const KEY = "green-room";
const STORIES = "../../target/module/stories";
const read = async (/** @type {string} */ url) => (await fetch(url)).text();
const files = [`${STORIES}/green-room.yaml`, `${STORIES}/society.yaml`, "es.po"];
const [[story, society, spanish]] = await Promise.all([Promise.all(files.map(read)), load()]);

/** All that is stored. A save has no transcript, so that goes beside it.
 * @type {{ lang: "en" | "es", me: string, script: Line[], save?: Save }} */
let state = { lang: "en", me: "", script: [] };
/** @type {Game | undefined} */
let game;

const $ = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Text only ever goes in as `textContent`. @param {string} tag @param {object} properties @param {Node[]} children */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
const text = (/** @type {string} */ tag, textContent = "", className = "") => make(tag, { textContent, className });

/** Draws the page in its language, and starts the game or goes on from its save. */
function show(notice = "") {
  const { lang, me, save } = state;
  const words = WORDS[lang];
  document.documentElement.lang = lang;
  document.title = words.title;
  for (const [key, value] of Object.entries(words)) $(`[data-words=${key}]`)?.replaceChildren(String(value));
  Object.assign($("#language"), { textContent: words.other, lang: lang === "en" ? "es" : "en", hidden: false });
  $("#notice").textContent = notice;
  $("#casting").hidden = me !== "";
  $("#playing").hidden = $("#new").hidden = me === "";
  $("#script").replaceChildren(...state.script.map(drawLine));
  $("#parts").replaceChildren(
    ...Object.entries(words.cast).map(([name, about]) =>
      make("button", { onclick: () => restart(name) }, text("b", name), text("span", about)),
    ),
  );
  game?.free();
  game = undefined;
  if (!me) return localStorage.setItem(KEY, JSON.stringify(state));
  const seed = new URLSearchParams(location.search).get("seed") ?? Date.now();
  const translation = lang === "es" ? spanish : undefined;
  try {
    // `director.user` is the one of whom each event says whether they `perceived` it.
    game = new Game(story, { packs: { society }, set: [`director.user=${me}`], seed, save, translation });
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return restart("", `${words.afresh} ${error.message}`);
  }
  if (game.losses.length > 0) $("#notice").textContent = `${words.losses} ${game.losses.join("; ")}`;
  play(game, save ? [] : [{ step: 1, control: { [me]: "person" } }]);
}

/** A new game as `me`, or with nobody the choice of a part. */
function restart(me = "", notice = "") {
  state = { lang: state.lang, me, script: [] };
  show(notice);
  $(me ? "#cue" : "#casting h2").focus();
}

/** Runs the story until it needs the player or ends, and saves it there. @param {Game} game @param {Input[]} inputs */
function play(game, inputs) {
  const messages = game.step(...inputs);
  while ((messages.at(-1)?.type ?? "event") === "event") messages.push(...game.step());
  const words = WORDS[state.lang];
  const last = messages.at(-1);
  if (last?.type === "error") throw new Error(last.message);

  const lines = messages.flatMap((message) => (message.type === "event" ? perceive(message) : []));
  state.script.push(...lines);
  state.save = game.save();
  localStorage.setItem(KEY, JSON.stringify(state));

  const drawn = lines.map(drawLine);
  $("#script").append(...drawn);
  $("#script").scrollTop = drawn[0]?.offsetTop ?? $("#script").scrollHeight;
  $("#cast").replaceChildren(...Object.keys(words.cast).map((name) => drawMood(game, name)));
  $("#cue").textContent = last?.type === "awaiting" ? `${words.cue} ${state.me}` : words.curtain;
  if (last?.type === "awaiting") {
    const wait = drawChoice({ label: words.wait, input: { step: last.step, pass: true } });
    $("#moves").replaceChildren(...drawChoices(last.choices), Object.assign(wait, { id: "wait" }));
  } else {
    $("#moves").replaceChildren(make("button", { textContent: words.newGame, onclick: () => restart() }));
  }
}

/** What the player gets of an event: nothing if they missed it, and no aside but their own.
 * @param {StoryEvent} event @returns {Line[]} */
function perceive({ perceived, roles, narration, say, aside = "" }) {
  if (perceived === "no" || !(narration || say)) return [];
  const line = { lang: state.lang, who: roles.agent, whom: roles.recipient, narration, say };
  return [{ ...line, aside: roles.agent === state.me ? aside : "" }];
}

/** @param {Line} line */
function drawLine({ lang, who, whom, narration, say, aside }) {
  const direction = narration || (whom ? `${WORDS[lang].to} ${whom}` : "");
  const body = make("p", {}, text("i", direction), text("span", say), text("small", aside));
  return make("div", { lang, className: who === state.me ? "mine" : who ? "" : "narrator" }, text("b", who), body);
}

/** A mood runs from -10 to 10. @param {Game} game @param {string} name */
function drawMood(game, name) {
  const value = Number(game.get(`mood.${name}`)[`mood.${name}`]);
  const word = WORDS[state.lang].moods[[-6, -2, 2, 6].filter((limit) => value > limit).length];
  const meter = make("meter", { min: -10, max: 10, low: -2, high: 2, optimum: 10, value, ariaHidden: "true" });
  return make("li", { className: name === state.me ? "mine" : "" }, text("b", name), text("i", word), meter);
}

/** There can be hundreds, so they are folded by whom they are aimed at, and the tales again. @param {Choice[]} choices */
function drawChoices(choices) {
  if (choices.length <= 8) return choices.map(drawChoice);
  const words = WORDS[state.lang];
  /** @type {(name: string, title: string, inside: Node[]) => Node[]} */
  const fold = (name, title, inside) =>
    inside.length > 0 ? [make("details", { name }, text("summary", title), ...inside)] : [];
  return [...Object.keys(words.cast), undefined].flatMap((name) => {
    const aimed = choices.filter(({ input }) => input.roles?.recipient === name);
    const deeds = aimed.filter(({ input }) => !input.roles?.tale).map(drawChoice);
    const tales = aimed.filter(({ input }) => input.roles?.tale).map(drawChoice);
    return fold("whom", name ?? words.alone, [...deeds, ...fold("", words.tales, tales)]);
  });
}

/** @param {Choice} choice */
function drawChoice({ label, input }) {
  const onclick = () => {
    if (game) play(game, [input]);
    $("#cue").focus();
  };
  return make("button", { textContent: label, onclick });
}

$("#new").onclick = () => restart();
// A save holds no words, so it loads in any language.
$("#language").onclick = () => {
  state.lang = state.lang === "en" ? "es" : "en";
  show();
};
let unreadable = "";
try {
  state = { ...state, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
} catch (error) {
  unreadable = `${WORDS.en.afresh} ${error}`;
}
show(unreadable);
