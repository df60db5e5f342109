import type { Verdict } from "../../../../src/grading/verdict";
import { type Aspect, GETTERS, type Method, MOVE } from "../../../../src/species/api/methods";
import { blame } from "../../../../src/species/checks/blame";
import { CheckContext } from "../../../../src/species/checks/context";
import { verdictOf } from "../../../../src/species/checks/judge-species";
import type { MethodSource } from "../../../../src/species/checks/method-source";
import {
  type Observation,
  observed,
  type Symptom,
} from "../../../../src/species/checks/observation";
import type { Coverage } from "../../../../src/species/model-check/coverage";
import type { MethodStop } from "../../../../src/species/remote/critter-under-test";
import { checksOf } from "../../../../src/worlds/critters/checks/species";
import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { METHODS } from "../../../../src/worlds/critters/family/family";
import { generateTests, type TestPlan } from "../../../../src/worlds/critters/generation/test-plan";
import type { Species } from "../../../../src/worlds/critters/model/description";
import { BEAR, LION } from "./animals";
import { type FakeClass, FakeCritter } from "./fake-critter";
import { scenarioFrom } from "./notation";

export const READINGS = {
  randomRepeats: "either",
  infectionKnown: "either",
  boxedBoolean: true,
  secondConstructor: true,
} as const;

const SETTINGS = {
  edition: EDITIONS["infect-count"],
  grid: { width: 10, height: 10, each: 5 },
  readings: READINGS,
  species: [BEAR, LION],
};

const plans = new Map<Species, Partial<Record<EditionName, TestPlan>>>();

/** The real plan, but for the long scenarios of moves, which give way to these lines. */
export function planFor(
  species: Species,
  moves: readonly string[] = [],
  edition: EditionName = "infect-count",
): TestPlan {
  const byEdition = plans.get(species) ?? {};
  const plan = (byEdition[edition] ??= generateTests(
    { ...SETTINGS, edition: EDITIONS[edition] },
    species,
    "spec",
  ));
  plans.set(species, byEdition);
  const opening = moves.map(scenarioFrom);
  return { ...plan, moves: opening, opening, beyond: () => [] };
}

export interface Given {
  readonly moves?: readonly string[];
  readonly edition?: EditionName;
  readonly plan?: Partial<TestPlan>;
  readonly coverage?: Coverage;
  readonly charged?: readonly number[];
  readonly stopped?: readonly number[];
  /** By question, what the source shows to be wrong with a method. */
  readonly missing?: Readonly<Record<number, MethodSource["missing"]>>;
}

export const PROOF: Coverage = {
  witnesses: [],
  depth: Infinity,
  states: 4,
  alone: false,
  topCount: Infinity,
  probed: false,
  provedDepth: Infinity,
  looks: new Map(),
  fair: false,
};

export const NOT_OVERRIDDEN = { diagnosis: "not-overridden", words: "It has none." } as const;
export const NEAR_MISS = { diagnosis: "near-miss", words: "It is misspelled." } as const;

/** Where the method that answers a question is said to be. */
export function placeOf(method: number) {
  return { file: "Own.java", line: 10 * (method + 1) };
}

export function hangIn(method: Method): MethodStop {
  return { reason: "hang", method, batch: 0, step: 0 };
}

/** The context after a kind has answered the plan's moves and looks, or else its fairness runs. */
export function contextFor(
  species: Species,
  kind: FakeClass,
  { moves, charged = [], stopped = [], missing = {}, ...given }: Given = {},
  part: "moves" | "looks" | "fairness" = "looks",
): CheckContext<TestPlan> {
  const plan = { ...planFor(species, moves, given.edition), ...given.plan };
  const { judges } = checksOf(plan);
  const { inOrder, variants, intermittent } = plan.looks;
  const scenarios = {
    moves: plan.moves,
    looks: [
      ...plan.moves,
      ...inOrder,
      ...variants.flat(),
      ...intermittent,
      ...GETTERS.flatMap((getter) => judges.get(getter)?.odds?.scenariosBeyond(0) ?? []),
    ],
    fairness: plan.fairness.flatMap(({ lives, newborns }) => [...lives, newborns]),
  }[part];
  const underTest = new FakeCritter(kind, plan.edition.name);
  for (const method of stopped) underTest.stops.set(method, hangIn(method));
  const traces = scenarios.map((scenario) => underTest.answer(scenario));
  const sourceOf = (method: number) => ({ at: placeOf(method), missing: missing[method] });
  const collected = { traces, coverage: given.coverage };
  return new CheckContext(plan, judges, { underTest, sourceOf }, collected).afterMoves(
    charged.includes(MOVE),
  );
}

/** The verdict of one check, given that these methods are wrong and any other symptoms. */
export async function verdictFrom(
  aspect: Aspect,
  species: Species,
  observing: Observation | Promise<Observation>,
  charged: readonly Method[] = [],
  others: readonly Symptom[] = [],
): Promise<Verdict> {
  const observation = await observing;
  const wrong = charged.flatMap((method) => observed("wrong", method).symptoms);
  const charges = blame([...wrong, ...others, ...observation.symptoms], METHODS);
  return verdictOf(species.name, observation, charges.get(aspect));
}
