import fc from "fast-check";
import { z } from "zod";
import { firstMismatches } from "../../../../src/species/checks/oracle";
import { FIELDS } from "../../../../src/worlds/critters/assignment/fields";
import { settingsOf } from "../../../../src/worlds/critters/assignment/settings";
import { ruleOracle } from "../../../../src/worlds/critters/checks/oracles/move-oracle";
import { lastActionIn } from "../../../../src/worlds/critters/engine/action-set";
import {
  EDITION_NAMES,
  type EditionName,
  EDITIONS,
} from "../../../../src/worlds/critters/engine/edition";
import { FIRST_OWN_STATE, OwnStates } from "../../../../src/worlds/critters/engine/own-state";
import { facing } from "../../../../src/worlds/critters/engine/view";
import { generateTests, type TestPlan } from "../../../../src/worlds/critters/generation/test-plan";
import type { Described } from "../../../../src/worlds/critters/model/description";
import { lookMutants } from "../../../../src/worlds/critters/model/look-mutants";
import { moveMutants } from "../../../../src/worlds/critters/model/move-mutants";
import { ReferenceModel } from "../../../../src/worlds/critters/model/reference-model";
import { compileRules } from "../../../../src/worlds/critters/model/rule-table";
import {
  differenceOf,
  lookDiffers,
  type Moves,
} from "../../../../src/worlds/critters/validation/equivalence";
import {
  type Implementation,
  ModelCritter,
  referenceOf,
} from "../../../../src/worlds/critters/validation/model-critter";
import { description, rule } from "./descriptions";

const DEPTH = 5;
const RUNS = Number(process.env.PROPERTY_RUNS ?? 3);

function planFor(fields: object, edition: EditionName, infectionKnown = "either") {
  const file = z
    .object(FIELDS)
    .parse({ edition, readings: { infectionKnown }, species: { Fox: fields } });
  const settings = settingsOf(file, {});
  return generateTests(settings, settings.species[0], "property") as TestPlan & {
    species: Described;
  };
}

async function failures(plan: TestPlan, mutant: Implementation) {
  const verdicts = await new ModelCritter(mutant, plan).judge(plan);
  return [...verdicts].filter(([, { status }]) => status !== "passed").map(([aspect]) => aspect);
}

/** By brute force: some run of things in front, with no luck in it, forces a wrong move. */
function differsWithinDepth(
  { moves }: Described,
  { rules, patternFault }: Moves,
  edition: EditionName,
) {
  const right = new ReferenceModel(compileRules(moves), 1);
  const changed = new ReferenceModel(compileRules(rules), 1, patternFault);
  const ownStates = OwnStates.exact(EDITIONS[edition]);
  for (let code = 0; code < 4 ** DEPTH; code++) {
    [right, changed].forEach((reference) => reference.born(0));
    let ownState = FIRST_OWN_STATE;
    for (let move = 0; move < DEPTH; move++) {
      const view = facing((code >> (2 * move)) & 3) | ownState;
      const given = changed.next(0, view);
      if ((given & right.next(0, view)) === 0) return true;
      if (given & (given - 1)) break;
      ownState = ownStates.after(view, lastActionIn(given));
    }
  }
  return false;
}

async function isSeen(plan: TestPlan & { species: Described }, mutant: Implementation) {
  const oracle = ruleOracle(compileRules(plan.species.moves));
  for (const scenario of plan.moves) {
    const played = await new ModelCritter(mutant, plan).play([scenario]);
    if (firstMismatches(oracle, played).length > 0) return true;
  }
  return false;
}

it("tries a text that sticks at the end of its cycle, and catches it", async () => {
  const plan = planFor({ text: { cycle: ["a", "b"], every: 3 }, moves: [{ do: "HOP" }] }, "threat");
  const look = plan.species.text!;
  const text = { look, sticks: true };
  expect(lookDiffers(look, text, false)).toBe(true);
  expect(await failures(plan, { ...referenceOf(plan.species), text })).toEqual(["text"]);
});

describe.each(EDITION_NAMES)("a random species in the %s edition", (edition) => {
  const settings = { seed: 2009 + edition.length, numRuns: RUNS, endOnFailure: true };

  it("passes every check when it is played as described", async () => {
    const known = fc.constantFrom("either", "onAnswer", "onSight");
    const property = fc.asyncProperty(
      description(edition),
      known,
      async (fields, infectionKnown) => {
        const plan = planFor(fields, edition, infectionKnown);
        expect(await failures(plan, referenceOf(plan.species))).toEqual([]);
      },
    );
    await fc.assert(property, { ...settings, numRuns: 2 * RUNS });
  });

  it("fails when a change to it shows within the guaranteed depth", async () => {
    let different = 0;
    const property = fc.asyncProperty(
      description(edition),
      rule(edition),
      fc.nat(),
      async (fields, other, pick) => {
        const plan = planFor(fields, edition);
        const { species } = plan;
        const [stranger] = planFor({ moves: [other] }, edition).species.moves;
        const usual = moveMutants(species, plan.edition).filter(
          (_, index) => (index + pick) % 6 === 0,
        );
        const edits: Moves[] = species.moves.map((_, at) => ({
          rules: species.moves.toSpliced(at, 0, stranger),
        }));
        let judged = false;
        for (const { rules, patternFault } of [...edits, ...usual]) {
          const mutant = { rules, patternFault };
          const difference = differenceOf(species.moves, mutant, plan.edition);
          const within = differsWithinDepth(species, mutant, edition);
          const seen = await isSeen(plan, mutant);
          if (within || seen) expect(difference.kind).toBe("move");
          // A usual mistake of a species with no chance in it is the same throughout a situation.
          const atOnce =
            difference.kind === "move" &&
            difference.views.length === 1 &&
            !patternFault &&
            usual.some((one) => one.rules === rules) &&
            rules.every(({ kind }) => kind === "cycle");
          if (!within && !atOnce) continue;
          different++;
          expect(seen).toBe(true);
          if (!judged)
            expect(await failures(plan, { ...referenceOf(species), ...mutant })).toContain("moves");
          judged = true;
        }
      },
    );
    await fc.assert(property, settings);
    expect(different).toBeGreaterThan(0);
  });

  it("fails its color or text, and nothing else, when that is changed", async () => {
    const aspects = fc.constantFrom("color" as const, "text" as const);
    const property = fc.asyncProperty(
      description(edition),
      aspects,
      fc.nat(),
      async (fields, aspect, pick) => {
        const moves = [{ when: { front: "OTHER" }, do: "INFECT" }, ...fields.moves];
        const plan = planFor({ ...fields, moves }, edition);
        const look = plan.species[aspect]!;
        const mistakes = lookMutants(look);
        fc.pre(mistakes.length > 0);
        const { reading } = mistakes[pick % mistakes.length];
        const found = await failures(plan, { ...referenceOf(plan.species), [aspect]: reading });
        expect(found).toEqual(lookDiffers(look, reading, true) ? [aspect] : []);
      },
    );
    await fc.assert(property, settings);
  });
});
