import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ANT_MODELS, sourcesIn } from "../../support/ant-fixtures";
import { launchBrowser } from "../../support/browser";
import { critterGrader, folderWith } from "../../support/command";
import { startWatch } from "../../support/watch";

it("plays the world that simulate plays, follows a critter, and shows a crash after a save", async () => {
  const models = sourcesIn(ANT_MODELS);
  const folder = path.join(folderWith(), "ants");
  cpSync(ANT_MODELS, folder, { recursive: true });
  const [{ url }, browser] = await Promise.all([startWatch([folder]), launchBrowser()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 860 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${url}#speed=120`);
    const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
    await press("Follow one Hippo");
    await press("Step");
    await page.getByRole("region", { name: "Followed critter" }).getByText("getMove()").waitFor();
    await press("Start");
    await page.getByText(/^Round [2-9]\d\d$/).waitFor();
    await press("Stop");
    await page.getByRole("slider", { name: "Round" }).fill("60");
    await page.getByText("Round 60", { exact: true }).waitFor();
    await press("Follow one Husky");
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });

    const { stdout } = await critterGrader([
      "simulate",
      "--assignment",
      "critters-ant",
      "--from",
      folder,
      "--rounds",
      "60",
      "--json",
    ]);
    const [alive, kills, food] = Object.values<{ mean: number }>(
      JSON.parse(stdout).results.Husky,
    ).map(({ mean }) => mean);
    const row = page.getByRole("region", { name: "Scores" }).getByRole("row", { name: /Husky/ });
    expect(await row.getByRole("cell").allTextContents()).toEqual(
      ["Husky", alive, kills, food, alive + kills + food].map(String),
    );

    writeFileSync(
      path.join(folder, "Husky.java"),
      models["Husky.java"].replace("% 7", "% (steps - steps)"),
    );
    await page.getByText("Round 0", { exact: true }).waitFor();
    // One save can start the world again more than once.
    const crash = page.getByRole("alert").filter({ hasText: "ArithmeticException" });
    for (let tries = 0; tries < 40 && !(await crash.isVisible()); tries++) {
      await page.keyboard.press("ArrowRight");
      await page.waitForTimeout(500);
    }
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      expect.stringContaining("ArithmeticException"),
    ]);
  } finally {
    await browser.close();
  }
});
