import { Inquiry } from "../../../../src/worlds/critters/checks/inquiry";
import {
  firstMismatches,
  freeOracle,
  ruleOracle,
} from "../../../../src/worlds/critters/checks/oracle";
import { lookOracle } from "../../../../src/worlds/critters/checks/look-oracle";
import { HOP, LEFT } from "../../../../src/worlds/critters/engine/view";
import { COLOR, MOVE, TEXT } from "../../../../src/worlds/critters/protocol/scenario";
import { compileRules } from "../../../../src/worlds/critters/model/rule-table";
import { giantShowing, hunt, LION, lion, lionTurn, lionWith } from "./animals";
import { hangIn, inquiryInto, NOT_OVERRIDDEN, placeOf, planFor } from "./inquiries";
import { linesOf } from "./notation";
import { fail, type Kind, StandIn, THROWN } from "./stand-in";

const GUESS = { diagnosis: "guess", words: "A guess." };
const moves = () => ruleOracle(compileRules(LION.moves));

function failureOf(kind: Kind, line: string, judge = moves(), diagnose?: () => typeof GUESS) {
  const inquiry = inquiryInto(LION, kind, { moves: [line] }, "moves");
  return inquiry.failure(judge, firstMismatches(judge, inquiry.all), diagnose);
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
    const judge = lookOracle(TEXT, { look: { kind: "constant", value: "L" } });
    const verdict = await failureOf(kind, "new text WALL text WALL text", judge, () => GUESS);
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
        freeOracle(MOVE),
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
    const kind: Kind = (run) => ({ move: () => (run.below(1), run.shared++ === 0 ? LEFT : HOP) });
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

describe("an inquiry", () => {
  it("passes over a scenario that was not played", () => {
    const inquiry = inquiryInto(LION, lion, { moves: ["new WALL"] }, "moves");
    expect(inquiry.tracesOf([inquiry.plan.births, ...inquiry.plan.moves])).toEqual(inquiry.all);
  });

  it("takes a method for absent only when the source lacks it and that has been charged", () => {
    const missing = { [MOVE]: NOT_OVERRIDDEN, [COLOR]: NOT_OVERRIDDEN };
    const inquiry = inquiryInto(LION, lion, { missing, charged: [MOVE, TEXT] }, "moves");
    expect([MOVE, COLOR, TEXT].map((ask) => inquiry.neverOverrides(ask))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("names the species for a place when there is no source", () => {
    const inquiry = new Inquiry(planFor(LION), new StandIn(lion), new Map(), () => undefined);
    inquiry.charged.add(MOVE);
    expect(inquiry.neverOverrides(MOVE)).toBe(false);
    expect(inquiry.stopVerdict(hangIn(MOVE)).at).toEqual({ file: "Lion" });
  });

  it("does not count what is stopped after it began", () => {
    const underTest = new StandIn(() => ({ move: () => HOP }));
    const inquiry = new Inquiry(planFor(LION), underTest, new Map(), () => undefined);
    underTest.stops.set(MOVE, hangIn(MOVE));
    expect(inquiry.stops.size).toBe(0);
  });
});
