import { readFileSync, writeFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../../../support/browser";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";
import { startWatch } from "../../../support/watch";

const DASH = `If you press an arrow, the fox runs in the same direction.
If the fox hits a bone, it eats the bone and the score increments.
If the score is 2, you win.
f--n-n
`;

let browser: Browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

async function open(text: string, args: string[] = []) {
  const cwd = folderWith({ "game.txt": text });
  const page = await browser.newPage({ viewport: { width: 1366, height: 600 } });
  await page.goto((await startWatch(args, { cwd })).url);
  return { page, file: `${cwd}/game.txt` };
}

it("steps, is won from the keyboard, and shows the errors of a saved plan", async () => {
  const { page, file } = await open(DASH);
  await page.getByRole("button", { name: "Step" }).click();
  await page.getByText("Frame 1", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.down("ArrowRight");
  await page.getByText("You win!").waitFor();
  expect(await page.textContent("#score")).toBe("Score 2");
  expect(await page.locator(".lit").allTextContents()).toContain("If the score is 2, you win.");

  writeFileSync(file, DASH.replace("hits", "htis"));
  expect(await page.textContent(".plan li:nth-child(2) .plan-error")).toContain('"hits"');
});

it("replays a failed scenario up to its fault", async () => {
  const text = readFileSync(`${ROOT}/fixtures/game-plans/carrots-never-replants.txt`, "utf8");
  const { page } = await open(text, ["--assignment", "plans-carrots"]);
  await page.getByRole("button", { name: "Replay Carrots/refill" }).click();
  await page.getByText("The scenario failed.").waitFor();
  expect(await page.textContent(".steps .wrong")).toBe("the carrot count should be 2: 1");

  await page.keyboard.press("ArrowLeft");
  await page.locator(".steps").waitFor({ state: "detached" });
  await page.keyboard.down("ArrowRight");
  await page.locator(".lit", { hasText: "If you press an arrow" }).waitFor();
});

it("wins a platform game from the keyboard, in a small window, and then starts again", async () => {
  const { page } = await open(readFileSync(`${ROOT}/fixtures/game-plans/platforms.txt`, "utf8"));
  await page.getByText("When the fox lands on the turtle, the turtle disappears").waitFor();
  const box = (await page.locator("canvas").boundingBox())!;
  expect(box.y + box.height).toBeLessThanOrEqual(600);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(600);

  // The fox walks up to the first step, and gets no further without jumping.
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction(() => /\d{3}/.test(document.querySelector("#frame")!.textContent!));
  await page.keyboard.press("Escape");
  await page.getByText("Paused").waitFor();
  expect(await page.textContent("#score")).toBe("Score 0");
  await page.keyboard.down("Space");
  await page.keyboard.press("Escape");
  await page.getByText("You win!").waitFor();

  await page.keyboard.press("Enter");
  await page.getByText("Frame 0", { exact: true }).waitFor();
});
