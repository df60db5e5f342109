import { subSeed } from "../../../../chance";
import type { Witness } from "../../../../verification/product-search";
import { ownStateIn, surroundingsIn } from "../../engine/own-state";
import { looksBeyond } from "../../generation/look-scenarios";
import type { TestPlan } from "../../generation/test-plan";
import type { Coverage } from "../../model-check/coverage";
import { modelCheck } from "../../model-check/model-check";
import { changesWithMoves } from "../../model/reading";
import {
  BIRTH,
  birthStep,
  GETTERS,
  inSimulatorOrder,
  type Method,
  MOVE,
  moveStep,
  Scenario,
  type Step,
} from "../../protocol/scenario";
import type { Trace } from "../../protocol/trace";
import type { CritterUnderTest } from "../../remote/critter-under-test";
import type { StateExplorer } from "../../remote/state-explorer";
import { lookOracle } from "../oracles/look-oracle";
import { moveOracle } from "../oracles/move-oracle";
import { firstMismatches, freeOracle, type Oracle } from "../oracles/oracle";

/*
 * Plays the scenarios that the checks need. Exploring only says where to look and what need not be
 * sampled: a wrong move costs points only when a scenario, played alone, shows it.
 */

/** A fault that needs bad luck is given this many times the lives in which it should show once. */
const SPARE_LIVES = 25;
const MOST_WITNESS_STEPS = 200_000;

export interface Collected {
  readonly traces: readonly Trace[];
  readonly coverage?: Coverage;
}

function stepsOfWitness({ birth, inputs: views, chance }: Witness, { edition }: TestPlan): Step[] {
  const affordable = Math.ceil(MOST_WITNESS_STEPS / (views.length + 1));
  const lives = chance === 1 ? 1 : Math.min(Math.ceil(SPARE_LIVES / chance), affordable);
  return Array.from({ length: lives }, (_, critter) => [
    birthStep(critter, birth === 1, ownStateIn(views[0], edition)),
    ...views.map((view) => moveStep(critter, surroundingsIn(view, edition))),
  ]).flat();
}

/** The traces in which the witnesses' wrong moves really happen. */
async function replayWitnesses(
  plan: TestPlan,
  underTest: CritterUnderTest,
  oracle: Oracle,
  witnesses: readonly Witness[],
): Promise<Trace[]> {
  const confirmed: Trace[] = [];
  const seed = subSeed(plan.seed, plan.species.name, "witness");
  const wrongIn = async (steps: readonly Step[]): Promise<Trace | undefined> =>
    firstMismatches(oracle, await underTest.play([new Scenario(seed, steps)])).at(0)?.trace;
  for (const witness of witnesses) {
    const steps = stepsOfWitness(witness, plan);
    const trace = (await wrongIn(steps)) ?? (await wrongIn(inSimulatorOrder(steps)));
    if (trace) confirmed.push(trace);
  }
  return confirmed;
}

/** Whether a look may change with the critter's moves, or is wrong already. */
function looksInDoubt({ species }: TestPlan, first: readonly Trace[]): boolean {
  return [species.color, species.text].some(
    (look, index) =>
      look !== undefined &&
      (changesWithMoves(look) ||
        firstMismatches(lookOracle(GETTERS[index], { look }), first).length > 0),
  );
}

/** The scenarios that are played before any exploring. They find most faults, and hangs. */
export function openingOf({ opening, looks }: TestPlan): Scenario[] {
  return [...opening, ...looks.inOrder.slice(0, 1)];
}

/** `first` are the traces of the opening. */
export async function collectTraces(
  plan: TestPlan,
  underTest: CritterUnderTest,
  first: readonly Trace[],
  explorer?: StateExplorer,
): Promise<Collected> {
  const oracle = moveOracle(plan.species);
  const fails = (method: Method): boolean =>
    underTest.stops.has(method) ||
    firstMismatches(method === MOVE ? oracle : freeOracle(method), first).length > 0;
  const opening = {
    wrong: fails(BIRTH) || fails(MOVE),
    looksInDoubt: looksInDoubt(plan, first),
    failingGetters: GETTERS.filter(fails),
  };
  const stopped = underTest.stops.has(BIRTH) || underTest.stops.has(MOVE);
  const coverage = explorer && !stopped ? await modelCheck(plan, explorer, opening) : undefined;
  const { provedDepth = 0, keepsLook, fair, probed, witnesses = [] } = coverage ?? {};
  const draws = fair && !probed ? [] : plan.fairness;
  const sampled = await underTest.play([
    ...plan.movesBeyond(provedDepth),
    ...looksBeyond(plan.looks, keepsLook ? provedDepth : 0),
    ...draws.flatMap(({ lives, newborns }) => [...lives, newborns]),
  ]);
  const confirmed = await replayWitnesses(plan, underTest, oracle, witnesses);
  return { traces: [...sampled, ...first, ...confirmed], coverage };
}
