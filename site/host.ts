// What the page's module asks of its surroundings, on the site or in one file. `src/host.rs` declares the same.
import * as kept from "./kept";
import { words } from "./words";

export interface Surroundings {
  /** A new worker. */
  worker(): Worker;
  /** One of the site's files, whatever the server answers with. */
  text(address: string): Promise<string>;
  /** In one file, the name and the text of its story. */
  given(): [string, string] | undefined;
  oneFile?(...story: string[]): Promise<string>;
  media?(story: string): Promise<string[]>;
}

let playing: HTMLAudioElement | undefined;

/** Stops whatever is playing, and plays these one after another. It gives whether they were left to finish. */
async function play(addresses: string[]): Promise<boolean> {
  playing?.pause();
  const own = new Audio();
  playing = own;
  for (const src of addresses) {
    if (playing !== own) break;
    // A browser refuses to play before anything has been clicked, and the story then goes on in silence.
    await new Promise((done) =>
      Object.assign(own, { src, onended: done, onpause: done, onerror: done }).play().catch(done),
    );
  }
  return playing === own;
}

export function host(surroundings: Surroundings): void {
  Object.assign(self, { unscripted: { ...kept, ...words, play, ...surroundings } });
}
