// Runs the page, and then has the browser keep the site for use offline.
import init, { start_page } from "unscripted-page";

declare const IS_RELEASE: boolean;

try {
  await init({ module_or_path: new URL("page.wasm", import.meta.url).href });
  start_page(document.querySelector("#offer[data-chosen]") !== null);
  document.getElementById("before")?.remove();
} catch (error) {
  dispatchEvent(new Event("unstarted"));
  throw error;
}

// Left until its first use, this font would rewrap a story after it had been scrolled to its current line.
document.fonts.load('italic 1em "Source Serif"').catch(() => {});

// The wait lets the first story have the network. A frame that may not have a service worker does without.
if (IS_RELEASE) setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 3000);
