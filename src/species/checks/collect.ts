import { subSeed } from "../../chance";
import { weaklyMemoized } from "../../memoized";
import type { Witness } from "../../verification/product-search";
import { BIRTH, GETTERS, isGetter, type Method } from "../api/methods";
import { actionMethodsOf, methodsOf } from "../family";
import { type Coverage, provedLookDepth } from "../model-check/coverage";
import { modelCheck, type Requirements } from "../model-check/model-check";
import { looksBeyond } from "../plan/look-scenarios";
import type { SpeciesPlan } from "../plan/species-plan";
import { birthStep, inSimulatorOrder, Scenario, type Step } from "../protocol/scenario";
import { callIn } from "../protocol/state-graph";
import type { Trace } from "../protocol/trace";
import type { StateExplorer } from "../remote/state-explorer";
import type { CheckContext, Collected } from "./context";
import { firstMismatches, freeOracle } from "./oracle";

/*
 * Plays the scenarios that the checks need. Exploring only says where to look and what need not be
 * sampled: a wrong answer costs points only when a scenario, played alone, shows it.
 */

/** A fault that needs bad luck is given this many times the lives in which it should show once. */
const SPARE_LIVES = 25;
const MOST_WITNESS_STEPS = 200_000;

export function stepsOfWitness(
  { birth, inputs, chance }: Witness,
  { family }: Pick<SpeciesPlan, "family">,
): Step[] {
  const affordable = Math.ceil(MOST_WITNESS_STEPS / (inputs.length + 1));
  const lives = chance === 1 ? 1 : Math.min(Math.ceil(SPARE_LIVES / chance), affordable);
  const calls = inputs.map(callIn);
  return Array.from({ length: lives }, (_, critter) => [
    birthStep(critter, birth, family.views.ownStateIn(calls.at(0)?.view ?? 0)),
    ...calls.map(({ method, view }) => ({
      critter,
      method,
      surroundings: family.views.surroundingsIn(view),
    })),
  ]).flat();
}

/** The traces in which the witnesses' wrong answers really happen. */
async function replayWitnesses(opened: CheckContext, coverage?: Coverage): Promise<Trace[]> {
  const { plan, underTest } = opened;
  const seed = subSeed(plan.seed, plan.species.name, "witness");
  const oracles = methodsOf(plan.family).map((method) => opened.oracleOf(method));
  const wrongIn = async (steps: readonly Step[]): Promise<Trace[]> =>
    (await underTest.play([new Scenario(seed, steps)])).filter((trace) =>
      oracles.some((oracle) => firstMismatches(oracle, [trace]).length > 0),
    );
  const confirmed: Trace[] = [];
  for (const witness of coverage?.witnesses ?? []) {
    const steps = stepsOfWitness(witness, plan);
    const alone = await wrongIn(steps);
    confirmed.push(...(alone.length > 0 ? alone : await wrongIn(inSimulatorOrder(steps))));
  }
  for (const [getter, { witnesses }] of coverage?.looks ?? []) {
    // A getter that is known to be wrong needs no further proof of it.
    if (firstMismatches(oracles[getter], opened.traces).length > 0) continue;
    for (const witness of witnesses)
      confirmed.push(...(await wrongIn(inSimulatorOrder(stepsOfWitness(witness, plan)))));
  }
  return confirmed;
}

/** The scenarios that are played before any exploring. They find most faults, and hangs. */
export function openingOf({ opening, looks }: SpeciesPlan): Scenario[] {
  return [...opening, ...looks.inOrder.slice(0, 1)];
}

/** Static initialisers run once for each scenario. One that fails 1 time in 20 escapes 1 run in 100. */
const firstBirthsOf = weaklyMemoized(({ births }: SpeciesPlan) =>
  Array.from(
    { length: 90 },
    (_, index) => new Scenario(subSeed(births.seed, index), births.steps(1)),
  ),
);

function drawsToCount({ judges }: CheckContext, coverage?: Coverage): Scenario[] {
  const scenarios = [...judges].flatMap(([method, { odds }]) => {
    const covered = isGetter(method) ? coverage?.looks.get(method) : coverage;
    return covered?.fair ? [] : (odds?.scenariosBeyond(covered?.depth ?? 0) ?? []);
  });
  return [...new Set(scenarios)];
}

/** `opened` holds the traces of the opening. With no explorer, everything is sampled. */
export async function collectTraces(
  opened: CheckContext,
  requirements: Requirements,
  explorer?: StateExplorer,
): Promise<Collected> {
  const { plan, underTest, traces: first } = opened;
  const { family } = plan;
  const acting: Method[] = [BIRTH, ...actionMethodsOf(family)];
  const isWrong = (method: Method): boolean =>
    firstMismatches(opened.oracleOf(method), first).length > 0;
  const opening = {
    wrong: acting.some(isWrong),
    failingGetters: GETTERS.filter(
      (getter) =>
        underTest.stops.has(getter) ||
        firstMismatches(freeOracle(getter, family.methods), first).length > 0,
    ),
  };
  const stopped = acting.some((method) => underTest.stops.has(method));
  const coverage =
    explorer && !stopped ? await modelCheck(plan, requirements, explorer, opening) : undefined;

  const hasUnknownOdds = GETTERS.some(
    (getter) => opened.judges.get(getter)?.odds && !coverage?.looks.get(getter)?.fair,
  );
  const lookDepth =
    hasUnknownOdds || GETTERS.some(isWrong) ? 0 : provedLookDepth(coverage, GETTERS);
  const sampled = await underTest.play([
    ...plan.beyond(coverage?.provedDepth ?? 0),
    ...looksBeyond(plan.looks, lookDepth),
    ...drawsToCount(opened, coverage),
    ...(coverage?.unsound ? firstBirthsOf(plan) : []),
  ]);
  const confirmed = await replayWitnesses(opened, coverage);
  return { traces: [...sampled, ...first, ...confirmed], coverage };
}
