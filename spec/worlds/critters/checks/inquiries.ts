import { Inquiry } from "../../../../src/worlds/critters/checks/inquiry";
import type { MethodSource } from "../../../../src/worlds/critters/checks/feedback/method-source";
import { EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import type { Exploration } from "../../../../src/worlds/critters/model-check/model-check";
import type { MethodStop } from "../../../../src/worlds/critters/remote/critter-under-test";
import { type TestPlan, generateTests } from "../../../../src/worlds/critters/generation/test-plan";
import type { Species } from "../../../../src/worlds/critters/model/description";
import { BEAR, LION } from "./animals";
import { scenarioFrom } from "./notation";
import { type Kind, StandIn } from "./stand-in";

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

const plans = new Map<Species, TestPlan>();

/** The real plan, but for the long scenarios of moves, which give way to these lines. */
export function planFor(species: Species, moves: readonly string[] = []): TestPlan {
  const plan = plans.get(species) ?? generateTests(SETTINGS, species, "spec");
  plans.set(species, plan);
  const opening = moves.map(scenarioFrom);
  return { ...plan, moves: opening, opening, movesBeyond: () => [] };
}

export interface Circumstances {
  readonly moves?: readonly string[];
  readonly plan?: Partial<TestPlan>;
  readonly exploration?: Exploration;
  readonly charged?: readonly number[];
  readonly stopped?: readonly number[];
  /** By question, what the source shows to be wrong with a method. */
  readonly missing?: Readonly<Record<number, MethodSource["missing"]>>;
}

export const PROOF: Exploration = {
  witnesses: [],
  depth: Infinity,
  states: 4,
  alone: false,
  topCount: Infinity,
  probed: false,
  restless: false,
  keepsLook: false,
  fair: false,
};

export const NOT_OVERRIDDEN = { diagnosis: "not-overridden", words: "It has none." } as const;
export const NEAR_MISS = { diagnosis: "near-miss", words: "It is misspelled." } as const;

/** Where the method that answers a question is said to be. */
export function placeOf(ask: number) {
  return { file: "Own.java", line: 10 * (ask + 1) };
}

export function hangIn(method: number): MethodStop {
  return { reason: "hang", method, batch: 0, step: 0 };
}

/** The inquiry after a kind has answered the plan's moves and looks, or else its fairness runs. */
export function inquiryInto(
  species: Species,
  kind: Kind,
  { moves, charged = [], stopped = [], missing = {}, ...given }: Circumstances = {},
  part: "moves" | "looks" | "fairness" = "looks",
): Inquiry {
  const plan = { ...planFor(species, moves), ...given.plan };
  const { inOrder, otherwise, glimpsed } = plan.looks;
  const scenarios = {
    moves: plan.moves,
    looks: [...plan.moves, ...inOrder, ...otherwise.flat(), ...glimpsed],
    fairness: plan.fairness.flatMap(({ lives, newborns }) => [...lives, newborns]),
  }[part];
  const underTest = new StandIn(kind, plan.edition);
  for (const ask of stopped) underTest.stops.set(ask, hangIn(ask));
  const traces = new Map(scenarios.map((scenario) => [scenario, underTest.answer(scenario)]));
  const methodSourceOf = (ask: number) => ({ at: placeOf(ask), missing: missing[ask] });
  const inquiry = new Inquiry(plan, underTest, traces, methodSourceOf, given.exploration);
  for (const ask of charged) inquiry.charged.add(ask);
  return inquiry;
}
