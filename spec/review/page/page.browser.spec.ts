import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { fromBuffer } from "yauzl";
import { zipOf } from "../../intake/sample-files";
import { launchBrowser } from "../../support/browser";
import { critterGrader, folderWith } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { startReview } from "../../support/watch";

const ASSIGNMENT = `extends: critters-2009
hidden: [Bear/fairness]
rubric:
  Husky/creativity:
    - { id: teamwork, points: 1, comment: Your Huskies help each other. } # the usual one
    - { id: memory, points: 1, comment: Your Husky remembers. }
  style/decomposition:
    - { id: repeated-code, points: -0.5, comment: Move the repeated test into a method. }
points: { Husky/creativity: 2, style/decomposition: 1 }
`;
const COMMENT = '<i>=SUM(1,2)</i> "why"?';
const IDS = Array.from({ length: 12 }, (_, at) => 1001 + at);
const RESTARTS = [1002, 1005];
const PDF = 1012;

const complaints: string[] = [];
let browser: Browser;
beforeAll(async () => (browser = await launchBrowser()));
afterEach(() => expect(complaints).toEqual([]));
afterAll(() => browser.close());

function uploadsOf(id: number) {
  if (id === PDF) return [[`student_${id}_1_critters.pdf`, "%PDF-1.7"]];
  const sample = RESTARTS.includes(id) ? "lion-restarts-after-hop" : "all-correct-java";
  const folder = path.join(ROOT, "student-submissions", sample);
  return readdirSync(folder).map((name, at) => [
    `student_${id}_${id}${at}_${name}`,
    readFileSync(path.join(folder, name)),
  ]);
}

async function feedbackIn(file: string) {
  const zip = await promisify(fromBuffer)(readFileSync(file));
  const texts: Promise<[string, string]>[] = [];
  zip.on("entry", (entry) => {
    const stream = promisify(zip.openReadStream.bind(zip))(entry);
    texts.push(
      stream.then(async (data) => [entry.fileName.split("_")[1], `${await buffer(data)}`]),
    );
  });
  await new Promise((resolve) => zip.on("end", resolve));
  return Object.fromEntries(await Promise.all(texts));
}

async function open(cwd: string, ...args: string[]) {
  const command = await startReview(args, { cwd });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on("pageerror", ({ message }) => complaints.push(message));
  page.on(
    "request",
    (request) => request.url().startsWith(command.url) || complaints.push(request.url()),
  );
  await page.goto(command.url);
  await page.locator("main h2").waitFor();
  return {
    ...command,
    page,
    shows: (text: string | RegExp, where = "body") =>
      page.locator(where, { hasText: text }).first().waitFor(),
    /** No key waits for the answer to the one before. */
    async press(keys: string) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    async enter(text: string) {
      await page.locator("input:focus, textarea:focus").waitFor();
      await page.keyboard.type(`${text}\n`);
    },
  };
}

it("has two markers mark a class of 12 by keyboard, through to the gradebook and the feedback", async () => {
  const rows = IDS.map(
    (id, at) => `"${String.fromCharCode(65 + at)}, Student",${id},,,Lab ${at < 6 ? 1 : 2},`,
  );
  const anas = folderWith({
    "assignment.yaml": ASSIGNMENT,
    "submissions.zip": await zipOf(Object.fromEntries(IDS.flatMap(uploadsOf))),
    "roster.csv": [
      "Student,ID,SIS User ID,SIS Login ID,Section,Critters (2001)",
      "Points Possible,,,,,23",
      ...rows,
    ].join("\n"),
  });
  await critterGrader("grade submissions.zip --roster roster.csv".split(" "), { cwd: anas });
  const bens = folderWith();
  cpSync(anas, bens, { recursive: true });
  const read = (name: string) => readFileSync(path.join(anas, name), "utf8");

  const ben = await open(bens, "--as", "Ben", "--section", "lab2");
  await ben.shows("G, Student (1007)", "h2");
  await ben.press("1 Enter 2 Enter 1 2 Enter 3 Enter 1 Enter");
  await ben.shows("critters.pdf is a PDF", "main");
  await ben.press("t");
  await ben.enter("99");
  await ben.shows("Not saved: The points are", "[role=alert]");
  await ben.press("t");
  await ben.enter("12,5");
  await ben.shows("6 of 6 settled in Lab 2", "#progress");
  await ben.page.getByLabel("Section").selectOption("");
  await ben.page.getByLabel("Section").blur();
  await ben.press("n 2");
  await ben.shows("Ben gave 1 (memory)", "aside");
  await ben.stop("SIGKILL");
  await ben.press("1");
  await ben.shows("Not saved: The command has stopped", "[role=alert]");
  await ben.page.close();

  const ana = await open(anas, "--as", "Ana");
  const world = ana.page.frameLocator("iframe");
  await world.locator("strong", { hasText: "Husky" }).waitFor();
  const picture = () =>
    world.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  for (const first = await picture(); (await picture()) === first;)
    await ana.page.waitForTimeout(50);
  expect(await ana.page.locator(".source .keyword").first().innerText()).toBe("import");
  await ana.press("1 j j j j j c");
  await ana.enter(COMMENT);
  await ana.shows(`Ana: ${COMMENT}`, "#line-0-5");
  await ana.press("Enter");
  await ana.shows("Lion/moves Your Lion's getMove() returned LEFT", ".source li");
  await ana.press("1 3 Enter 1 2 u Enter Enter 2 Enter 1 Enter");
  await ana.shows("6 of 12 settled", "#progress");

  await ana.page.getByText(/^\d+ checks$/).click();
  await ana.page.getByText("Tiger moves", { exact: true }).click();
  await ana.page.getByLabel("Points: Tiger moves").focus();
  await ana.enter("1");
  await ana.shows("Tiger moves 1/3", "summary");
  await ana.press("u");
  await ana.shows("Tiger moves 3/3", "summary");

  await ana.page.getByLabel("Fault").selectOption({ index: 1 });
  await ana.page.getByLabel("Points for all").fill("2.5");
  await ana.page.getByLabel("Comment for all").fill("The handout was unclear.");
  await ana.press("Enter");
  await ana.shows("Lion moves 2.5/3", "summary");
  await ana.page.getByLabel("Fault").selectOption("");
  await ana.page.getByLabel("Fault").blur();

  cpSync(path.join(bens, "reports/marks/ben.json"), path.join(anas, "reports/marks/ben.json"));
  await ana.shows("11 of 12 settled", "#progress");
  await ana.press("w");
  await ana.shows("Ana gave 1 (teamwork) and Ben gave 1 (memory).", "#messages");
  expect(read("reports/gradebook.csv")).not.toContain("1001");
  expect(Object.keys(await feedbackIn(path.join(anas, "reports/feedback.zip")))).toHaveLength(11);
  await ana.press("n");
  await ana.shows(/Ana gave 1 \(teamwork\).*Ben gave 1 \(memory\)/, ".opinions.comment");
  await ana.press("m");
  await ana.shows("12 of 12 settled", "#progress");

  await ana.page.getByLabel("Points of teamwork, for everyone").focus();
  await ana.enter("1.5");
  await ana.shows("22.5/23", "h2");
  expect(await ana.page.locator("i").count()).toBe(0);
  expect(await ana.stop("SIGINT")).toBe(0);

  expect(read("assignment.yaml")).toBe(
    ASSIGNMENT.replace("teamwork, points: 1", "teamwork, points: 1.5"),
  );
  const grades = read("reports/gradebook.csv").trim().split("\n").slice(2);
  expect(grades.map((row) => Number(row.split(",").at(-1)))).toEqual([
    22.5, 21.5, 22.5, 21, 21.5, 22.5, 22.5, 22, 23, 20.5, 22.5, 12.5,
  ]);
  const feedback = await feedbackIn(path.join(anas, "reports/feedback.zip"));
  expect(Object.keys(feedback)).toEqual(IDS.map(String));
  expect(feedback[1001]).toMatch(
    /• Husky creativity \(1.5\/2\).*help each other. \(\+1.5\).*Husky.java:5/s,
  );
  expect(feedback[1001]).toContain(`TA: ${COMMENT}`);
  expect(feedback[1005]).toContain("The handout was unclear.");
  expect(Object.values(feedback).join()).not.toMatch(/Ana|Ben|fairness/);
});
