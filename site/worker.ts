// Starts a worker. Its first message is the module that the page has already compiled. A later module is the rest of that one.
import { initSync, start } from "unscripted-worker";

let primary: WebAssembly.Exports | undefined;

self.addEventListener("message", (event: MessageEvent<unknown>): void => {
  if (!(event.data instanceof WebAssembly.Module)) return;
  event.stopImmediatePropagation();
  if (primary) {
    new WebAssembly.Instance(event.data, { primary });
  } else {
    primary = initSync({ module: event.data });
    start();
  }
});
