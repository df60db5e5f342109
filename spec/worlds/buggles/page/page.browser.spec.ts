import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../../support/browser";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";
import { startWatch } from "../../../support/watch";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function pageFor(args: string[]) {
  const { url } = await startWatch(args);
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  return page;
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const caption = (page: Page, text: string) => page.locator("#caption", { hasText: text }).waitFor();
const yours = (page: Page) => page.getByRole("img", { name: "Yours" });

const WORLD = `import java.awt.*;
public class MyWorld extends BuggleWorld {
  public void setup() { setDimensions(4, 2); }
  public void run() {
    Buggle bob = new Buggle();
    bob.forward(2);
    bob.dropBagel();
    bob.dropString("<b>hi");
  }
}`;

it("plays a student's own world forward and back, with its source line", async () => {
  const folder = folderWith({ "MyWorld.java": WORLD });
  const page = await pageFor([folder]);
  await caption(page, "Step 0 of 5");
  await press(page, "Play");
  expect(await page.locator("#ending").textContent()).toBe("The program has finished.");
  expect(await yours(page).locator(".text").textContent()).toBe("<b>hi");
  expect(await yours(page).locator(".paint").count()).toBe(2);

  await press(page, "Back");
  await caption(page, "Step 4 of 5: dropBagel()");
  expect(await page.locator(".current").textContent()).toContain("bob.dropBagel();");
  expect(await yours(page).locator(".bagel").count()).toBe(1);
  await page.keyboard.press("ArrowLeft");
  await caption(page, "Step 3 of 5");
  expect(await page.locator(".current").textContent()).toContain("bob.forward(2);");
  expect(await yours(page).locator(".bagel").count()).toBe(0);
  expect(await yours(page).locator(".buggle").textContent()).toBe("(3,1) EAST, brush down");

  await page.getByLabel("Speed").selectOption("300");
  writeFileSync(path.join(folder, "MyWorld.java"), WORLD.replace("forward(2)", "forward(9)"));
  await caption(page, "Step 0 of 5");
  expect(await page.getByLabel("Speed").inputValue()).toBe("300");
  await press(page, "End");
  expect(await page.locator("#ending").textContent()).toContain("complained at MyWorld.java:6");

  writeFileSync(path.join(folder, "MyWorld.java"), WORLD.replace("forward(2);", "forward(2)"));
  expect(await page.getByRole("alert").textContent()).toContain("MyWorld does not compile");
  expect(await page.locator(".current").textContent()).toContain("bob.forward(2)");

  const frame = `ParameterFrame dials = new ParameterFrame("", new String[] { "far" }, new String[] { "twice" });
    dials.setIntParam("far", 1); int far = dials.getIntParam("far"); dials.setIntResult("twice", 2 * far);
    bob.forward(far);`;
  writeFileSync(path.join(folder, "MyWorld.java"), WORLD.replace("bob.forward(2);", frame));
  await caption(page, "Step 0 of 4");
  expect(await page.getByLabel("Speed").inputValue()).toBe("300");
  await page.getByLabel("far").fill("3");
  await page.keyboard.press("Enter");
  await caption(page, "Step 0 of 6");
  await press(page, "End");
  expect(await page.locator("#results").textContent()).toBe("Results: twice = 6");
  await press(page, "Use the usual values");
  await caption(page, "Step 0 of 4");
});

it("opens an exercise on its smallest failing world, and marks the wrong cells", async () => {
  const file = "fixtures/buggles/blue-thread/faulty/dead-ends-stay-blue-ts/Threader.ts";
  const folder = folderWith({ "Threader.ts": readFileSync(path.join(ROOT, file)) });
  const page = await pageFor([folder, "--assignment", "buggles-blue-thread"]);
  await press(page, "Step");
  expect(await page.locator(".current").textContent()).toContain("this.getCellColor()");
  const worlds = page.getByLabel("World");
  expect(await worlds.locator(":checked").textContent()).toContain('✗ The world "three corridors"');
  await press(page, "End");
  expect(await page.locator("#ending").textContent()).toContain(
    "(2,2): expected white, found blue",
  );
  expect(await page.getByRole("img", { name: "Expected" }).locator(".buggle").count()).toBe(1);
  expect(await yours(page).locator(".differs").count()).toBe(2);

  await worlds.selectOption("0");
  await caption(page, "Step 0");
  await press(page, "End");
  expect(await page.locator("#ending").textContent()).toBe("The world is as it should be.");
});
