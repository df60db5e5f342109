import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { ContestRunner } from "../../../src/contest/runner";
import { assignmentOf, runSettingsOf } from "../../../src/library/grading";
import { projectorPage } from "../../../src/reports/contest/projector";
import { launchBrowser } from "../../support/browser";
import { folderWith } from "../../support/command";
import { FEEBLE, STRONG, THROWS } from "../../worlds/critters/contest/huskies";

const FINALISTS = [STRONG, STRONG, STRONG, STRONG, STRONG, STRONG, FEEBLE, THROWS];
const SCREEN = { width: 1280, height: 720 };
let browser: Browser;
let page: Page;

// Eight groups would take long to play, so only the final is played.
beforeAll(async () => {
  const assignment = assignmentOf({});
  const choices = { format: "groups", worlds: 1, rounds: 30 } as const;
  const backend = await assignment.task.contest!(runSettingsOf(assignment), choices, 1);
  try {
    const runner = new ContestRunner(backend, 1);
    const entries = await runner.enter(
      [...FINALISTS, FEEBLE].map((text, at) => {
        const student = { id: `${at}`, name: `A Student With A Rather Long Name ${at}` };
        const files = [{ path: "Husky.java", text, language: "java" as const }];
        return { ...student, read: async () => ({ ...student, files, notes: [], unread: [] }) };
      }),
    );
    const seats = FINALISTS.map((_, at) => `${at}`);
    const worlds = await backend.play(runner.seated(seats), ["critters-final-1"]);
    const groups = entries.map(({ id }) => ({
      name: id,
      worlds: [{ seed: "1", seats: [id], counts: [50], population: 100 }],
    }));
    const result = runner.resultOf(
      entries,
      [...groups, { name: "final", final: true, worlds }],
      [],
    );
    const file = path.join(folderWith(), "contest.html");
    writeFileSync(file, projectorPage(result, [await runner.replayOf(worlds[0])]));
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: SCREEN });
    await page.goto(pathToFileURL(file).href);
  } finally {
    await backend.close();
  }
});
afterAll(() => browser.close());

const colorsOf = (swatches: Element[]) =>
  swatches.map((one) => getComputedStyle(one).backgroundColor);

it("sets eight finalists apart, on the first screen", async () => {
  const boards = page.locator(".board");
  expect([
    await boards.nth(0).locator("tbody tr").count(),
    await boards.nth(1).locator("tbody tr").count(),
  ]).toEqual([8, 1]);
  const { y, height } = (await boards.first().boundingBox())!;
  expect(y + height).toBeLessThan(SCREEN.height);
});

it("gives each a colour of its own, which the replay uses too", async () => {
  const replay = page.frameLocator("iframe");
  await replay.getByText("forfeited").waitFor();
  const inReplay = await replay.locator(".swatch").evaluateAll(colorsOf);
  const winner = page.locator(".board tbody tr").first();
  const seat = Number(/Name (\d)/.exec(await winner.innerText())![1]);
  expect(new Set(inReplay).size).toBe(1 + 8);
  expect(await winner.locator(".swatch").evaluateAll(colorsOf)).toEqual([inReplay.slice(-8)[seat]]);
  expect(await replay.getByLabel("Color by species").isChecked()).toBe(true);
});

it("fits the whole replay on the screen", async () => {
  const overflow = await page
    .frameLocator("iframe")
    .locator("html")
    .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
  expect(overflow).toEqual([0, 0]);
  expect((await page.locator("details").first().boundingBox())!.height).toBeLessThanOrEqual(
    SCREEN.height,
  );
});
