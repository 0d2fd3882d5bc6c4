// Runs the page, and then has the browser keep the site for use offline.
import init, { start_page } from "unscripted-page";
import { host } from "./host";

const beside = (name: string) => new URL(name, import.meta.url).href;

// Compiling while it arrives needs a server that knows the type of a `.wasm` file.
const compiled = (address: string) =>
  WebAssembly.compileStreaming(fetch(address)).catch(async () =>
    WebAssembly.compile(await (await fetch(address)).arrayBuffer()),
  );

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
    if (!IS_SPLIT) return;
    const [later] = await Promise.all([compiled(beside("later.wasm")), fetchTools()]);
    await WebAssembly.instantiate(later, { primary });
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
