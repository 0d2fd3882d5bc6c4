// Starts a worker. Its first message is the module that the page has already compiled.
import { initSync, start_worker } from "unscripted-page";

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>): void => {
  initSync({ module: data });
  start_worker();
};
