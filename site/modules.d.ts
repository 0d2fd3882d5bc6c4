// What the page's and the worker's `lib.rs` export. The build points these names at the files that Trunk writes.
declare module "unscripted-page" {
  export default function init(from: { module_or_path: string | WebAssembly.Module }): Promise<WebAssembly.Exports>;
  export function start_page(
    worker: WebAssembly.Module,
    fetchTools: () => Promise<WebAssembly.Module | false>,
    fetchLater: () => Promise<unknown>,
    isAsked: boolean,
  ): Promise<void>;
}

declare module "unscripted-worker" {
  export function initSync(from: { module: WebAssembly.Module }): WebAssembly.Exports;
  export function start(): void;
}

// The build defines these.
declare const IS_RELEASE: boolean;
/** Whether each module has been cut in two. */
declare const IS_SPLIT: boolean;
/** English first. */
declare const LANGUAGES: string[];

declare module "*.ftl" {
  const text: string;
  export default text;
}
