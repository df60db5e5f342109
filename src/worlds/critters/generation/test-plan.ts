import { subSeed } from "../../../chance";
import { isDescribed, type Species } from "../model/description";
import { matchOf, type Trial } from "../model/match";
import { compileRules } from "../model/rule-table";
import { type Settings, standardAnimals } from "../model/settings";
import type { Scenario } from "../protocol/scenario";
import { type FairnessRun, fairnessRuns } from "./fairness-scenarios";
import { type LookScenarios, lookScenarios } from "./look-scenarios";
import { type MoveScenarios, moveScenarios } from "./move-scenarios";
import { type Probes, probesOf } from "./probes";
import { buildScenario, type TestTarget } from "./scenario-builder";

/** All the scenarios and worlds for one species. It depends on the seed, and on no submission. */
export interface TestPlan extends TestTarget {
  readonly settings: Settings;
  readonly births: Scenario;
  /** All the scenarios of moves, and the same in the two parts in which they are played. */
  readonly moves: readonly Scenario[];
  readonly opening: MoveScenarios["opening"];
  readonly movesBeyond: MoveScenarios["beyond"];
  readonly looks: LookScenarios;
  readonly fairness: readonly FairnessRun[];
  readonly trials: readonly Trial[];
  /** For a free species. */
  readonly probes?: Probes;
}

/** The student's species among the standard animals, in the assignment's own grid by default. */
export function trialOf(
  settings: Settings,
  species: Species,
  seed: string,
  { rounds, ...grid }: Partial<Settings["grid"]> & { rounds: number },
): Trial {
  const others = standardAnimals(settings).filter(({ name }) => name !== species.name);
  const entrants = [
    ...others.map(({ flag, moves }) => ({
      takesBoolean: flag !== undefined,
      ruleTable: compileRules(moves),
    })),
    { takesBoolean: species.flag !== undefined },
  ];
  const { width, height, each: wanted } = { ...settings.grid, ...grid };
  const each = Math.max(1, Math.min(wanted, Math.floor((width * height) / entrants.length)));
  return {
    seed,
    match: matchOf({ edition: settings.edition, width, height, each, rounds }, entrants, seed),
  };
}

export function generateTests(settings: Settings, species: Species, seed: string): TestPlan {
  const target = { species, edition: settings.edition, seed };
  const free = !isDescribed(species);
  const worlds = [
    { width: 10, height: 8, each: 10, rounds: 15 },
    { width: 20, height: 15, each: 10, rounds: 30 },
    { rounds: Math.ceil((free ? 1200 : 300) / settings.grid.each) },
  ];
  const { opening, beyond } = moveScenarios(target);
  let fairness: FairnessRun[] | undefined;
  return {
    ...target,
    settings,
    births: buildScenario(target, "births", (builder) => {
      for (let count = 0; count < 8; count++) builder.born();
    }),
    opening,
    get moves() {
      return [...opening, ...beyond(0)];
    },
    movesBeyond: beyond,
    looks: lookScenarios(target),
    // Where the odds can be worked out, these are never wanted.
    get fairness() {
      return (fairness ??= fairnessRuns(target));
    },
    trials: worlds.map((size, index) =>
      trialOf(settings, species, subSeed(seed, species.name, "world", index), size),
    ),
    probes: free ? probesOf(target) : undefined,
  };
}
