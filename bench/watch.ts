import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../spec/support/browser";
import { packagePath } from "../src/package-root";
import { columns } from "../src/reports/plain-text";
import { counted } from "../src/wording";

const ROUNDS = Number(process.env.WATCH_ROUNDS ?? 100_000);
const PACED_ROUNDS = Math.min(300, ROUNDS);
const SPEEDS = { thirty: "5", fastest: "9" };

/** Plays on to `last`, and gives the time at which each round that was drawn appeared. */
function playTo(page: Page, last: number): Promise<[round: number, ms: number][]> {
  return page.evaluate(
    (last) =>
      new Promise((resolve) => {
        const label = document.querySelector(".round") as HTMLElement;
        const button = document.querySelector(".start") as HTMLElement;
        const drawn: [number, number][] = [];
        const observer = new MutationObserver(() => {
          const round = Number(label.textContent.replace(/\D/g, ""));
          drawn.push([round, performance.now()]);
          if (round < last) return;
          observer.disconnect();
          button.click();
          resolve(drawn);
        });
        observer.observe(label, { characterData: true, childList: true, subtree: true });
        button.click();
      }),
    last,
  );
}

function rateOf(drawn: [number, number][]): number {
  const [[first, start], [last, end]] = [drawn[0], drawn[drawn.length - 1]];
  return (1000 * (last - first)) / (end - start);
}

/** Resident megabytes of the command, and of all the processes under it. */
function residentOf(command: number): [own: number, hosts: number] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = rows.filter(([pid]) => pid === command);
  for (const [parent] of family) family.push(...rows.filter((row) => row[1] === parent));
  const [own, ...hosts] = family.map((row) => row[2] / 1024);
  return [own, hosts.reduce((sum, one) => sum + one, 0)];
}

async function measure(page: Page, command: number): Promise<void> {
  await page.getByLabel("Number of Food").fill("0");
  await page.getByRole("button", { name: "Restart" }).click();
  await page.waitForFunction(() => document.querySelectorAll(".count").length === 5);

  await page.getByLabel("Speed").fill(SPEEDS.thirty);
  const paced = await playTo(page, PACED_ROUNDS);
  const gaps = paced.slice(1).map(([, ms], index) => ms - paced[index][1]);
  const gap = gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.99)];
  console.log("watch: 60x40, 150 critters, four species in Java, in Chromium");
  console.log(
    `set to 30 rounds a second: ${rateOf(paced).toFixed(1)} played, ${paced.length} of ` +
      `${PACED_ROUNDS} drawn, 99% of them within ${gap.toFixed(0)} ms of the one before`,
  );

  const devtools = await page.context().newCDPSession(page);
  const rows = [["round", "top speed / 30 a second", "page heap MB", "command MB", "hosts MB"]];
  await page.getByLabel("Speed").fill(SPEEDS.fastest);
  for (const share of [0.1, 0.25, 0.5, 0.75, 1]) {
    const last = Math.round(share * ROUNDS);
    if (last <= 2 * PACED_ROUNDS) continue;
    const rate = rateOf(await playTo(page, last));
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const megabytes = [usedSize / 2 ** 20, ...residentOf(command)].map((one) => one.toFixed(1));
    rows.push([counted(last), `${(rate / 30).toFixed(1)}x`, ...megabytes]);
  }
  console.log(columns(rows).join("\n"));
}

/** Needs Chromium. WATCH_ROUNDS shortens it. */
export async function run(): Promise<void> {
  let browser: Browser;
  try {
    browser = await launchBrowser();
  } catch (error) {
    return console.log(`watch: not measured. ${(error as Error).message}`);
  }
  const work = packagePath("student-submissions", "all-correct-java");
  const args = [packagePath("dist", "cli", "main.js"), "watch", work, "--json", "--no-open"];
  const command = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [line] = await once(createInterface(command.stdout), "line");
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(JSON.parse(line).url);
    await measure(page, command.pid as number);
  } finally {
    command.kill();
    await browser.close();
  }
}
