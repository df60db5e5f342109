import { MOVE } from "../../../../../src/species/api/methods";
import { oddsOf } from "../../../../../src/species/checks/feedback/bias";
import { biasVerdict } from "../../../../../src/worlds/critters/checks/feedback/bias";
import { BEAR, bear } from "../animals";
import { contextFor, placeOf } from "../contexts";
import { linesOf, viewOf } from "../notation";

describe("odds in words", () => {
  it.each([
    [[1 / 2], "1 time in 2"],
    [[1 / 2, 1 / 3], "3 times in 6"],
    [[3 / 10], "3 times in 10"],
    [[5 / 11], "5 times in 11"],
    [[12 / 25], "48 times in 100"],
    [[50 / 101], "50 times in 101"],
    [[0.495], "495 times in 1,000"],
    [[0.499], "499 times in 1,000"],
    [[0.4999], "4,999 times in 10,000"],
    [[0.49997], "about 49,997 times in 100,000"],
  ])("are, for %j, %s", (chances, words) => {
    expect(oddsOf(chances)[0]).toBe(words);
  });
});

describe("the verdict on a bias", () => {
  function verdictOn(
    inputs: number[],
    {
      flag = false,
      chances = [0, 0.49, 0.51, 0],
      edition = "infect-count" as "infect-count" | "threat",
    } = {},
  ) {
    const context = contextFor(BEAR, bear, { edition }, "moves");
    return biasVerdict(
      context,
      { inputs, birth: Number(flag), chances, rule: 2, error: 0.01, wanted: new Map() },
      "They should be even",
    );
  }

  it("gives the odds of each action", () => {
    const verdict = verdictOn([viewOf("SAME")]);
    expect(verdict).toMatchObject({
      status: "failed",
      message:
        "With its own kind in front, your Bear turns left 49 times in 100 and turns right 51 times in 100. " +
        "They should be even.\nCount how many values of its random number lead to each choice.",
      diagnosis: "biased",
      at: placeOf(MOVE),
      evidence: { strength: "calculated" },
    });
    expect(linesOf(verdict.counterexample)).toEqual([
      "in front | LEFT | RIGHT",
      "SAME | 49 times in 100 | 51 times in 100 ◀",
    ]);
  });

  it("shows the flag, the moves and the sides that lead to it", () => {
    const { message, counterexample } = verdictOn(["EMPTY/OTHER", "WALL"].map(viewOf), {
      flag: true,
      chances: [0.25, 0, 0, 0.75],
    });
    expect(message).toMatch(
      /^With a wall in front on move 2, your Bear\(true\) hops 1 time in 4 and infects 3 times in 4\./,
    );
    expect(linesOf(counterexample)).toEqual([
      "move | in front | on its right | behind | on its left | HOP | INFECT",
      "1 | EMPTY | OTHER | EMPTY | EMPTY |  | ",
      "2 | WALL | EMPTY | EMPTY | EMPTY | 1 time in 4 | 3 times in 4 ◀",
    ]);
  });

  it("shows a heading or an infect count that it was born with", () => {
    const view = viewOf("WALL+3") | (1 << 8);
    expect(verdictOn([view]).counterexample?.[0].cells).toMatchObject({
      facing: "EAST",
      "infect count": "3",
    });
    expect(linesOf(verdictOn([view], { edition: "threat" }).counterexample)[0]).toBe(
      "in front | facing | LEFT | RIGHT",
    );
  });
});
