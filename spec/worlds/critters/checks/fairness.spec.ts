import { Stream } from "../../../../src/chance";
import { chargedUnder, passed } from "../../../../src/grading/verdict";
import { judgeFairness } from "../../../../src/worlds/critters/checks/fairness";
import { HOP, LEFT, neighborAt, RIGHT, SAME } from "../../../../src/worlds/critters/engine/view";
import { MOVE } from "../../../../src/worlds/critters/protocol/scenario";
import type { Described } from "../../../../src/worlds/critters/model/description";
import { BEAR, bear, bearWith, hunt, HUNTING } from "./animals";
import { type Circumstances, inquiryInto, NOT_OVERRIDDEN, placeOf, PROOF } from "./inquiries";
import { linesOf } from "./notation";
import type { Kind, Run } from "./stand-in";

const LEANING: Described = {
  ...BEAR,
  moves: [...HUNTING, { ...BEAR.moves[2], weights: [3, 1] }],
};
const FAIR = { status: "passed", evidence: expect.anything() };

const verdictOn = (kind: Kind, circumstances?: Circumstances, species = BEAR) =>
  judgeFairness(inquiryInto(species, kind, circumstances, "fairness"), species);

/** `choose` is given the choices so far, and gives 0 for LEFT or 1 for RIGHT. */
const choosing = (choose: (run: Run, made: number[], view: number) => number | boolean) =>
  bearWith((run) => {
    const made: number[] = [];
    return (view) => (made[made.length] = Number(choose(run, made, view)));
  });

/** At a wall, it reads from a list of 11,000 fair draws, round and round. */
const fromList = bearWith((run) => {
  const list: number[] = [];
  let read = 0;
  return (view) =>
    neighborAt(view, 0) === SAME ? run.below(2) : (list[read++ % 11_000] ??= run.below(2));
});

describe("the fairness check", () => {
  it("passes a fair coin", () => {
    expect(verdictOn(bear)).toEqual({
      status: "passed",
      evidence: {
        strength: "sampled",
        cases: 25_200,
        summary: expect.stringContaining("so 25,200 draws were counted"),
      },
    });
  });

  it("passes a fixed seed in a field, with a note", () => {
    const kind = bearWith((run) => {
      const own = run.seeded();
      return () => own.below(2);
    });
    expect(verdictOn(kind)).toMatchObject(passed(expect.stringContaining("Leave the seed out")));
  });

  it.each([
    ["reseeded", "fixed seed on every move", choosing((run) => run.seeded().below(2))],
    ["one-sided", "always makes the same choice", choosing((run) => run.below(1))],
    [
      "chosen-once",
      "chooses once and keeps to it",
      choosing((run, made) => made[0] ?? run.below(2)),
    ],
    ["alternates", "takes turns instead of choosing", choosing((_, made) => made.length % 2)],
    [
      "not-random",
      "depends on what is around it",
      choosing((run, _, view) => neighborAt(view, 2) === SAME || run.below(2)),
    ],
    [
      "not-independent",
      "depends on what it did before",
      choosing((run, made) =>
        made.length > 0 && run.below(2) ? made[made.length - 1] : run.below(2),
      ),
    ],
    ["not-independent", "come round again", fromList],
    ["biased", "Count how many values", choosing((run) => run.below(3) === 0)],
    [
      "biased",
      "on its very first move, your Bear chose LEFT 200 times and RIGHT 0 times",
      choosing((run, made) => made.length > 0 && run.below(2)),
    ],
  ])("diagnoses %s: %s", (diagnosis, words, kind) => {
    expect(verdictOn(kind)).toMatchObject({
      status: "failed",
      diagnosis,
      message: expect.stringContaining(words),
      at: placeOf(MOVE),
    });
  });

  it.each([
    ["a generator of its own making", () => new Stream("own")],
    ["a fixed seed, beside other uses of chance", (run: Run) => (run.below(1), run.seeded())],
  ])("lets all newborns start alike when each has %s", (_, chanceOf) => {
    const kind = bearWith((run) => {
      const own = chanceOf(run);
      return () => own.below(2);
    });
    expect(verdictOn(kind).status).toBe("passed");
  });

  it("does not take one fixed turn in a life for a generator", () => {
    const kind: Kind = () => {
      let moves = 0;
      return { move: () => (moves++ === 0 ? LEFT : HOP) };
    };
    expect(verdictOn(kind, { charged: [MOVE] }).message).toContain(
      "Its first choice should be as random",
    );
  });

  it("does not blame a seed that is itself drawn by chance", () => {
    expect(verdictOn(choosing((run) => (run.seeded(), run.below(3) === 0))).diagnosis).toBe(
      "biased",
    );
  });

  it("shows the first choices when they speak for themselves", () => {
    const { message, counterexample } = verdictOn(choosing((_, made) => made.length % 2));
    expect(message).toMatch(
      /^With a wall in front, your Bear chose LEFT [\d,]+ times and RIGHT [\d,]+ times. LEFT and RIGHT should be equally likely.\n/,
    );
    expect(linesOf(counterexample).slice(0, 3)).toEqual([
      "move | in front | your Bear",
      "1 | WALL | LEFT",
      "2 | WALL | RIGHT",
    ]);
    expect(counterexample).toHaveLength(8);
    expect(verdictOn(choosing(() => 0)).counterexample).toHaveLength(8);
  });

  it("otherwise shows the counts, and the circumstance", () => {
    const { message, counterexample } = verdictOn(
      choosing((run, _, view) => neighborAt(view, 2) === SAME || run.below(2)),
    );
    expect(message).toMatch(
      /^With a wall in front, with its own kind behind, your Bear chose LEFT 0 times/,
    );
    expect(linesOf(counterexample)).toEqual([
      "in front | LEFT | RIGHT",
      expect.stringMatching(/^WALL \| 0 \| [\d,]+ ◀$/),
    ]);
  });

  it("holds a critter to the weights of the description", () => {
    expect(
      verdictOn(
        choosing((run) => run.below(4) === 0),
        {},
        LEANING,
      ),
    ).toEqual(FAIR);
    expect(verdictOn(bear, {}, LEANING).message).toContain(
      "The odds should be LEFT 3 in 4 and RIGHT 1 in 4.",
    );
  });
});

describe("fairness after wrong moves", () => {
  const charged = { charged: [MOVE] };
  const among =
    (...actions: number[]): Kind =>
    (run) => ({ move: (view) => hunt(view) ?? actions[run.below(actions.length)] });

  it("is not judged when getMove was stopped, is missing, or never turns", () => {
    const excused = chargedUnder("Bear/moves");
    expect(verdictOn(bear, { stopped: [MOVE] })).toEqual(excused);
    expect(verdictOn(() => ({}), { ...charged, missing: { [MOVE]: NOT_OVERRIDDEN } })).toEqual(
      excused,
    );
    expect(verdictOn(among(HOP), charged)).toEqual(excused);
  });

  it("passes with no note when the turns are fair", () => {
    expect(verdictOn(among(LEFT, RIGHT, HOP), charged)).toEqual(FAIR);
  });

  it("weighs the wrong answers by the description's odds", () => {
    expect(verdictOn(among(LEFT, LEFT, RIGHT, HOP), charged, LEANING)).toEqual(
      chargedUnder("Bear/moves"),
    );
    expect(verdictOn(among(LEFT, LEFT, RIGHT, RIGHT, HOP), charged, LEANING).diagnosis).toBe(
      "biased",
    );
  });

  it("is excused a bias only when the wrong answers would even it out", () => {
    expect(verdictOn(among(LEFT, LEFT, RIGHT, HOP), charged)).toEqual(chargedUnder("Bear/moves"));
    expect(verdictOn(among(LEFT, LEFT, RIGHT, HOP)).diagnosis).toBe("biased");
    expect(verdictOn(among(LEFT, LEFT, LEFT, RIGHT, HOP), charged).diagnosis).toBe("biased");
    expect(verdictOn(among(LEFT, HOP), charged).diagnosis).toBe("one-sided");
  });
});

describe("fairness whose odds were worked out", () => {
  const bias = {
    flag: false,
    views: [0b01010100],
    rule: 2,
    chances: [0, 0.49, 0.51, 0],
    error: 0.01,
  };
  const biased = { exploration: { ...PROOF, bias } };

  it("passes with no draws when they are right", () => {
    const inquiry = inquiryInto(BEAR, bear, { exploration: { ...PROOF, fair: true } }, "moves");
    expect(judgeFairness(inquiry, BEAR)).toEqual({
      status: "passed",
      evidence: { strength: "calculated", summary: expect.stringContaining("worked out") },
    });
  });

  it("also counts draws when they were found by probing", () => {
    const probed = { exploration: { ...PROOF, fair: true, probed: true } };
    expect(verdictOn(bear, probed).evidence).toMatchObject({
      strength: "calculated",
      summary: expect.stringContaining("25,200 draws agreed"),
    });
    expect(
      verdictOn(
        choosing(() => 0),
        probed,
      ).status,
    ).toBe("failed");
  });

  it("fails with the exact odds, whether or not the draws show them", () => {
    for (const kind of [bear, choosing((run) => run.below(3) === 0)])
      expect(verdictOn(kind, biased).message).toContain(
        "51 times in 100. LEFT and RIGHT should be equally likely.",
      );
  });

  it("gives way to a more telling fault in the draws", () => {
    expect(
      verdictOn(
        choosing(() => 0),
        biased,
      ),
    ).toMatchObject({ diagnosis: "one-sided", evidence: { strength: "sampled" } });
  });
});
