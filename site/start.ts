// Runs the page, and then has the browser keep the site for use offline.
import init, { start_page } from "unscripted-page";
import { host } from "./host";
import { addEnglish, type Translation, translate, wantedLanguage, words } from "./words";

const beside = (name: string) => new URL(name, import.meta.url).href;

// Compiling while it arrives needs a server that knows the type of a `.wasm` file.
const compiled = (address: string) =>
  WebAssembly.compileStreaming(fetch(address)).catch(async () =>
    WebAssembly.compile(await (await fetch(address)).arrayBuffer()),
  );

async function fetched(name: string): Promise<Response> {
  const response = await fetch(beside(name));
  if (!response.ok) throw new Error(`${name} could not be fetched`);
  return response;
}

/** Puts what the build wrote into the page, too, in the language that is wanted. */
async function takeLanguage(language: string): Promise<void> {
  if (language === "en") return;
  const translation: Translation = await (await fetched(`words-${language}.json`)).json();
  translate(language, translation);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = words.say(element.dataset.word ?? "");
  }
  for (const [at, picture] of [...document.querySelectorAll(".cover > .picture")].entries()) {
    picture.parentElement?.replaceChildren(picture);
    picture.insertAdjacentHTML("afterend", translation.covers[at]);
  }
}

host({
  worker: () => new Worker(beside("worker.js"), { type: "module" }),
  text: async (address) => (await fetch(address)).text(),
  given: () => undefined,
  oneFile: async (...story) => (await import(beside("one-file.js"))).oneFile(...story),
});

try {
  const [worker, primary] = await Promise.all([
    compiled(beside("worker.wasm")),
    init({ module_or_path: beside("page.wasm") }),
    takeLanguage(wantedLanguage()),
  ]);

  // Every worker shares it, and a failure is not remembered.
  let tools: Promise<WebAssembly.Module> | undefined;
  const fetchTools = async () => {
    if (!IS_SPLIT) return false;
    const anew = () => compiled(beside("tools.wasm"));
    tools = tools?.catch(anew) ?? anew();
    return tools;
  };
  const fetchLater = async () => {
    const [fluent, later] = await Promise.all([
      fetched("words-later.txt"),
      IS_SPLIT && compiled(beside("later.wasm")),
      fetchTools(),
    ]);
    addEnglish(await fluent.text());
    if (later) await WebAssembly.instantiate(later, { primary });
  };
  await start_page(worker, fetchTools, fetchLater, document.querySelector("#offer[data-chosen]") !== null);
  document.getElementById("before")?.remove();
} catch (error) {
  dispatchEvent(new Event("unstarted"));
  throw error;
}

// Left until its first use, this font would rewrap a story after it had been scrolled to its current line.
document.fonts.load('italic 1em "Source Serif"').catch(() => {});

// The wait lets the first story have the network. A frame that may not have a service worker does without.
if (IS_RELEASE) setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 3000);
