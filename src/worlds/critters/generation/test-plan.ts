import { subSeed } from "../../../chance";
import type { Settings } from "../assignment/settings";
import type { Trial } from "../remote/critter-under-test";
import { type Described, isDescribed, SAMPLE_SPECIES, type Species } from "../model/description";
import { matchOf } from "../model/match";
import { compileRules } from "../model/rule-table";
import { type FairnessRun, fairnessRuns } from "./fairness-scenarios";
import { type LookScenarios, lookScenarios } from "./look-scenarios";
import { moveScenarios, type MoveScenarios } from "./move-scenarios";
import { type Probes, probesOf } from "./probes";
import type { Scenario } from "../protocol/scenario";
import { type TestTarget, buildScenario } from "./scenario-builder";

/** All that is asked of one species. It depends on the seed, and on no submission. */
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

/** The species that the grader can play itself. */
export function standardAnimals({ species }: Settings): Described[] {
  const samples = SAMPLE_SPECIES.filter(({ name }) => !species.some((own) => own.name === name));
  return [...species.filter(isDescribed), ...samples];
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
  const stage = { species, edition: settings.edition.name, seed };
  const free = !isDescribed(species);
  const worlds = [
    { width: 10, height: 8, each: 10, rounds: 15 },
    { width: 20, height: 15, each: 10, rounds: 30 },
    { rounds: Math.ceil((free ? 1200 : 300) / settings.grid.each) },
  ];
  const { opening, beyond } = moveScenarios(stage);
  let fairness: FairnessRun[] | undefined;
  return {
    ...stage,
    settings,
    births: buildScenario(stage, "births", (script) => {
      for (let count = 0; count < 8; count++) script.born();
    }),
    opening,
    get moves() {
      return [...opening, ...beyond(0)];
    },
    movesBeyond: beyond,
    looks: lookScenarios(stage),
    // Where the odds can be worked out, these are never wanted.
    get fairness() {
      return (fairness ??= fairnessRuns(stage));
    },
    trials: worlds.map((size, index) =>
      trialOf(settings, species, subSeed(seed, species.name, "world", index), size),
    ),
    probes: free ? probesOf(stage) : undefined,
  };
}
