// What wasm-bindgen makes of src/lib.rs. It is not part of the module's interface.
export default function initialise(options: { module_or_path: unknown }): Promise<unknown>;

export function lines(recipe: string): string;

export class Engine {
  constructor(recipe: string, seed: bigint);
  warnings(): string;
  losses(): string[];
  step(lines: string): string;
  free(): void;
}
