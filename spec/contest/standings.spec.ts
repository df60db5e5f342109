import type { Bout } from "../../src/contest/result";
import { finalOf } from "../../src/contest/schedule";
import { rankingOf } from "../../src/contest/standings";

/** Each entrant's count on each seed, in worlds of 100 critters. */
function bout(name: string, counts: Record<string, number[]>): Bout {
  const seats = Object.keys(counts);
  const worlds = counts[seats[0]].map((_, at) => ({
    seed: `${name === "final" ? name : "group"}-${at}`,
    seats,
    counts: seats.map((id) => counts[id][at]),
    population: 100,
  }));
  return { name, ...(name === "final" && { final: true }), worlds };
}

function rankingAfter(group: Record<string, number[]>, final: Record<string, number[]>) {
  const entries = Object.keys(group).map((id) => ({ id, files: [], unread: [], notes: [] }));
  return rankingOf(entries, [bout("group", group), bout("final", final)]);
}

it("ranks entries that died out by how long they lasted, and sends the longer-lived to a final", () => {
  const all = bout("1", { quick: [0, 0, 0], twin: [0, 0, 0], slow: [0, 0, 0], alive: [0, 0, 1] });
  const worlds = all.worlds.map((world, at) => ({
    ...world,
    lasted: [10 + at, 10 + at, 90 + at, 5],
  }));
  const entries = worlds[0].seats.map((id) => ({ id: id!, files: [], unread: [], notes: [] }));
  const ranking = rankingOf(entries, [{ ...all, worlds }]);
  expect(
    ranking.map(({ id, rank, lasted, apartFromNext }) => [id, rank, lasted, apartFromNext]),
  ).toEqual([
    ["alive", 1, undefined, false],
    ["slow", 2, 91, true],
    ["quick", 3, 11, false],
    ["twin", 3, 11, true],
  ]);
  expect(finalOf([{ ...all, worlds }], 2).seats).toEqual(["alive", "slow"]);
});

describe("groups and a final", () => {
  const final = { best: [80, 81, 82], second: [10, 11, 12] };

  it("ranks by the final, and gives everybody's survival in the groups too", () => {
    const group = { third: [19, 20, 21], second: [29, 30, 31], best: [39, 40, 41] };
    expect(rankingAfter(group, final)).toMatchObject([
      { id: "best", survival: 0.81, groupSurvival: 0.4, worlds: 6 },
      { id: "second", survival: 0.11, groupSurvival: 0.3, worlds: 6, apartFromNext: true },
      { id: "third", survival: 0.2, groupSurvival: 0.2, worlds: 3, ranks: [3, 3] },
    ]);
  });

  it("does not tell a finalist apart from its copy that missed the final", () => {
    const group = { best: [39, 40, 41], second: [24, 25, 26], copy: [24, 25, 26] };
    expect(rankingAfter(group, final).slice(1)).toMatchObject([
      { id: "second", apartFromNext: false, ranks: [2, 3] },
      { id: "copy", ranks: [2, 3] },
    ]);
  });

  it("sends a runner-up to the final before the winner of a group in which all died", () => {
    const groups = [bout("1", { dead: [0], gone: [0] }), bout("2", { first: [50], next: [30] })];
    expect(finalOf(groups, 2).seats).toEqual(["first", "next"]);
  });
});
