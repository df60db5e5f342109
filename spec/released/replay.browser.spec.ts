import { readFileSync } from "node:fs";
import path from "node:path";
import { launchBrowser } from "../support/browser";
import { jsonIn, releasedFiles, succeeds } from "./released";

// A saved replay carries its own player, so only its data can be held against a later version.
it("plays a released replay's data to the end in today's player", async () => {
  const folder = releasedFiles();
  await succeeds("contest class --rounds 1 --replay other --seats correct-java", folder);
  const data = JSON.stringify(jsonIn(folder, "replay-data.json"));
  const html = readFileSync(path.join(folder, "reports/contest-replay.html"), "utf8");
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setContent(html.replace(/(?<=id="data">).*?(?=<\/script>)/, () => data));
    await page.getByLabel("Round", { exact: true }).fill("20");
    await page.locator(".round", { hasText: "20" }).waitFor();
    const counts = (await page.locator(".count").allTextContents()).map(Number);
    const [world] = jsonIn(folder, "contest.json").bouts[0].worlds;
    expect(counts.reduce((sum, count) => sum + count)).toBe(world.population);
    expect(await page.locator(".counts tr", { hasText: "correct-java" }).innerText()).toMatch(
      new RegExp(`\\b${world.counts[0]}\\b`),
    );
  } finally {
    await browser.close();
  }
});
