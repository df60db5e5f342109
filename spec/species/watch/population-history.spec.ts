import { PopulationHistory } from "../../../src/species/watch/population-history";

describe("a census", () => {
  it("covers 100,000 rounds evenly in at most 400 samples", () => {
    const census = new PopulationHistory();
    for (let round = 0; round <= 100_000; round++) census.add(round, [round]);
    const every256th = Array.from({ length: 391 }, (_, index) => 256 * index);
    expect(census.samples).toEqual(every256th.map((round) => ({ round, counts: [round] })));
  });

  it("ignores rounds that are played again", () => {
    const census = new PopulationHistory();
    for (const round of [0, 1, 2, 0, 1, 2, 3]) census.add(round, []);
    expect(census.samples.map(({ round }) => round)).toEqual([0, 1, 2, 3]);
  });
});
