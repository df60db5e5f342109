import { review, type Verdict } from "../../../grading/verdict";
import { type Aspect, GETTERS, MOVE } from "../../../species/api/methods";
import type { Judges } from "../../../species/checks/judge";
import {
  type JudgedClass,
  judgeSpecies,
  type SpeciesChecks,
} from "../../../species/checks/judge-species";
import { NOTHING_WRONG, type Observation } from "../../../species/checks/observation";
import type { Requirements } from "../../../species/model-check/model-check";
import type { Trace } from "../../../species/protocol/trace";
import { bitsRead } from "../../../verification/state-graph";
import type { TestPlan } from "../generation/test-plan";
import { lookPropertyOf } from "../model-check/look-specification";
import { searchRuns } from "../model-check/runs";
import { RuleMoves, RuleOdds } from "../model-check/specification";
import { hasModelMoves, isDescribed, isFree, lookOf } from "../model/description";
import type { Trial } from "../model/match";
import { observeFairness } from "./fairness";
import { describeStrategy } from "./feedback/strategy";
import { lookJudge } from "./looks";
import { movesJudge } from "./moves";
import { ruleOracle } from "./oracles/move-oracle";
import { observeOriginality } from "./original";

/** A class, and the means to play it in whole worlds. */
export type ClassInWorlds = Omit<JudgedClass, "playWorlds"> & {
  playWorlds(trials: readonly Trial[]): Promise<Trace[]>;
};

function judgesOf(plan: TestPlan): Judges {
  const { species, modelChecks } = plan;
  const judges = new Map(modelChecks?.judges);
  if (isDescribed(species)) judges.set(MOVE, movesJudge(plan, species));
  for (const getter of GETTERS) {
    const look = lookOf(species, getter);
    if (look) judges.set(getter, lookJudge(plan, getter, look));
  }
  return judges;
}

function requirementsOf(plan: TestPlan, judges: Judges): Requirements {
  const { species, edition, family, inputClasses, modelChecks } = plan;
  const fromModel = modelChecks?.requirements;
  const judgeOfMoves = judges.get(MOVE);
  return {
    ...fromModel,
    isFree: isFree(species),
    hasRandomActions: judgeOfMoves?.odds !== undefined,
    hasRandomLooks: GETTERS.some((getter) => judges.get(getter)?.odds),
    searchRuns(explorer) {
      const oracle =
        modelChecks && hasModelMoves(species)
          ? modelChecks.oracleOf(MOVE)
          : ruleOracle(inputClasses.ruleTable);
      return searchRuns(plan, (trace) => oracle.wrongSteps(trace), explorer);
    },
    actionsOf(graph) {
      if (fromModel && hasModelMoves(species)) return fromModel.actionsOf(graph);
      const odds = new RuleOdds(inputClasses, bitsRead(graph));
      const answers = new RuleMoves(odds);
      return {
        alternatives: [{ answers, odds: judgeOfMoves?.odds && odds }],
        topCount: odds.topCount,
      };
    },
    lookOf(graph, getter) {
      const look = lookOf(species, getter);
      if (look === undefined) return fromModel?.lookOf(graph, getter) ?? (() => true);
      if (look.kind === "constant") return (shown) => shown === look.value;
      return lookPropertyOf(
        look,
        edition,
        family.views.specificationFor(bitsRead(graph), isFree(species)),
      );
    },
  };
}

const made = new WeakMap<TestPlan, SpeciesChecks<TestPlan>>();

export function checksOf(plan: TestPlan): SpeciesChecks<TestPlan> {
  const { species, aspects, modelChecks } = plan;
  const known = made.get(plan);
  if (known) return known;
  const judges = judgesOf(plan);
  const checks: SpeciesChecks<TestPlan> = {
    plan,
    judges,
    requirements: requirementsOf(plan, judges),
    async observeOthers(context, wrong) {
      const seen = new Map<Aspect, Observation>();
      if (aspects.includes("fairness")) {
        const fairness = isDescribed(species)
          ? observeFairness(context, species)
          : modelChecks?.observeOdds(context, wrong);
        seen.set("fairness", (await fairness) ?? NOTHING_WRONG);
      }
      if (!aspects.includes("original")) return seen;
      const notes = await describeStrategy(context);
      const creativity = review(`How much thought went into ${species.name}?`, { notes });
      return seen
        .set("original", observeOriginality(context))
        .set("creativity", { symptoms: [], otherwise: creativity });
    },
  };
  made.set(plan, checks);
  return checks;
}

/** Every verdict on a class that has compiled and can be made. */
export function judgeCritter(plan: TestPlan, judged: ClassInWorlds): Promise<Map<Aspect, Verdict>> {
  return judgeSpecies(checksOf(plan), {
    ...judged,
    playWorlds: () => judged.playWorlds(plan.trials),
  });
}
