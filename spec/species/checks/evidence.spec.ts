import { COLOR, MOVE } from "../../../src/species/api/methods";
import { evidenceFor } from "../../../src/species/checks/evidence";
import { observed } from "../../../src/species/checks/observation";
import type { Coverage, LookCoverage } from "../../../src/species/model-check/coverage";
import type { EditionName } from "../../../src/worlds/critters/engine/edition";
import { HUSKY, LION, lion } from "../../worlds/critters/checks/animals";
import { contextFor, PROOF } from "../../worlds/critters/checks/contexts";

function strengthOf(
  found: Partial<Coverage> | undefined,
  edition: EditionName = "infect-count",
  unsteady?: number,
) {
  const coverage = found && { ...PROOF, ...found };
  const moves = ["new WALL color WALL", "new EMPTY"];
  const context = contextFor(LION, lion, { moves, coverage, edition }, "moves");
  const symptoms = unsteady ? observed("wrong-with-getter-calls", unsteady).symptoms : [];
  return evidenceFor("moves", context, [], symptoms);
}

const SAMPLED = { strength: "sampled", cases: 3 };
const obstacle = "a long memory";

describe("the strength of passed moves", () => {
  it("is a proof when the states close", () => {
    expect(strengthOf({})).toEqual({
      strength: "proved",
      summary: "Its moves are proved for every sequence of views, at any infect count (4 states).",
      states: 4,
      infectCounts: "all",
    });
    expect(strengthOf({}, "threat")).toEqual({
      strength: "proved",
      summary: "Its moves are proved for every sequence of views (4 states).",
      states: 4,
    });
  });

  it("names the counts that a proof leaves out", () => {
    expect(strengthOf({ topCount: 31 })).toMatchObject({
      summary: expect.stringMatching(
        /at infect counts from 0 to 31 \(4 states\). Higher counts were sampled.$/,
      ),
      infectCounts: { from: 0, to: 31 },
    });
  });

  it("is no proof for a critter that was explored alone", () => {
    expect(strengthOf({ alone: true }, "threat")).toEqual({
      strength: "explored",
      summary:
        "Every sequence of views was tried on one Lion alone. Several together were sampled, because they share state that changes.",
      alone: true,
    });
  });

  it("claims of a free species only that it answers", () => {
    const context = contextFor(HUSKY, lion, { coverage: PROOF }, "moves");
    expect(evidenceFor("moves", context, [], []).summary).toMatch(
      /^It is proved to give an action .* without opposite walls/,
    );
  });

  it("does not say that critters share state when it could only not be read", () => {
    expect(strengthOf({ depth: 6, alone: true, obstacle }).summary).toMatch(
      /one Lion alone.* a long memory\.$/,
    );
  });

  it("gives the depth when the states do not close", () => {
    expect(strengthOf({ depth: 2, obstacle }, "threat")).toEqual({
      strength: "explored",
      summary:
        "Every sequence of up to 2 views was tried on it. The rest was sampled, because it has a long memory.",
      depth: 2,
    });
  });

  it("is a sample when exploring got nowhere, or met a fault that no scenario showed", () => {
    const summary = "Its moves were sampled, because it has a long memory.";
    const witnesses = [{ birth: 0, inputs: [0], chance: 1 }];
    expect(strengthOf(undefined)).toEqual(SAMPLED);
    expect(strengthOf({ depth: 1, obstacle })).toEqual({ ...SAMPLED, summary });
    expect(strengthOf({ depth: 5, obstacle, witnesses })).toEqual({
      ...SAMPLED,
      summary: expect.stringContaining("playing did not bear out"),
    });
  });

  it("is no proof when some draws had too many values to try", () => {
    expect(strengthOf({ probed: true })).toEqual({
      strength: "explored",
      infectCounts: "all",
      summary:
        "Every sequence of views was tried on it, at any infect count. " +
        "Its random numbers were tried at many values each, but not at every one.",
    });
  });

  it("is a sample when the moves, and not just a look, depend on the asking", () => {
    expect(strengthOf({}, "threat", MOVE)).toEqual(SAMPLED);
    expect(strengthOf({}, "threat", COLOR).strength).toBe("proved");
  });
});

describe("the strength of a passed look", () => {
  it.each([
    [
      { provedDepth: Infinity, fair: true },
      { strength: "proved", states: 4 },
    ],
    [{ provedDepth: Infinity, fair: false }, { strength: "explored" }],
    [{ provedDepth: 9 }, { strength: "explored", depth: 9 }],
    [{ provedDepth: 0 }, { strength: "sampled", cases: 1 }],
  ])("is, after exploring that found %j, %j", (found, evidence) => {
    const looks = new Map([[COLOR, found as LookCoverage] as const]);
    const given = { moves: ["new color text"], coverage: { ...PROOF, looks } };
    expect(evidenceFor("color", contextFor(LION, lion, given, "moves"), [], [])).toEqual(evidence);
  });
});
