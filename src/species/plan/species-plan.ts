import type { Aspect } from "../api/methods";
import type { KnownTraces } from "../protocol/known-traces";
import type { Scenario } from "../protocol/scenario";
import type { LookScenarios } from "./look-scenarios";
import { ScenarioBuilder, type Target } from "./scenario-builder";

/** The scenarios that call no getter. */
export interface ActionScenarios {
  /** These are always played, and first. */
  readonly opening: readonly Scenario[];
  /** The rest, less those that exploring to this depth has covered. */
  readonly beyond: (depth: number) => Scenario[];
}

/** The checks and scenarios for one species. It depends on the seed, and on no submission. */
export interface SpeciesPlan extends Target, ActionScenarios {
  readonly aspects: readonly Aspect[];
  /** The bits of a view that exploring varies, for each method of the API. */
  readonly infoMasks: readonly number[];
  readonly births: Scenario;
  readonly looks: LookScenarios;
  /** Absent for a free species, since no two of those answer alike. */
  readonly knownTraces?: KnownTraces;
}

export function birthScenario(target: Target): Scenario {
  const builder = new ScenarioBuilder(target, "births");
  const count = Math.max(8, target.signature.argumentLists.length);
  for (let critter = 0; critter < count; critter++) builder.born();
  return builder.scenario();
}

/** A scenario, with the most calls in any of its lives. It is written when it is first wanted. */
export type Further = readonly [longest: number, write: () => readonly Scenario[]];

export function beyondOf(further: readonly Further[]): ActionScenarios["beyond"] {
  const made: (readonly Scenario[] | undefined)[] = [];
  return (depth) =>
    further
      .flatMap(([longest, write], index) => (longest <= depth ? [] : (made[index] ??= write())))
      .filter(({ critters }) => critters > 0);
}
