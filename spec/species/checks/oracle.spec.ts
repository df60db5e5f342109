import { BIRTH, COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { answerInWords } from "../../../src/species/checks/feedback/table";
import { firstMismatches, freeOracle } from "../../../src/species/checks/oracle";
import { everyMove, ruleOracle } from "../../../src/worlds/critters/checks/oracles/move-oracle";
import { EDITIONS } from "../../../src/worlds/critters/engine/edition";
import { HOP, LEFT, RIGHT } from "../../../src/worlds/critters/engine/view";
import { familyOf, METHODS } from "../../../src/worlds/critters/family/family";
import { compileRules } from "../../../src/worlds/critters/model/rule-table";
import { BEAR, lion, LION } from "../../worlds/critters/checks/animals";
import { fail, type FakeClass, played } from "../../worlds/critters/checks/fake-critter";

const answering =
  (...answers: (number | null | undefined)[]): FakeClass =>
  (run) => ({ move: () => answers[run.shared++] });
const wordsOf = (kind: FakeClass, line: string) => {
  const trace = played(kind, line);
  return Array.from(trace.answers, (_, step) =>
    answerInWords(familyOf(EDITIONS["infect-count"]), trace, step),
  );
};

describe("an answer in words", () => {
  it("is as a student would write it", () => {
    expect(wordsOf(lion, "new EMPTY color text")).toEqual(["", "HOP", "Color.RED", '"L"']);
    expect(wordsOf(answering(null, undefined), "new WALL WALL")).toEqual(["", "null", "undefined"]);
  });

  it("is blank for a question that could not be asked", () => {
    expect(wordsOf(fail, "new WALL")).toEqual(["(fails)", ""]);
  });
});

describe("the oracle of described moves", () => {
  const wrongSteps = (species: typeof LION, kind: FakeClass, line: string) =>
    ruleOracle(compileRules(species.moves)).wrongSteps(played(kind, line));

  it("follows each critter's own place in a pattern, and passes over its looks", () => {
    const line = "new WALL color WALL #2 new WALL text #1 WALL EMPTY";
    expect(wrongSteps(LION, lion, line)).toEqual([]);
    expect(wrongSteps(LION, answering(LEFT, LEFT, RIGHT, LEFT, HOP), line)).toEqual([5, 7]);
  });

  it("accepts either side of a coin, and nothing else", () => {
    const kind = answering(LEFT, RIGHT, HOP, null, undefined);
    expect(wrongSteps(BEAR, kind, "new WALL WALL WALL WALL WALL")).toEqual([3, 4, 5]);
  });

  it("does not judge a critter that was never born", () => {
    expect(wrongSteps(LION, fail, "new WALL")).toEqual([]);
  });

  it("can follow a pattern that all critters share, and that each birth starts over", () => {
    const trace = played(answering(LEFT, LEFT, LEFT), "new WALL WALL #2 new #1 WALL");
    const follows = (resetAtBirth: boolean) =>
      everyMove(trace, compileRules(LION.moves), (_, right) => right, {
        kind: "shared",
        rule: 2,
        resetAtBirth,
      });
    expect([follows(true), follows(false)]).toEqual([true, false]);
  });

  it("lists all that is allowed", () => {
    const expected = ruleOracle(compileRules(BEAR.moves)).expected(
      played(lion, "new WALL color OTHER"),
    );
    expect([...expected]).toEqual([
      [1, "LEFT or RIGHT"],
      [3, "INFECT"],
    ]);
  });
});

describe("the oracle of what the student decides", () => {
  it("faults only an answer that is missing", () => {
    const trace = played(answering(HOP, null, undefined), "new WALL WALL color WALL");
    expect(freeOracle(MOVE, METHODS).wrongSteps(trace)).toEqual([2, 4]);
    expect(freeOracle(COLOR, METHODS).wrongSteps(trace)).toEqual([]);
  });

  it("charges a failed birth to the birth alone", () => {
    const trace = played(fail, "new WALL");
    expect([BIRTH, MOVE].map((method) => freeOracle(method, METHODS).wrongSteps(trace))).toEqual([
      [0],
      [],
    ]);
  });

  it("expects anything of the right kind", () => {
    const trace = played(lion, "new WALL color text");
    expect(
      [BIRTH, MOVE, COLOR, TEXT].flatMap((method) => [
        ...freeOracle(method, METHODS).expected(trace),
      ]),
    ).toEqual([
      [0, "a new critter"],
      [1, "any action"],
      [2, "any Color"],
      [3, "any text"],
    ]);
  });
});

describe("the first mismatches", () => {
  it("are one for each trace that has any", () => {
    const [right, wrong] = [lion, answering(HOP, null, null)].map((kind) =>
      played(kind, "new WALL WALL WALL"),
    );
    expect(firstMismatches(freeOracle(MOVE, METHODS), [right, wrong])).toEqual([
      { trace: wrong, step: 2 },
    ]);
  });
});
