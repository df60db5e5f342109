import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { assignmentOf } from "../../../../src/library/grading";
import { EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { SAMPLE_SPECIES } from "../../../../src/worlds/critters/model/description";
import { LiveHosts } from "../../../../src/worlds/critters/simulation/live/live-hosts";
import { replayPage } from "../../../../src/species/watch/replay-page";
import { PAGE } from "../../../../src/worlds/critters/watch/frame";
import { record } from "../../../../src/worlds/critters/watch/recording";
import { launchBrowser } from "../../../support/browser";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";
import { startWatch } from "../../../support/watch";

const work = folderWith();
const errors: string[] = [];
let browser: Browser;
let page: Page;
let watch: Awaited<ReturnType<typeof startWatch>>;

beforeAll(async () => {
  cpSync(path.join(ROOT, "student-submissions/lion-restarts-after-hop"), work, { recursive: true });
  [browser, watch] = await Promise.all([launchBrowser(), startWatch([work])]);
  page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(90_000);
  page.on("pageerror", ({ message }) => errors.push(message));
});
beforeEach(async () => {
  await page.goto(watch.url);
  await shown(0);
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => browser.close());

const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
const field = (name: string) => page.getByLabel(name, { exact: true });
const picture = () => page.locator("canvas").evaluate((one: HTMLCanvasElement) => one.toDataURL());
const counts = async () => (await page.locator(".count").allTextContents()).map(Number);
const round = async () => Number((await page.locator(".round").innerText()).replace(/\D/g, ""));

async function shown(round: number) {
  await page.getByText(`Round ${round}`, { exact: true }).waitFor();
  await page.waitForFunction(() => (document.querySelector("canvas")?.width ?? 0) > 1);
}

async function playPast(least: number) {
  await press("Start");
  await page.waitForFunction(
    (least) => Number(document.querySelector<HTMLInputElement>(".scrubber")!.value) > least,
    least,
  );
  await press("Stop");
}

/** Does something that starts a new world, and waits until that is drawn. */
async function reopening(action: () => unknown) {
  const form = await page.locator("form").elementHandle();
  await action();
  await page.waitForFunction((form) => !form!.isConnected, form);
  await shown(0);
}

function saveHusky(body: string) {
  const source = `import java.awt.Color;\npublic class Husky extends Critter {\n${body}\n}\n`;
  return reopening(() => writeFileSync(path.join(work, "Husky.java"), source));
}

describe("the critter page, on a Java student's critters", () => {
  it("steps, goes back, plays, stops and scrubs through one history", async () => {
    expect(await counts()).toEqual([30, 30, 30, 30, 30, 30]);
    const start = await picture();
    await press("Step");
    await shown(1);
    const first = await picture();
    expect(first).not.toBe(start);
    await press("Back");
    await shown(0);
    expect(await picture()).toBe(start);

    await field("Speed").fill("8");
    expect(await page.locator(".speed").innerText()).toBe("300/s");
    await playPast(100);
    const stoppedAt = await round();
    expect(await counts()).not.toEqual([30, 30, 30, 30, 30, 30]);
    expect((await counts()).reduce((sum, count) => sum + count)).toBe(180);
    expect(await page.locator(".chart polyline").count()).toBe(6);
    await press("Step");
    await shown(stoppedAt + 1);

    await field("Round").fill("1");
    await shown(1);
    expect(await picture()).toBe(first);
  });

  it("obeys the arrow keys and the space bar", async () => {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await shown(2);
    await page.keyboard.press("ArrowLeft");
    await shown(1);
    await page.keyboard.press("Space");
    await press("Stop");
  });

  it("obeys the keys after a click on a checkbox, and leaves space to one that Tab reached", async () => {
    await page.getByText("Debug arrows").click();
    await page.keyboard.press("ArrowRight");
    await shown(1);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    expect(await field("Color by species").isChecked()).toBe(true);
    await field("Color by species").uncheck();
    await page.keyboard.press("Space");
    await press("Stop");
    expect(await field("Color by species").isChecked()).toBe(false);
  });

  it("starts the counts that the form shows, and keeps all settings over a reload", async () => {
    await page.goto("about:blank");
    await page.goto(`${watch.url}#width=5&height=5`);
    await shown(0);
    expect(await field("Number of Lion").inputValue()).toBe("4");
    await field("Width").fill("30");
    await field("Height").fill("20");
    await field("Seed").fill("a & b #1");
    await reopening(() => press("Restart"));
    expect(await counts()).toEqual([4, 4, 4, 4, 4, 4]);

    await field("Speed").fill("7");
    await field("Debug arrows").check();
    await field("Wrong moves of").selectOption("Tiger");
    const before = await picture();
    await page.reload();
    await shown(0);
    expect(await picture()).toBe(before);
    expect(await page.locator(".speed").innerText()).toBe("120/s");
    expect(await field("Wrong moves of").inputValue()).toBe("Tiger");
  });

  it("opens the usual world when the address holds settings that are refused", async () => {
    await page.goto("about:blank");
    await page.goto(`${watch.url}#width=wide`);
    expect(await page.locator("form").getByRole("alert").innerText()).toContain(
      "The width must be",
    );
  });

  it("draws arrows, or species' colors, when asked", async () => {
    const plain = await picture();
    for (const name of ["Debug arrows", "Color by species"]) {
      await field(name).check();
      expect(await picture()).not.toBe(plain);
      await field(name).uncheck();
      expect(await picture()).toBe(plain);
    }
  });

  it("follows the critter that is clicked, and shows what it saw and did", async () => {
    const { world } = await watch.ask({ kind: "open", choices: {} });
    const { frames } = await watch.ask({ kind: "frames", world, from: 0, to: 0 });
    const [x, y] = [frames[0].square[60] % 60, Math.floor(frames[0].square[60] / 60)];
    const side = (await page.locator("canvas").boundingBox())!.width / 60;
    await page.locator("canvas").click({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
    await page.getByText(`Tiger at (${x}, ${y})`).waitFor();
    await press("Step");
    await shown(1);
    expect(await field("What it saw").innerText()).toMatch(/front\s+(EMPTY|WALL|SAME|OTHER)/);
    const [, , did, expected] = await page.locator(".moves td").allTextContents();
    expect(did).toMatch(/^[A-Z]+$/);
    expect(expected).toBe(did);

    await press("Follow one Bear");
    await page.getByText(/^Bear at/).waitFor();
    await press("Stop following");
    expect(await field("Followed critter").count()).toBe(0);
  });

  it("goes to the first wrong move", async () => {
    await press("Go to first wrong move");
    await page.locator(".wrong").waitFor();
    const cells = await page.locator(".wrong td").allTextContents();
    expect(cells).toEqual([`${await round()}`, expect.any(String), "LEFT", "RIGHT ◀"]);
    expect(await field("Followed critter").innerText()).toMatch(/^Lion at/);
  });

  it("takes species, counts, size and seed, and refuses what does not fit", async () => {
    await field("Number of Lion").fill("0");
    await field("Number of standard Lion").fill("5");
    await field("Width").fill("20");
    await field("Height").fill("10");
    await field("Seed").fill("mine");
    await reopening(() => press("Restart"));
    expect(await counts()).toEqual([30, 30, 30, 30, 30, 5]);
    const { width, height } = (await page.locator("canvas").boundingBox())!;
    expect(width / height).toBeCloseTo(2);

    const mine = await picture();
    await reopening(() => press("New seed"));
    expect(await picture()).not.toBe(mine);
    await field("Seed").fill("mine");
    await reopening(() => press("Restart"));
    expect(await picture()).toBe(mine);

    await press("Go to first wrong move");
    await page.getByText("No wrong move up to round 1,000.").waitFor();
    await field("Number of Bear").fill("500");
    await press("Restart");
    expect(await page.locator("form").getByRole("alert").innerText()).toContain(
      "do not fit in a world of 20x10",
    );
  });

  it("saves a run that replays with no server", async () => {
    await field("Speed").fill("7");
    await playPast(20);
    const [last, atEnd] = [await round(), await picture()];
    const [download] = await Promise.all([page.waitForEvent("download"), press("Save replay")]);
    const file = path.join(folderWith(), download.suggestedFilename());
    await download.saveAs(file);
    expect(readFileSync(file, "utf8")).not.toContain(watch.url);

    await page.goto(pathToFileURL(file).href);
    await shown(0);
    await page.getByText('Its seed is "critters".').waitFor();
    await press("Go to first wrong move");
    await page.locator(".wrong").waitFor();
    await press("Stop following");
    await press("Start");
    await shown(last);
    expect(await picture()).toBe(atEnd);
  });

  it("reloads a saved file, keeping the choices and showing its text as text", async () => {
    await field("Number of Husky").fill("3");
    await reopening(() => press("Restart"));
    await saveHusky(`public Husky() { System.out.println("<i>woof"); }
      public String toString() { return "<b>!"; }
      public Color getColor() { return new Color(1, 2, 3); }`);
    expect((await counts()).at(-1)).toBe(3);
    await press("Follow one Husky");
    expect(await field("Followed critter").innerText()).toContain('"<b>!" in new Color(1, 2, 3)');
    expect(await field("Printed").innerText()).toContain("<i>woof");

    await saveHusky("int broken");
    expect(await page.getByRole("alert").innerText()).toContain("Husky does not compile");
    expect(await page.locator("mark").innerText()).toContain("int broken");
  });

  it("pauses at a crash and shows the student's line", async () => {
    await saveHusky(`int moves;
      public Action getMove(CritterInfo info) {
        int share = 1 / (3 - ++moves);
        return Action.HOP;
      }`);
    await press("Start");
    expect(await page.getByRole("alert").innerText()).toContain("Husky.java:5");
    expect(await page.locator("mark").innerText()).toContain("1 / (3 - ++moves)");
    expect(await round()).toBe(3);
    await playPast(6);
  });

  it("replays a recording whose labels look like HTML", async () => {
    const edition = EDITIONS.threat;
    const players = SAMPLE_SPECIES.map((species) => ({ species }));
    const plan = { edition, width: 9, height: 9, each: 4, seed: "final", players };
    const sceneLabels = { title: "</title><h1>x", labels: ["</script><!--", "<b>Zoë</b>"] };
    const hosts = new LiveHosts(assignmentOf({}).limits);
    const html = replayPage(PAGE, await record(hosts, plan, 5, sceneLabels));
    await page.goto(pathToFileURL(path.join(folderWith({ "x.html": html }), "x.html")).href);
    await field("Round").fill("5");
    await shown(5);
    expect(await page.title()).toBe(sceneLabels.title);
    expect(await page.locator(".counts th").allTextContents()).toEqual(sceneLabels.labels);
  });

  it("says so when the command has ended", async () => {
    await watch.stop();
    await press("Start");
    expect(await page.getByRole("alert").innerText()).toContain("The command has stopped");
  });
});
