import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../spec/support/browser";
import { type Entry, entryKey, saveEdits } from "../src/gradebook/marks-file";
import { publish, readResult } from "../src/library/publishing";
import { sourcesIn } from "../src/reports/store/sources";
import { makeClass } from "./support/made-class";
import { inScratch, MAIN } from "./support/measure";

const [GRADED, STUDENTS, MARKED, TIMED] = [20, 400, 340, 20];
const TARGET_MS = 200;
/** Long enough for the student's world to be built and to play. */
const READING_MS = 900;

const ASSIGNMENT = `extends: critters-2009
rubric:
  Husky/creativity: [{ id: teamwork, points: 1, comment: Your Huskies help each other. }]
  style/decomposition: [{ id: repeats, points: -0.5, comment: Use a method. }]
points: { Husky/creativity: 2, style/decomposition: 1 }
`;

/** Copies of a few graded submissions, with a roster, and most of them marked by another marker. */
async function makeReports(scratch: string): Promise<string> {
  const [assignment, roster, few, out] = ["assignment.yaml", "roster.csv", "few", "reports"].map(
    (name) => path.join(scratch, name),
  );
  writeFileSync(assignment, ASSIGNMENT);
  makeClass(path.join(scratch, "class"), GRADED);
  execFileSync(process.execPath, [MAIN, "grade", "class", "--out", few], { cwd: scratch });
  const graded = await readResult(few);
  const ids = Array.from({ length: STUDENTS }, (_, at) => `${1000 + at}`);
  const originalOf = (id: string) => graded.submissions[Number(id) % GRADED];
  const rows = ids.map((id) => `Student ${id},${id},,,Lab ${Number(id) % 16},`);
  writeFileSync(
    roster,
    ["Student,ID,SIS User ID,SIS Login ID,Section,Critters (1)", ...rows].join("\n"),
  );
  const entries = ids.slice(-MARKED).flatMap((student): Entry[] => {
    const seen = { student, work: originalOf(student).digest };
    return [
      { ...seen, check: "Husky/creativity", items: ["teamwork"] },
      { ...seen, check: "style/decomposition", items: [] },
      { ...seen, file: "Husky.java", line: 3, text: "Say why." },
    ];
  });
  await saveEdits(
    out,
    { assignment: graded.assignment, marker: "ben" },
    new Map(entries.map((entry) => [entryKey(entry), entry])),
  );
  const read = sourcesIn(few);
  const submissions = ids.map((id) => ({ ...originalOf(id), id }));
  await publish(
    { ...graded, submissions },
    { out, roster, assignment, sources: ({ id }) => read(originalOf(id)) },
  );
  return out;
}

/** Milliseconds from a key to the end of the frame that shows another student. */
function timeOf(page: Page, key: string): Promise<number> {
  return page.evaluate(
    (key) =>
      new Promise((resolve) => {
        const [before, start] = [location.search, performance.now()];
        const observer = new MutationObserver(() => {
          if (location.search === before) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.body, { childList: true, subtree: true });
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }),
    key,
  );
}

async function timesOf(
  measure: (at: number) => Promise<number>,
): Promise<[median: number, worst: number]> {
  const times: number[] = [];
  for (let at = 0; at < TIMED; at++) times.push(await measure(at));
  times.sort((a, b) => a - b);
  return [times[TIMED / 2], times[TIMED - 1]];
}

async function measure(browser: Browser, out: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const [baseline] = await timesOf(async (at) => {
    const start = performance.now();
    await page.goto(pathToFileURL(path.join(out, "students", `${1000 + at}.html`)).href);
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    return performance.now() - start;
  });
  console.log(
    `${STUDENTS} students. Baseline, opening a student's page from the disk: ${baseline.toFixed(0)} ms`,
  );
  const args = [MAIN, "review", out, "--as", "ana", "--json", "--no-open"];
  const command = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [line] = await once(createInterface(command.stdout), "line");
    await page.goto(JSON.parse(line).url);
    await page.frameLocator("iframe").locator("canvas").waitFor();
    for (const [key, what] of [
      ["n", "the next student"],
      ["Enter", "saving, and the next student"],
    ]) {
      const [median, worst] = await timesOf(async () => {
        await page.waitForTimeout(READING_MS);
        return timeOf(page, key);
      });
      console.log(
        `${key}, ${what}: ${median.toFixed(0)} ms, ${(median / baseline).toFixed(1)} times the baseline's; ` +
          `the worst of ${TIMED} is ${worst.toFixed(0)} ms (target: at most ${TARGET_MS})`,
      );
    }
  } finally {
    command.kill();
    await once(command, "close");
  }
}

/** Needs Chromium. */
export async function run(): Promise<void> {
  let browser: Browser;
  try {
    browser = await launchBrowser();
  } catch (error) {
    return console.log(`review: not measured. ${(error as Error).message}`);
  }
  await inScratch(async (scratch) => measure(browser, await makeReports(scratch))).finally(() =>
    browser.close(),
  );
}
