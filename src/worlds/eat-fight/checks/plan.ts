import { subSeed } from "../../../chance";
import { COLOR, MOVE, TEXT } from "../../../species/api/methods";
import type { Signature } from "../../../species/api/signature";
import { CROWD_ROUNDS, LONG_LIFE, lookScenariosOf } from "../../../species/plan/look-scenarios";
import { crowd, ScenarioBuilder, type Target } from "../../../species/plan/scenario-builder";
import { beyondOf, birthScenario, type SpeciesPlan } from "../../../species/plan/species-plan";
import { KnownTraces } from "../../../species/protocol/known-traces";
import { callIn } from "../../../species/protocol/state-graph";
import type { RecordedModel } from "../../../species/recording/model";
import { ModelChecks } from "../../../species/recording/model-checks";
import { mixedLife } from "../../../species/recording/scenarios";
import { loadedModel } from "../../../species/recording/traits";
import { opponentsOf } from "../model/opponents";
import { CENTER, EAT, FIGHT } from "../engine/numbers";
import { aspectsOf, isFree, type Settings, type Species, standardAnimals } from "../model/settings";
import { familyOf } from "../family/family";
import { withMovesBeforeFood } from "../family/order";
import { callingIn } from "../family/view";
import { type Match, matchOf, recordedEntrant } from "../model/match";
import { withCallbacks } from "../model/recordings";

/** A match in which the last entrant is the species under test. */
export interface Trial {
  readonly seed: string;
  readonly match: Match;
}

/** All the scenarios and worlds for one species. */
export interface TestPlan extends SpeciesPlan {
  readonly species: Species;
  readonly settings: Settings;
  /** Absent for a free species. */
  readonly modelChecks?: ModelChecks;
  readonly trials: readonly Trial[];
}

/** What a plan needs to know of the class that it is for. */
export interface ClassTraits {
  readonly signature: Signature;
  readonly hasCallbacks: boolean;
  /** The texts that its source compares with. Only a species with no recording meets them as opponents. */
  readonly compared?: readonly string[];
}

/** The methods whose answers a recording describes. */
export const DESCRIBED = [MOVE, COLOR, TEXT, EAT, FIGHT] as const;

function everStays({ nodes }: RecordedModel): boolean {
  const moves = nodes
    .slice(1)
    .flatMap((node) => node.filter(({ input }) => callIn(input).method === MOVE));
  return moves.some(({ transitions }) => transitions.some(({ answer }) => answer === CENTER));
}

function trialsOf(settings: Settings, species: Species, { signature, seed }: Target): Trial[] {
  const others = standardAnimals(settings).filter(({ name }) => name !== species.name);
  const { grid, rules } = settings;
  const sizes = [
    { width: 12, height: 10, each: 8, rounds: 30 },
    ...(isFree(species) ? [{ ...grid, rounds: Math.ceil(1200 / grid.each) }] : []),
  ];
  return sizes.map(({ each, rounds, ...size }, index) => {
    // Code may be written for the assignment's grid, and so may not fit a larger one.
    const [width, height] = [Math.min(size.width, grid.width), Math.min(size.height, grid.height)];
    const room = Math.floor((width * height) / (others.length + 1));
    const own = {
      count: Math.max(1, Math.min(each, room)),
      argumentLists: signature.argumentLists.length,
    };
    const entrants = [
      ...others.map(({ recording }) => recordedEntrant(recording, Math.min(each, room))),
      own,
    ];
    const worldSeed = subSeed(seed, species.name, "world", index);
    return {
      seed: worldSeed,
      match: matchOf({ rules, width, height, rounds }, entrants, worldSeed),
    };
  });
}

function freeScenarios(target: Target): Pick<SpeciesPlan, "opening" | "beyond" | "looks"> {
  const written = (name: string, write: (builder: ScenarioBuilder) => void): ScenarioBuilder => {
    const builder = new ScenarioBuilder(target, name);
    write(builder);
    // A strategy may use in `eat` what it noted in `getMove`.
    builder.steps.push(...withMovesBeforeFood(builder.steps.splice(0)));
    return builder;
  };
  const lives = (count: number, calls: number) => (builder: ScenarioBuilder) => {
    for (let life = 0; life < count; life++) mixedLife(builder, calls);
  };
  const together = written("crowd", (builder) => crowd(builder, CROWD_ROUNDS));
  return {
    opening: [
      written(
        "short lives",
        lives(Math.max(12, target.signature.argumentLists.length), 40),
      ).scenario(),
    ],
    beyond: beyondOf([[LONG_LIFE, () => [written("long life", lives(1, LONG_LIFE)).scenario()]]]),
    looks: {
      ...lookScenariosOf([together], written("long looks", lives(1, LONG_LIFE)), []),
      variants: [],
    },
  };
}

export function planOf(
  settings: Settings,
  species: Species,
  seed: string,
  own: ClassTraits,
): TestPlan {
  const { recording } = species;
  const hasCallbacks =
    own.hasCallbacks || (recording !== undefined && callingIn(recording.settings).hasCallbacks);
  const loaded = recording && loadedModel(hasCallbacks ? withCallbacks(recording) : recording);
  const mayStay = loaded === undefined || everStays(loaded.model);
  const opponents = opponentsOf(species, settings, own.compared);
  const family = familyOf({ opponents, hasCallbacks, mayStay }, loaded ? undefined : settings.grid);
  const target = { species, signature: recording?.signature ?? own.signature, family, seed };
  const mayAvoidRepeats = settings.readings.randomRepeats === "either";
  const judged = DESCRIBED.filter(
    (method) => !species.withheld?.includes(family.methods[method].aspect),
  );
  const modelChecks =
    loaded && new ModelChecks(target, loaded.model, loaded.traits, judged, mayAvoidRepeats);
  return {
    ...target,
    ...(modelChecks
      ? { ...modelChecks.scenarios.actions(), looks: modelChecks.scenarios.looks() }
      : freeScenarios(target)),
    settings,
    modelChecks,
    aspects: aspectsOf(species),
    infoMasks: family.views.masks,
    births: birthScenario(target),
    knownTraces: modelChecks && new KnownTraces(modelChecks.areTracesCostly),
    trials: trialsOf(settings, species, target),
  };
}
