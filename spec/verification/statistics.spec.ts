import { isUneven, MAIN_THRESHOLD } from "../../src/verification/statistics";

/** The exact chance that this many draws at these odds are called uneven. */
function chanceOfAlarm(draws: number, odds: number) {
  let logChance = draws * Math.log(1 - odds);
  let alarm = 0;
  for (let hits = 0; hits <= draws; hits++) {
    if (isUneven([hits, draws - hits], [1, 1], MAIN_THRESHOLD)) alarm += Math.exp(logChance);
    logChance += Math.log(((draws - hits) / (hits + 1)) * (odds / (1 - odds)));
  }
  return alarm;
}

describe("the test of odds", () => {
  it.each([10, 200, 600, 12_000])(
    "fails a fair coin less than once in 10^8 runs of %i draws",
    (draws) => {
      expect(chanceOfAlarm(draws, 1 / 2)).toBeLessThan(1e-8);
    },
  );

  it("misses odds of 5/11 less than once in ten thousand runs of 12,000 draws", () => {
    expect(1 - chanceOfAlarm(12_000, 5 / 11)).toBeLessThan(1e-4);
  });
});
