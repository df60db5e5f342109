import { subSeed } from "../../../../chance";
import { ownStateIn, surroundingsIn } from "../../engine/own-state";
import { looksBeyond } from "../../generation/look-scenarios";
import type { TestPlan } from "../../generation/test-plan";
import { type ModelCheck, modelCheck } from "../../model-check/model-check";
import type { Witness } from "../../model-check/walk";
import { changesWithMoves } from "../../model/reading";
import {
  BIRTH,
  birthStep,
  GETTERS,
  inSimulatorOrder,
  type Method,
  methodBits,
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
  readonly modelCheck?: ModelCheck;
}

function stepsOfWitness({ flag, views, chance }: Witness, { edition }: TestPlan): Step[] {
  const affordable = Math.ceil(MOST_WITNESS_STEPS / (views.length + 1));
  const lives = chance === 1 ? 1 : Math.min(Math.ceil(SPARE_LIVES / chance), affordable);
  return Array.from({ length: lives }, (_, critter) => [
    birthStep(critter, flag, ownStateIn(views[0], edition)),
    ...views.map((view) => moveStep(critter, surroundingsIn(view, edition))),
  ]).flat();
}

/** The transcripts in which the witnesses' wrong moves really happen. */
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

/** `first` are the transcripts of the opening. */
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
  const wrong = fails(BIRTH) || fails(MOVE);
  const uncalled = methodBits(GETTERS.filter(fails));
  const stopped = underTest.stops.has(BIRTH) || underTest.stops.has(MOVE);
  const found =
    explorer && !stopped ? await modelCheck(plan, explorer, uncalled, !wrong) : undefined;

  // A critter that is wrong gets every scenario, since its credit and diagnosis rest on them.
  const whole =
    found &&
    !found.alone &&
    !found.getterHasEffects &&
    !found.probed &&
    found.topCount === Infinity;
  const covered = whole && !wrong && found.witnesses.length === 0 ? found.depth : 0;
  const checked = found && {
    ...found,
    fair: found.fair && !wrong,
    keepsLook: found.keepsLook && covered > 0 && uncalled === 0 && !looksInDoubt(plan, first),
  };
  const draws = checked?.fair && !checked.probed ? [] : plan.fairness;
  const sampled = await underTest.play([
    ...plan.movesBeyond(covered),
    ...looksBeyond(plan.looks, checked?.keepsLook ? covered : 0),
    ...draws.flatMap(({ lives, newborns }) => [...lives, newborns]),
  ]);
  const confirmed = await replayWitnesses(plan, underTest, oracle, checked?.witnesses ?? []);
  return { traces: [...sampled, ...first, ...confirmed], modelCheck: checked };
}
