import { cpSync } from "node:fs";
import path from "node:path";
import { launchBrowser } from "../../../support/browser";
import { critterGrader, folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";
import { startWatch } from "../../../support/watch";

it("goes from init and one faulty Lion to that Lion's wrong moves, and to none after the fix", async () => {
  const cwd = folderWith();
  await critterGrader(["init"], { cwd });
  const [browser, watch] = await Promise.all([launchBrowser(), startWatch([], { cwd })]);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
    const saveLion = (sample: string) =>
      cpSync(
        path.join(ROOT, "student-submissions", sample, "Lion.java"),
        path.join(cwd, "Lion.java"),
      );
    const round = async () => Number((await page.locator(".round").innerText()).replace(/\D/g, ""));

    await page.goto(watch.url);
    await page
      .getByText("Bear, Lion and Tiger are still the starter's, so the standard animals play")
      .waitFor();
    expect(await page.getByRole("button", { name: "Next wrong move" }).isDisabled()).toBe(true);

    saveLion("lion-restarts-after-hop");
    await page.getByText("Bear and Tiger are still the starter's").waitFor();
    await page.getByLabel("Wrong moves of").selectOption("Lion");
    for (let before = 0, found = 0; found < 2; found++, before = await round()) {
      await press("Next wrong move");
      await page.getByText(`Round ${before}`, { exact: true }).waitFor({ state: "detached" });
      expect(await round()).toBeGreaterThan(before);
      const cells = await page.locator(".wrong").first().locator("td").allTextContents();
      expect(cells).toEqual([`${await round()}`, expect.any(String), "LEFT", "RIGHT ◀"]);
      expect(await page.getByLabel("Followed critter").innerText()).toMatch(/^Lion at/);
    }

    saveLion("all-correct-java");
    await page.getByText("Round 0", { exact: true }).waitFor();
    await press("Next wrong move");
    await page.getByText("No wrong move by Lion up to round 1,000.").waitFor();
  } finally {
    await browser.close();
  }
});
