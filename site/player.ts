// Starts the page from the one file that `one-file.ts` has written. It has no editor, and fetches nothing.
import init, { start_page } from "unscripted-page";
import { fromBase85 } from "./base85";
import { host } from "./host";
import { blobOf, decoded, type Packed } from "./kept";

/** The worker's script. */
declare const WORKER: string;

function part(id: string): Response | undefined {
  const element = document.getElementById(`part-${id}`);
  element?.remove();
  const zipped = element && new Blob([fromBase85(element.textContent)]).stream();
  return zipped ? new Response(zipped.pipeThrough(new DecompressionStream("gzip"))) : undefined;
}

async function start(): Promise<void> {
  const compiled = (id: string) => part(id)?.arrayBuffer().then(WebAssembly.compile);
  const [story, page, worker, tools] = await Promise.all([
    part("story")?.json(),
    ...["page", "worker", "tools"].map(compiled),
  ]);
  if (!page || !worker) throw new Error("this file has been cut short");
  document.head.append(Object.assign(document.createElement("style"), { textContent: story.style }));
  const packs: Record<string, string> = JSON.parse(story.packs);
  const address = ({ data, type }: Packed[string]) => URL.createObjectURL(blobOf(decoded(data), type));
  const media = Object.entries<Packed[string]>(JSON.parse(story.media)).flatMap(([slot, own]) => [slot, address(own)]);
  const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  host({
    worker: () => new Worker(script),
    text: async (path) => packs[path],
    given: () => [story.name, story.text],
    media: async () => media,
  });
  await init({ module_or_path: page });
  await start_page(
    worker,
    async () => tools ?? false,
    () => Promise.reject(),
    false,
  );
}

// The message stays if this browser cannot run even this much.
const unsupported = document.getElementById("unsupported");
unsupported?.remove();
start().catch((error) => {
  document.body.append(unsupported ?? "");
  throw error;
});
