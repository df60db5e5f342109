import { Stream } from "../../../../src/chance";
import { chargedUnder, passed } from "../../../../src/grading/verdict";
import { MOVE } from "../../../../src/species/api/methods";
import { observeFairness } from "../../../../src/worlds/critters/checks/fairness";
import { HOP, LEFT, neighborAt, RIGHT, SAME } from "../../../../src/worlds/critters/engine/view";
import type { Described } from "../../../../src/worlds/critters/model/description";
import { BEAR, bear, bearWith, hunt, HUNTING } from "./animals";
import { contextFor, type Given, NOT_OVERRIDDEN, placeOf, PROOF, verdictFrom } from "./contexts";
import type { FakeClass, Run } from "./fake-critter";
import { linesOf } from "./notation";

const LEANING: Described = {
  ...BEAR,
  moves: [...HUNTING, { ...BEAR.moves[2], weights: [3, 1] }],
};
const FAIR = { status: "passed", evidence: expect.anything() };

const verdictOn = (kind: FakeClass, given?: Given, species = BEAR) =>
  verdictFrom(
    "fairness",
    species,
    observeFairness(contextFor(species, kind, given, "fairness"), species),
    given?.charged,
  );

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
  it("passes a fair coin", async () => {
    expect(await verdictOn(bear)).toEqual({
      status: "passed",
      evidence: {
        strength: "sampled",
        cases: 25_200,
        summary: expect.stringContaining("so 25,200 draws were counted"),
      },
    });
  });

  it("passes a fixed seed in a field, with a note", async () => {
    const kind = bearWith((run) => {
      const own = run.seeded();
      return () => own.below(2);
    });
    expect(await verdictOn(kind)).toMatchObject(
      passed(expect.stringContaining("Leave the seed out")),
    );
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
  ])("diagnoses %s: %s", async (diagnosis, words, kind) => {
    expect(await verdictOn(kind)).toMatchObject({
      status: "failed",
      diagnosis,
      message: expect.stringContaining(words),
      at: placeOf(MOVE),
    });
  });

  it.each([
    ["a generator of its own making", () => new Stream("own")],
    ["a fixed seed, beside other uses of chance", (run: Run) => (run.below(1), run.seeded())],
  ])("lets all newborns start alike when each has %s", async (_, chanceOf) => {
    const kind = bearWith((run) => {
      const own = chanceOf(run);
      return () => own.below(2);
    });
    expect((await verdictOn(kind)).status).toBe("passed");
  });

  it("does not take one fixed turn in a life for a generator", async () => {
    const kind: FakeClass = () => {
      let moves = 0;
      return { move: () => (moves++ === 0 ? LEFT : HOP) };
    };
    expect((await verdictOn(kind, { charged: [MOVE] })).message).toContain(
      "Its first choice should be as random",
    );
  });

  it("does not blame a seed that is itself drawn by chance", async () => {
    expect((await verdictOn(choosing((run) => (run.seeded(), run.below(3) === 0)))).diagnosis).toBe(
      "biased",
    );
  });

  it("shows the first choices when they speak for themselves", async () => {
    const { message, counterexample } = await verdictOn(choosing((_, made) => made.length % 2));
    expect(message).toMatch(
      /^With a wall in front, your Bear chose LEFT [\d,]+ times and RIGHT [\d,]+ times. LEFT and RIGHT should be equally likely.\n/,
    );
    expect(linesOf(counterexample).slice(0, 3)).toEqual([
      "move | in front | your Bear",
      "1 | WALL | LEFT",
      "2 | WALL | RIGHT",
    ]);
    expect(counterexample).toHaveLength(8);
    expect((await verdictOn(choosing(() => 0))).counterexample).toHaveLength(8);
  });

  it("otherwise shows the counts, and the circumstance", async () => {
    const { message, counterexample } = await verdictOn(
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

  it("holds a critter to the weights of the description", async () => {
    expect(
      await verdictOn(
        choosing((run) => run.below(4) === 0),
        {},
        LEANING,
      ),
    ).toEqual(FAIR);
    expect((await verdictOn(bear, {}, LEANING)).message).toContain(
      "The odds should be LEFT 3 in 4 and RIGHT 1 in 4.",
    );
  });
});

describe("fairness after wrong moves", () => {
  const charged = { charged: [MOVE] };
  const among =
    (...actions: number[]): FakeClass =>
    (run) => ({ move: (view) => hunt(view) ?? actions[run.below(actions.length)] });

  it("is not judged when getMove was stopped, is missing, or never turns", async () => {
    const excused = chargedUnder("Bear/moves");
    expect(await verdictOn(bear, { stopped: [MOVE] })).toEqual(excused);
    expect(
      await verdictOn(() => ({}), { ...charged, missing: { [MOVE]: NOT_OVERRIDDEN } }),
    ).toEqual(excused);
    expect(await verdictOn(among(HOP), charged)).toEqual(excused);
  });

  it("passes with no note when the turns are fair", async () => {
    expect(await verdictOn(among(LEFT, RIGHT, HOP), charged)).toEqual(FAIR);
  });

  it("weighs the wrong answers by the description's odds", async () => {
    expect(await verdictOn(among(LEFT, LEFT, RIGHT, HOP), charged, LEANING)).toEqual(
      chargedUnder("Bear/moves"),
    );
    expect(
      (await verdictOn(among(LEFT, LEFT, RIGHT, RIGHT, HOP), charged, LEANING)).diagnosis,
    ).toBe("biased");
  });

  it("is excused a bias only when the wrong answers would even it out", async () => {
    expect(await verdictOn(among(LEFT, LEFT, RIGHT, HOP), charged)).toEqual(
      chargedUnder("Bear/moves"),
    );
    expect((await verdictOn(among(LEFT, LEFT, RIGHT, HOP))).diagnosis).toBe("biased");
    expect((await verdictOn(among(LEFT, LEFT, LEFT, RIGHT, HOP), charged)).diagnosis).toBe(
      "biased",
    );
    expect((await verdictOn(among(LEFT, HOP), charged)).diagnosis).toBe("one-sided");
  });
});

describe("fairness whose odds were worked out", () => {
  const bias = {
    birth: 0,
    inputs: [0b01010100],
    rule: 2,
    chances: [0, 0.49, 0.51, 0],
    error: 0.01,
  };
  const biased = { coverage: { ...PROOF, bias } };

  it("passes with no draws when they are right", async () => {
    const context = contextFor(BEAR, bear, { coverage: { ...PROOF, fair: true } }, "moves");
    expect(await verdictFrom("fairness", BEAR, observeFairness(context, BEAR))).toEqual({
      status: "passed",
      evidence: { strength: "calculated", summary: expect.stringContaining("worked out") },
    });
  });

  it("says so when they were found by probing", async () => {
    const probed = { coverage: { ...PROOF, fair: true, probed: true } };
    expect((await verdictOn(bear, probed)).evidence).toMatchObject({
      strength: "calculated",
      summary: expect.stringContaining("from many values"),
    });
  });

  it("fails with the exact odds, whether or not the draws show them", async () => {
    for (const kind of [bear, choosing((run) => run.below(3) === 0)])
      expect((await verdictOn(kind, biased)).message).toContain(
        "51 times in 100. LEFT and RIGHT should be equally likely.",
      );
  });

  it("gives way to a more telling fault in the draws", async () => {
    expect(
      await verdictOn(
        choosing(() => 0),
        biased,
      ),
    ).toMatchObject({ diagnosis: "one-sided", evidence: { strength: "sampled" } });
  });
});

describe("a critter that always makes the same random choice", () => {
  const symptomsOf = async (kind: FakeClass) =>
    (await observeFairness(contextFor(BEAR, kind, {}, "fairness"), BEAR)).symptoms;
  const drawingInGetter =
    (first: (run: Run) => number): FakeClass =>
    (run) => {
      let coin = first(run);
      return {
        move: (view) => hunt(view) ?? (coin ? RIGHT : LEFT),
        color: () => (coin = run.below(2)),
      };
    };

  it.each([
    ["one-sided", () => 0],
    ["chosen once", (run: Run) => run.below(2)],
  ])("is unsteady, and not %s, when it tosses its coin in a getter", async (_, first) => {
    const [symptom] = await symptomsOf(drawingInGetter(first));
    expect(symptom.kind).toBe("unfair-without-getter-calls");
    expect(await symptom.explain()).toMatchObject({
      status: "failed",
      message: expect.stringMatching(
        /^Your Bear makes the same choice every time, unless its getters are called .*\nThe display/,
      ),
      diagnosis: "getter-changes-state",
    });
  });

  it("is only unfair when getter calls make no difference, or it is merely biased", async () => {
    const biased: FakeClass = (run) => {
      let coin: number | undefined;
      const move = (view: number) => hunt(view) ?? ((coin ?? run.below(3)) ? RIGHT : LEFT);
      return { move, color: () => (coin = run.below(2)) };
    };
    expect(await symptomsOf(bearWith(() => () => true))).toMatchObject([{ kind: "unfair" }]);
    expect(await symptomsOf(biased)).toMatchObject([{ kind: "unfair" }]);
  });
});
