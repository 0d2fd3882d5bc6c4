// The page's words, and which language they are in. Each language's are in `src/words`.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import english from "../src/words/en/first.ftl";

/** What the build gathers for each language but English. */
export interface Translation {
  fluent: string;
  /** The words that the command has too, in its own form. */
  shared: string;
  /** For each of Home's covers, all but its picture. */
  covers: string[];
}

const KEY = "unscripted.language";

function bundleOf(language: string, fluent: string): FluentBundle {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(fluent));
  return bundle;
}

const usual = bundleOf("en", english);
let [own, shared] = [usual, ""];

export const addEnglish = (fluent: string) => usual.addResource(new FluentResource(fluent));

export function translate(language: string, translation: Omit<Translation, "covers">): void {
  [own, shared] = [bundleOf(language, translation.fluent), translation.shared];
}

/** That of the address, or else the one that was chosen on this device, or else the first of the browser's that we have. */
export function wantedLanguage(): string {
  const wishes = [new URLSearchParams(location.search).get("lang")];
  try {
    wishes.push(localStorage.getItem(KEY));
  } catch {
    // Storage is blocked.
  }
  const tags = [...wishes, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0] ?? "");
  return tags.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

// A count has to be a number to choose a plural, and is still shown just as it was given.
const asBlank = (value: string) =>
  /^(0|[1-9]\d{0,14})$/.test(value)
    ? new FluentNumber(Number(value), { useGrouping: false, numberingSystem: "latn" })
    : value;

/** What `src/words/mod.rs` and `src/host.rs` call. */
export const words = {
  language: () => own.locales[0],
  languages: () => LANGUAGES,
  sharedWords: () => shared,

  /** `blanks` has each name and then its value. A message that a translation lacks is in English. */
  say(key: string, blanks: string[] = []): string {
    const id = key.replaceAll(".", "_");
    const bundle = own.hasMessage(id) ? own : usual;
    const values = blanks.flatMap((name, at) => (at % 2 === 0 ? [[name, asBlank(blanks[at + 1])]] : []));
    return bundle.formatPattern(bundle.getMessage(id)?.value ?? key, Object.fromEntries(values), []);
  },

  /** Starts the page again in another language. */
  speak(language: string): void {
    const address = new URL(location.href);
    try {
      localStorage.setItem(KEY, language);
      address.searchParams.delete("lang");
    } catch {
      address.searchParams.set("lang", language);
    }
    history.replaceState(history.state, "", address);
    location.reload();
  },
};
