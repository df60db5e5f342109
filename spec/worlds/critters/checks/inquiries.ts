import { Inquiry } from "../../../../src/worlds/critters/checks/inquiry";
import type { Override } from "../../../../src/worlds/critters/checks/overrides";
import { EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import type { Exploration } from "../../../../src/worlds/critters/exploration/explore";
import type { Stopping } from "../../../../src/worlds/critters/hosted/specimen";
import { type Plan, planOf } from "../../../../src/worlds/critters/scenarios/plan";
import type { Species } from "../../../../src/worlds/critters/species/description";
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

const plans = new Map<Species, Plan>();

/** The real plan, but for the long scenarios of moves, which give way to these lines. */
export function planFor(species: Species, moves: readonly string[] = []): Plan {
  const plan = plans.get(species) ?? planOf(SETTINGS, species, "spec");
  plans.set(species, plan);
  const opening = moves.map(scenarioFrom);
  return { ...plan, moves: opening, opening, movesBeyond: () => [] };
}

export interface Circumstances {
  readonly moves?: readonly string[];
  readonly plan?: Partial<Plan>;
  readonly exploration?: Exploration;
  readonly charged?: readonly number[];
  readonly stopped?: readonly number[];
  /** By question, what the source shows to be wrong with a method. */
  readonly missing?: Readonly<Record<number, Override["missing"]>>;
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

export function hangIn(topic: number): Stopping {
  return { reason: "hang", topic, batch: 0, step: 0 };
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
  const specimen = new StandIn(kind, plan.edition);
  for (const ask of stopped) specimen.stops.set(ask, hangIn(ask));
  const transcripts = new Map(scenarios.map((scenario) => [scenario, specimen.answer(scenario)]));
  const overrideOf = (ask: number) => ({ at: placeOf(ask), missing: missing[ask] });
  const inquiry = new Inquiry(plan, specimen, transcripts, overrideOf, given.exploration);
  for (const ask of charged) inquiry.charged.add(ask);
  return inquiry;
}
