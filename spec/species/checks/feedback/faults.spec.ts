import { BIRTH, COLOR, MOVE } from "../../../../src/species/api/methods";
import { faultInWords, stopVerdict } from "../../../../src/species/checks/feedback/faults";
import type { MethodStop } from "../../../../src/species/remote/critter-under-test";
import { notCompiling } from "../../../../src/worlds/critters/checks/feedback/compile-errors";
import { EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { OTHER_EDITION } from "../../../../src/worlds/critters/engine/other-edition";
import { targetOf } from "../../../../src/worlds/critters/generation/move-builder";
import { LION } from "../../../worlds/critters/checks/animals";
import { linesOf, scenarioFrom } from "../../../worlds/critters/checks/notation";

const TARGET = targetOf(LION, EDITIONS["infect-count"], "");
const at = { file: "Lion.java", line: 4 };

describe("a compile error", () => {
  const verdictOn = (...messages: string[]) =>
    notCompiling(
      TARGET,
      messages.map((message) => ({ at, message })),
    );

  it("names the edition that a missing CritterInfo method belongs to", () => {
    expect(verdictOn("method leftThreat() in CritterInfo")).toMatchObject({
      status: "failed",
      diagnosis: "other-edition",
      message: expect.stringMatching(
        /^Lion does not compile.*\nleftThreat\(\) belongs to the threat edition .* uses infect-count; .* add --edition threat.$/s,
      ),
    });
    expect(verdictOn("getBackDirection() in CritterInfo").message).toContain(
      "--edition neighbor-direction",
    );
  });

  it.each([
    "method leftThreat() in Lion",
    "method getInfectCount() in CritterInfo",
    "symbol: class Actions",
  ])("adds nothing to %s", (message) => {
    expect(verdictOn(message)).toMatchObject({
      diagnosis: "compile-error",
      message: `Lion does not compile.\nLion.java:4: ${message}`,
    });
  });

  it("asks about extends Critter when Action is unknown", () => {
    expect(verdictOn("';' expected", "symbol:   class Action")).toMatchObject({
      diagnosis: "compile-error",
      message: expect.stringMatching(/^Lion does not compile.*"extends Critter"\?$/s),
    });
  });
});

describe("an exception", () => {
  const wordsFor = (method: number, detail: string) =>
    faultInWords(TARGET, method, { kind: "thrown", detail });

  it("is put down to the method that threw it", () => {
    expect(wordsFor(BIRTH, "Oops").message).toBe("Creating a Lion threw an exception: Oops");
    expect(wordsFor(COLOR, "no frontThreat()")).toEqual({
      message: "Your Lion's getColor() threw an exception: no frontThreat()",
      diagnosis: "throws",
    });
  });

  it("from a method of another edition names that edition", () => {
    expect(wordsFor(MOVE, `${OTHER_EDITION} frontThreat()`)).toEqual({
      message: expect.stringMatching(/^Your Lion's getMove\(\) threw .*\n.*--edition threat.$/),
      diagnosis: "other-edition",
    });
  });
});

describe("a stopped method", () => {
  const scenario = scenarioFrom("new #2 new WALL color #1 SAME #2 OTHER EMPTY");
  const hang: MethodStop = { reason: "hang", method: MOVE, batch: 0, step: 5, scenario };

  it("that hangs on a move is shown with that critter's moves so far", () => {
    const verdict = stopVerdict(TARGET, hang, at);
    expect(verdict).toMatchObject({ status: "failed", diagnosis: "hangs", at });
    expect(linesOf(verdict.counterexample)).toEqual([
      "move | in front | your Lion",
      "1 | WALL | (returns)",
      "2 | OTHER | (never returns) ◀",
    ]);
  });

  it.each([
    [{ reason: "slow" }, "too-slow"],
    [{ method: COLOR, step: 3 }, "hangs"],
    [{ scenario: undefined }, "hangs"],
  ] as const)("has no table when it differs from that by %j", (change, diagnosis) => {
    expect(stopVerdict(TARGET, { ...hang, ...change }, at)).toEqual({
      status: "failed",
      message: expect.stringContaining("(Lion.java:4)"),
      diagnosis,
      at,
    });
  });
});
