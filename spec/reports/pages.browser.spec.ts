import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import type { Picture } from "../../src/grading/result";
import { launchBrowser } from "../support/browser";
import { classOf, FAILED, publishWith, reportsFolder, REVIEW, student } from "./made-up";

const MARKUP = `</title></style>"'><img src=x><script>document.title="ran"</script>`;
const PICTURE: Picture = {
  title: "Your world",
  rows: [
    [
      null,
      { text: "▲", color: "#101010", walls: "NW", marked: true, label: "black, with a wall ahead" },
    ],
    [
      { text: "o", color: "#ffff00" },
      { text: MARKUP, label: MARKUP },
    ],
  ],
};

const reports = reportsFolder();
let browser: Browser;

beforeAll(async () => {
  const fault = {
    ...FAILED,
    diagnosis: "turns-early",
    counterexample: [{ cells: { [MARKUP]: MARKUP }, wrong: true as const }],
  };
  const findings = [{ file: "Lion.java", line: 2, message: `Look here ${MARKUP}` }];
  reports.override(`../a,Lion/moves,,"${MARKUP.replaceAll('"', '""')}"`);
  await reports.publish(
    classOf(
      student(
        "../a",
        { ...fault, pictures: [PICTURE, PICTURE], findings },
        { name: MARKUP, output: [{ part: "Lion", text: MARKUP }] },
      ),
      student("b", { ...fault, score: 9 }),
      student("c", REVIEW),
      student("d"),
    ),
    {
      sources: () =>
        Promise.resolve([{ path: "Lion.java", text: `class Lion {\n  // ${MARKUP}\n}\n` }]),
    },
  );
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function classReport(colorScheme: "light" | "dark" = "light") {
  const page = await browser.newPage({ colorScheme, viewport: { width: 1600, height: 900 } });
  await page.goto(pathToFileURL(path.join(reports.out, "index.html")).href);
  return page;
}

async function followFirstStudent(page: Page) {
  await page.locator("#class a:visible").first().press("Enter");
  await page.waitForURL(/students/);
}

async function tabTo(page: Page, selector: string) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press("Tab");
    if (
      await page
        .locator(selector)
        .first()
        .evaluate((element) => element === document.activeElement)
    )
      return;
  }
  throw new Error(`Tab does not reach ${selector}.`);
}

/** The lowest WCAG contrast ratio of any text on the page. */
function lowestContrast() {
  const luminance = (color: string) => {
    const [r, g, b] = color.match(/\d+/g)!.map((value) => ((+value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (element: Element): string => {
    const color = getComputedStyle(element).backgroundColor;
    return color === "rgba(0, 0, 0, 0)" ? behind(element.parentElement!) : color;
  };
  const ratios = [...document.querySelectorAll("main *")]
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text))
    .map((element) => luminance(getComputedStyle(element).color) / luminance(behind(element)));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

it("sorts and filters the class by keyboard", async () => {
  const page = await classReport();
  const ids = () => page.locator("#class tbody tr:visible th").allTextContents();
  await tabTo(page, "button:text('Score')");
  await page.keyboard.press("Enter");
  expect(await ids()).toEqual(["c", "../a", "b", "d"]);
  await page.keyboard.press("Space");
  expect(await ids()).toEqual(["d", "b", "../a", "c"]);
  await page.getByLabel("Filter").pressSequentially("lion/");
  expect(await ids()).toEqual(["b", "../a"]);

  await page.getByRole("link", { name: "Faults" }).click();
  await followFirstStudent(page);
  await page.goBack();
  expect(await ids()).toEqual(["b", "../a"]);
  expect(await page.getByLabel("Filter").inputValue()).toBe("lion/");
});

it("shows sections, the roster's names, and each override with its comment and marker", async () => {
  const { out } = await publishWith(classOf(student("1", FAILED), student("2")), {
    roster: "Student,ID,Section\nStudent A,1,AA\nStudent B,2,AB\n",
    "overrides.csv": "student,check,points,comment,marker\n1,Lion/moves,5,Close,Head TA\n",
  });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.join(out, "index.html")).href);
  const cells = (id: string) => page.locator(`#${id} tbody tr:first-child td`).allTextContents();
  expect((await cells("students")).slice(0, 3)).toEqual(["Student A", "AA", "15"]);
  expect(await cells("scores")).toEqual(["AA", "1", "1", "15"]);
  expect(await cells("overrides")).toEqual([
    "Student A (1)",
    "Lion/moves",
    "5/10",
    "Close",
    "Head TA",
  ]);
});

it("groups the class by fault, and queues only the reviews that hold a grade back", async () => {
  const page = await classReport();
  expect(await page.locator("#faults summary").allTextContents()).toEqual([
    "Lion moves: It turns early. · 2 students",
  ]);
  expect(await page.locator("#faults .steps").count()).toBe(1);
  expect(await page.locator("#review article h3").allTextContents()).toEqual([
    "? review c Lion moves",
  ]);
  expect(await page.getByLabel("14 to under 16: 1 student").count()).toBe(1);
});

it("shows a student findings on their lines, and pictures in words too", async () => {
  const page = await classReport();
  await followFirstStudent(page);
  await page.getByRole("link", { name: "Lion.java:2" }).press("Enter");
  expect(await page.locator("li:target").textContent()).toBe(
    `  // ${MARKUP}✗ Lion/moves Look here ${MARKUP}`,
  );
  expect(await page.locator(".wrong").textContent()).toContain("◀ wrong");
  expect(await page.locator("figure li").first().textContent()).toBe(
    "Marked: black, with a wall ahead",
  );
  const marked = await page
    .locator(".marked")
    .first()
    .evaluate((cell) => {
      const { borderTopWidth, borderRightWidth, backgroundColor } = getComputedStyle(cell);
      return [parseFloat(borderTopWidth) > parseFloat(borderRightWidth), backgroundColor];
    });
  expect(marked).toEqual([true, "rgb(16, 16, 16)"]);
});

it.each(["light", "dark"] as const)(
  "keeps markup as text, and reads well in %s",
  async (scheme) => {
    const page = await classReport(scheme);
    for (const scripts of [1, 0]) {
      expect(await page.locator("img, link, [src]").count()).toBe(0);
      expect(await page.locator("script").count()).toBe(scripts);
      expect(await page.locator("main").textContent()).toContain(MARKUP);
      expect(await page.evaluate(lowestContrast)).toBeGreaterThan(4.5);
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      expect(paper === "rgb(255, 255, 255)").toBe(scheme === "light");
      if (scripts > 0) await followFirstStudent(page);
    }
    expect(await page.title()).toBe(`${MARKUP} (../a): critters-2009`);
  },
);
