import { MOVE, TEXT } from "../../../../src/species/api/methods";
import { CheckContext } from "../../../../src/species/checks/context";
import {
  explainStopped,
  explainWrongAnswers,
} from "../../../../src/species/checks/feedback/wrong-answer";
import { firstMismatches, freeOracle } from "../../../../src/species/checks/oracle";
import { lookOracle } from "../../../../src/worlds/critters/checks/oracles/look-oracle";
import { ruleOracle } from "../../../../src/worlds/critters/checks/oracles/move-oracle";
import { HOP, LEFT } from "../../../../src/worlds/critters/engine/view";
import { METHODS } from "../../../../src/worlds/critters/family/family";
import { compileRules } from "../../../../src/worlds/critters/model/rule-table";
import {
  giantShowing,
  hunt,
  LION,
  lion,
  lionTurn,
  lionWith,
} from "../../../worlds/critters/checks/animals";
import {
  contextFor,
  hangIn,
  NOT_OVERRIDDEN,
  placeOf,
  planFor,
} from "../../../worlds/critters/checks/contexts";
import {
  fail,
  type FakeClass,
  FakeCritter,
  THROWN,
} from "../../../worlds/critters/checks/fake-critter";
import { linesOf } from "../../../worlds/critters/checks/notation";

const GUESS = { diagnosis: "guess", words: "A guess." };
const moves = () => ruleOracle(compileRules(LION.moves));

function failureOf(kind: FakeClass, line: string, oracle = moves(), diagnose?: () => typeof GUESS) {
  const context = contextFor(LION, kind, { moves: [line] }, "moves");
  return explainWrongAnswers(context, oracle, firstMismatches(oracle, context.traces), {
    diagnose,
  });
}

describe("a failure", () => {
  it("says which move was wrong, with a table, a picture and the method's line", async () => {
    const verdict = await failureOf(() => ({}), "new WALL color WALL WALL");
    expect(verdict).toEqual({
      status: "failed",
      message: "Your Lion's getMove() returned LEFT on move 3; it should return RIGHT.",
      at: placeOf(MOVE),
      counterexample: expect.anything(),
      pictures: [expect.objectContaining({ title: "What your Lion saw on that move" })],
    });
    expect(linesOf(verdict.counterexample).at(-1)).toBe("3 | WALL | LEFT | RIGHT ◀");
  });

  it.each([
    [0, "before any move"],
    [2, "after 2 moves"],
  ])("of a look after %i moves says so, and has no picture", async (age, when) => {
    const kind = giantShowing((made) => ({ text: () => (made.length < age ? "L" : "X") }));
    const oracle = lookOracle(TEXT, { look: { kind: "constant", value: "L" } });
    const verdict = await failureOf(kind, "new text WALL text WALL text", oracle, () => GUESS);
    expect(verdict).toMatchObject({
      message: `Your Lion's toString() returned "X" ${when}; it should return "L".\nA guess.`,
      diagnosis: "guess",
    });
    expect(verdict.pictures).toBeUndefined();
  });

  it("that is an exception points to where it was thrown", async () => {
    expect(
      await failureOf(
        () => ({ move: fail }),
        "new WALL",
        moves(),
        () => GUESS,
      ),
    ).toMatchObject({
      message: "Your Lion's getMove() threw an exception at Own.java:9: Oops",
      diagnosis: "throws",
      at: THROWN.at,
      counterexample: [{ wrong: true }],
    });
  });

  it.each([null, undefined])("that is %s is never given another diagnosis", async (answer) => {
    expect(
      await failureOf(
        () => ({ move: () => answer }),
        "new WALL",
        freeOracle(MOVE, METHODS),
        () => GUESS,
      ),
    ).toMatchObject({
      message: expect.stringMatching(
        `returned ${answer} on move 1; .*\nEvery way .* must return a real value`,
      ),
      diagnosis: "returns-null",
    });
  });

  it("of a random move is not put down to the other critters in its table", async () => {
    const kind: FakeClass = (run) => ({
      move: () => (run.below(1), run.shared++ === 0 ? LEFT : HOP),
    });
    const { counterexample, diagnosis } = await failureOf(kind, "new WALL #2 new WALL");
    expect([linesOf(counterexample)[0], diagnosis]).toEqual([
      expect.stringMatching(/^critter/),
      undefined,
    ]);
  });

  it("that needs two critters is put down to shared state, and counts one critter's moves", async () => {
    const kind = lionWith((_, run) => ({ move: (view) => hunt(view) ?? lionTurn(run.shared++) }));
    expect(await failureOf(kind, "new WALL WALL #2 new WALL")).toMatchObject({
      message: expect.stringMatching(
        /RIGHT on move 1; .*\nOne critter changes another.* static, or outside the class/,
      ),
      diagnosis: "shared-state",
    });
  });
});

describe("the context of the checks", () => {
  it("passes over a scenario that was not played", () => {
    const context = contextFor(LION, lion, { moves: ["new WALL"] }, "moves");
    expect(context.tracesOf([context.plan.births, ...context.plan.moves])).toEqual(context.traces);
  });

  it("takes getMove for absent only when the source lacks it and the moves are wrong", () => {
    const [missing, charged] = [{ [MOVE]: NOT_OVERRIDDEN }, [MOVE]];
    const lacks = [{ missing, charged }, { missing }, { charged }].map(
      (given) => contextFor(LION, lion, given, "moves").lacksGetMove,
    );
    expect(lacks).toEqual([true, false, false]);
  });

  it("names the species for a place when there is no source", () => {
    const context = new CheckContext(
      planFor(LION),
      new Map(),
      { underTest: new FakeCritter(lion) },
      { traces: [] },
    );
    expect(context.afterMoves(true).lacksGetMove).toBe(false);
    expect(explainStopped(context, hangIn(MOVE)).at).toEqual({ file: "Lion" });
  });

  it("does not count what is stopped after it began", () => {
    const underTest = new FakeCritter(() => ({ move: () => HOP }));
    const context = new CheckContext(planFor(LION), new Map(), { underTest }, { traces: [] });
    underTest.stops.set(MOVE, hangIn(MOVE));
    expect(context.stops.size).toBe(0);
  });
});
