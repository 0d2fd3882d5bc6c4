// Starts a worker. Its first message is the module that the page has already compiled.
import { initSync, start } from "unscripted-worker";

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>): void => {
  initSync({ module: data });
  start();
};
