// What `src/lib.rs` exports. The build points this name at the file that Trunk writes.
declare module "unscripted-page" {
  export default function init(from: { module_or_path: string }): Promise<unknown>;
  export function initSync(from: { module: WebAssembly.Module }): unknown;
  export function start_page(isAsked: boolean): void;
  export function start_worker(): void;
}
