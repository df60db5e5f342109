import { subSeed } from "../../../chance";
import { isGetter } from "../../../species/api/methods";
import type { LookScenarios } from "../../../species/plan/look-scenarios";
import type { Target } from "../../../species/plan/scenario-builder";
import { birthScenario, type SpeciesPlan } from "../../../species/plan/species-plan";
import { KnownTraces } from "../../../species/protocol/known-traces";
import type { Scenario } from "../../../species/protocol/scenario";
import { ModelChecks } from "../../../species/recording/model-checks";
import { loadedModel } from "../../../species/recording/traits";
import type { Edition } from "../engine/edition";
import { InputClasses } from "../model-check/input-classes";
import { aspectsOf } from "../model/aspects";
import { hasModelMoves, isFree, type Species, type SpeciesModel } from "../model/description";
import { entrantOf, matchOf, type Trial } from "../model/match";
import { type Settings, standardAnimals } from "../model/settings";
import { type FairnessRun, fairnessRuns } from "./fairness-scenarios";
import { lookScenarios } from "./look-scenarios";
import { targetOf } from "./move-builder";
import { moveScenarios } from "./move-scenarios";
import { type Probes, probesOf } from "./probes";

/** All the scenarios and worlds for one species. It depends on the seed, and on no submission. */
export interface TestPlan extends SpeciesPlan {
  readonly species: Species;
  readonly edition: Edition;
  readonly settings: Settings;
  readonly inputClasses: InputClasses;
  /** Absent for a species with no model. */
  readonly modelChecks?: ModelChecks;
  /** All the scenarios of moves. */
  readonly moves: readonly Scenario[];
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
  const entrants = [...others.map((one) => entrantOf(one)), entrantOf(species, true)];
  const { width, height, each: wanted } = { ...settings.grid, ...grid };
  const each = Math.max(1, Math.min(wanted, Math.floor((width * height) / entrants.length)));
  return {
    seed,
    match: matchOf({ edition: settings.edition, width, height, each, rounds }, entrants, seed),
  };
}

function modelChecksOf(
  target: Target,
  { recording, methods, mayAvoidRepeats }: SpeciesModel,
): ModelChecks {
  const { model, traits } = loadedModel(recording);
  return new ModelChecks(target, model, traits, methods, mayAvoidRepeats);
}

/** The long lives stay last, and the variants stay beside their lives. */
function joinedLooks(all: readonly LookScenarios[]): LookScenarios {
  return {
    inOrder: [
      ...all.flatMap(({ inOrder, variants }) => inOrder.slice(0, variants.length)),
      ...all.flatMap(({ inOrder, variants }) => inOrder.slice(variants.length)),
    ],
    variants: all.flatMap(({ variants }) => variants),
    intermittent: all.flatMap(({ intermittent }) => intermittent),
  };
}

export function generateTests(settings: Settings, species: Species, seed: string): TestPlan {
  const target = targetOf(species, settings.edition, seed);
  const free = isFree(species);
  const worlds = [
    { width: 10, height: 8, each: 10, rounds: 15 },
    { width: 20, height: 15, each: 10, rounds: 30 },
    { rounds: Math.ceil((free ? 1200 : 300) / settings.grid.each) },
  ];
  const modelChecks = species.model && modelChecksOf(target, species.model);
  const { opening, beyond } =
    modelChecks && hasModelMoves(species) ? modelChecks.scenarios.actions() : moveScenarios(target);
  const modelLooks = species.model?.methods.some(isGetter)
    ? modelChecks?.scenarios.looks()
    : undefined;
  const tableLooks =
    species.color || species.text || !modelLooks ? lookScenarios(target) : undefined;
  const inputClasses = new InputClasses(species, settings.edition);
  let fairness: FairnessRun[] | undefined;
  return {
    ...target,
    settings,
    aspects: aspectsOf(species),
    inputClasses,
    infoMasks: inputClasses.infoMasks,
    modelChecks,
    births: birthScenario(target),
    opening,
    get moves() {
      return [...opening, ...beyond(0)];
    },
    beyond,
    looks: joinedLooks([modelLooks ?? [], tableLooks ?? []].flat()),
    // Where the odds can be worked out, these are never wanted.
    get fairness() {
      return (fairness ??= fairnessRuns(target));
    },
    trials: worlds.map((size, index) =>
      trialOf(settings, species, subSeed(seed, species.name, "world", index), size),
    ),
    knownTraces: free ? undefined : new KnownTraces(modelChecks?.areTracesCostly),
    probes: free ? probesOf(target) : undefined,
  };
}
