// Seeded random walks through the page. After each act, the moves and the text are read back as a person would get them,
// from Share and Export. Whatever has gone must have been discarded on purpose, and must come back through the page's controls.
import { expect, type Locator, type Page } from "@playwright/test";
import { button, exported, inputsOf, newStory, open, tab, test } from "./helpers";

const WALKS = Number(process.env.WALKS ?? 3);
const ACTS = 30;

/** A number from 0 up to `below`, from a linear congruential generator. */
function dice(seed: number): (below: number) => number {
  let state = seed * 7919;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 8) % below;
  };
}

/** Waits for the story to get where it was sent. Pausing would stop it short, perhaps at an earlier turn. */
async function arrive(page: Page): Promise<void> {
  await expect(page.locator(".shell")).toHaveAttribute("data-settled", "");
}

async function settle(page: Page): Promise<void> {
  await page.locator("main .card").first().waitFor();
  const pause = button(page, "Pause");
  // The story may stop by itself at any moment, and then the same button would start it.
  await pause.evaluateAll((buttons) =>
    buttons.map((each) => each.textContent === "Pause" && (each as HTMLElement).click()),
  );
  await arrive(page);
}

interface Work {
  seed: string;
  moves: string[];
  text: string;
}

async function workIn(page: Page): Promise<Work> {
  await settle(page);
  const moves = (await inputsOf(page)).map((input) => JSON.stringify(input));
  return { seed: page.url().split("seed=")[1], moves, text: await exported(page, /Scenario file/) };
}

const holds = (after: Work, before: Work) =>
  before.moves.length === 0 || (after.seed === before.seed && before.moves.every((move) => after.moves.includes(move)));

/** Opens the earlier runs in turn, until one has the moves. */
async function findAgain(page: Page, lost: Work): Promise<void> {
  const earlier = page.getByRole("dialog").getByRole("button", { name: new RegExp(`^Seed ${lost.seed} .*choice`) });
  for (let tries = 0; tries < 6; tries++) {
    await button(page, "Runs").click();
    await earlier.nth(Math.min(tries, (await earlier.count()) - 1)).click();
    if (holds(await workIn(page), lost)) return;
  }
  throw new Error(`there is no way back to ${lost.moves}`);
}

const stories = [
  (page: Page) => open(page, "play/inn?seed=4"),
  (page: Page) => open(page, "play/interview?seed=3"),
  async (page: Page) => {
    await newStory(page);
    await tab(page, "Play").click();
    await page.getByLabel("Your part").selectOption({ index: 1 });
  },
];

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed} loses no move and no edit`, async ({ page }) => {
    test.setTimeout(400_000);
    const roll = dice(seed);
    const press = (control: Locator) => (roll(3) === 0 ? control.dblclick() : control.click());
    const any = async (controls: Locator) => controls.nth(roll(await controls.count()));
    const show = async (view: string) => {
      await tab(page, view).click();
      await expect(tab(page, view)).toHaveAttribute("aria-current", "page");
      await settle(page);
    };
    const bringIntoReach = async () => {
      for (const dismiss of await button(page, "Dismiss").all()) await dismiss.dispatchEvent("click");
    };
    await stories[seed % stories.length](page);
    let [before, made, written] = [await workIn(page), 0, ""];

    /** Each gives the most inputs that it may add, or "discards" if it may take some away. */
    const acts: Record<string, () => Promise<number | "discards">> = {
      async move() {
        await show("Play");
        const slider = page.getByRole("slider", { name: "Step", exact: true });
        await slider.fill((await slider.getAttribute("max")) ?? "");
        await arrive(page);
        const moves = page.locator(".moves button:visible");
        if ((await moves.count()) === 0) return 0;
        await press(await any(moves));
        made++;
        return 1;
      },
      async "move from earlier"() {
        await show("Play");
        await page.getByRole("slider", { name: "Step", exact: true }).fill(String(roll(12)));
        await settle(page);
        const moves = page.locator(".moves button:visible");
        if ((await moves.count()) > 0) await press(await any(moves));
        return "discards";
      },
      async edit() {
        await show("Edit");
        await page.locator(".workspace").waitFor();
        if (await button(page, "Make my own copy").isVisible()) await press(button(page, "Make my own copy"));
        written = `Walk ${roll(9999)}`;
        await page.getByLabel("Title", { exact: true }).fill(written);
        if (roll(2) === 0) await page.reload();
        else await page.keyboard.press("Tab");
        return 0;
      },
      async view() {
        await press(await any(page.locator(".top nav a:visible")));
        return 0;
      },
      async reload() {
        await page.reload();
        return 0;
      },
      async "Home and Back"() {
        await page.getByRole("link", { name: "Unscripted" }).click();
        await page.locator(".home").waitFor();
        if (roll(2) === 0) await page.reload();
        await page.goBack();
        return 0;
      },
      async "Back and Forward"() {
        await page.goBack();
        if (page.url().includes("seed=")) await settle(page);
        await page.goForward();
        return 0;
      },
      async discard() {
        await show("Play");
        await press(
          button(page, ["Restart", "New seed", "Undo"][roll(3)])
            .and(page.locator(":not([aria-disabled=true]):visible"))
            .or(button(page, "New seed"))
            .first(),
        );
        return "discards";
      },
    };
    const names = [...Object.keys(acts), "move", "move", "move"];
    const done: string[] = [];
    for (let act = 0; act < ACTS; act++) {
      const name = names[roll(names.length)];
      done.push(name);
      await bringIntoReach();
      const may = await acts[name]();
      let after = await workIn(page);
      const trail = done.join(", ");
      if (may !== "discards") {
        expect(after.moves.slice(0, before.moves.length), trail).toEqual(before.moves);
        expect(after.moves.length - before.moves.length, trail).toBeLessThanOrEqual(may);
      } else if (!holds(after, before)) {
        if (roll(2) === 0) await page.reload();
        await findAgain(page, before);
        after = await workIn(page);
      }
      if (name === "edit") expect(after.text, trail).toContain(`title: ${written}\n`);
      else expect(after.text === before.text, trail).toBe(true);
      before = after;
    }
    expect(made).toBeGreaterThan(2);
  });
}
