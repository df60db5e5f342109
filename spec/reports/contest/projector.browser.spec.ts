import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import type { ContestResult } from "../../../src/contest/result";
import { launchBrowser } from "../../support/browser";
import { critterGrader, folderWith } from "../../support/command";
import { FEEBLE, SMALL, STRONG, THROWS } from "../../worlds/critters/contest/huskies";

const MARKUP = "<i>\"a'&amp;";
const complaints: string[] = [];
let browser: Browser;
let page: Page;
let result: ContestResult;

beforeAll(async () => {
  const out = folderWith();
  const work = folderWith({
    [`${MARKUP}/Husky.java`]: STRONG,
    "broken/Husky.java": "public class Husky extends Critter { oops }",
    "copy/Husky.java": STRONG,
    "feeble/Husky.java": FEEBLE,
    "throws/Husky.java": THROWS,
  });
  const flags = [...SMALL, "--format", "groups", "--worlds", "3", "--jobs", "1", "--json"];
  const played = critterGrader(["contest", work, ...flags, "--out", out]);
  browser = await launchBrowser();
  result = JSON.parse((await played).stdout);
  page = await browser.newPage();
  page.on("pageerror", ({ message }) => complaints.push(message));
  page.on("request", (request) => /^https?:/.test(request.url()) && complaints.push(request.url()));
  await page.goto(pathToFileURL(path.join(out, "contest.html")).href);
});
afterEach(() => expect(complaints).toEqual([]));
afterAll(() => browser.close());

describe("the page for the projector", () => {
  it("shows the ranking with its intervals, and a name as text", async () => {
    const rows = await page.locator(".board tbody tr").allInnerTexts();
    expect(rows).toHaveLength(5);
    expect(rows[0]).toContain(MARKUP);
    expect(rows[0]).toContain(`${(100 * result.ranking[0].survival).toFixed(1)}% ≈`);
    expect(rows[0]).toMatch(/\d% to \d/);
    expect(rows[1]).toMatch(/copy\s+finalist/);
    expect(rows[4]).toMatch(/broken\s+did not play/);
    expect(await page.locator("i").count()).toBe(0);
  });

  it("shows who beat whom", async () => {
    const { won, lost } = result.headToHead.find(
      ({ id, against }) => id === "copy" && against === "throws",
    )!;
    const cell = page.locator(".duels tbody tr").nth(1).locator("td").last();
    expect([await cell.innerText(), await cell.getAttribute("class")]).toEqual([
      `${won}–${lost}`,
      "won",
    ]);
  });

  it("replays each recorded final to the counts that were ranked", async () => {
    const final = result.bouts.at(-1)!.worlds;
    await page.locator("summary").nth(1).click();
    for (const index of [0, 1]) {
      const replay = page.frameLocator("iframe").nth(index);
      await replay.getByLabel("Round", { exact: true }).fill("40");
      await replay.getByText("Round 40", { exact: true }).waitFor();
      const counts = await replay.locator(".count").allTextContents();
      expect(counts.slice(-2).map(Number)).toEqual(final[2 * index].counts);
    }
  });

  it("keeps the reasons for forfeits off the screen until they are asked for", async () => {
    const reason = page.getByText("IllegalStateException: tired");
    expect(await reason.isVisible()).toBe(false);
    await page.getByText("Why entries forfeited").click();
    expect(await reason.isVisible()).toBe(true);
  });
});
