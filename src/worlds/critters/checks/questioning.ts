import { subSeed } from "../../../chance";
import { type Exploration, explore } from "../model-check/model-check";
import type { StateExplorer } from "../remote/state-explorer";
import type { Witness } from "../model-check/walk";
import type { CritterUnderTest } from "../remote/critter-under-test";
import { scriptedPart } from "../engine/own-state";
import { inSimulatorOrder, looksBeyond } from "../generation/look-scenarios";
import type { TestPlan } from "../generation/test-plan";
import {
  BIRTH,
  COLOR,
  MOVE,
  type Scenario,
  scenarioOf,
  type Step,
  TEXT,
} from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import { birthFor } from "../generation/triggers";
import { firstMismatches, freeOracle, type Oracle, moveOracle } from "./oracle";
import { changesWithMoves, lookOracle } from "./look-oracle";

/*
 * Asks a critter all that its checks need. Exploring only says where to look and what need not be
 * sampled: a wrong move costs marks when a scenario, played alone, shows it.
 */

/** A fault that needs bad luck is given this many times the lives in which it should show once. */
const SPARE_LIVES = 25;
const MOST_WITNESS_STEPS = 200_000;

export interface Questioning {
  readonly traces: readonly Trace[];
  readonly exploration?: Exploration;
}

function stepsOfWitness({ flag, views, chance }: Witness, { edition }: TestPlan): Step[] {
  const affordable = Math.ceil(MOST_WITNESS_STEPS / (views.length + 1));
  const lives = chance === 1 ? 1 : Math.min(Math.ceil(SPARE_LIVES / chance), affordable);
  return Array.from({ length: lives }, (_, critter) => [
    { critter, ask: BIRTH, detail: birthFor(views[0], edition, flag) },
    ...views.map((view) => ({ critter, ask: MOVE, detail: scriptedPart(view, edition) })),
  ]).flat();
}

/** The transcripts in which the witnesses' wrong moves really happen. */
async function hear(
  plan: TestPlan,
  underTest: CritterUnderTest,
  judge: Oracle,
  witnesses: readonly Witness[],
): Promise<Trace[]> {
  const heard: Trace[] = [];
  const seed = subSeed(plan.seed, plan.species.name, "witness");
  const wrongIn = async (steps: readonly Step[]): Promise<Trace | undefined> =>
    firstMismatches(judge, await underTest.play([scenarioOf(seed, steps)])).at(0)?.trace;
  for (const witness of witnesses) {
    const steps = stepsOfWitness(witness, plan);
    const trace = (await wrongIn(steps)) ?? (await wrongIn(inSimulatorOrder(steps)));
    if (trace) heard.push(trace);
  }
  return heard;
}

/** Whether a look may change with the critter's moves, or is wrong already. */
function looksInDoubt({ species }: TestPlan, first: readonly Trace[]): boolean {
  return [species.color, species.text].some(
    (look, index) =>
      look !== undefined &&
      (changesWithMoves(look) ||
        firstMismatches(lookOracle([COLOR, TEXT][index], { look }), first).length > 0),
  );
}

/** The scenarios that are played before any exploring. They find most faults, and hangs. */
export function openingOf({ opening, looks }: TestPlan): Scenario[] {
  return [...opening, ...looks.inOrder.slice(0, 1)];
}

/** `first` are the transcripts of the opening. */
export async function questionFurther(
  plan: TestPlan,
  underTest: CritterUnderTest,
  first: readonly Trace[],
  explorer?: StateExplorer,
): Promise<Questioning> {
  const judge = moveOracle(plan.species);
  const fails = (ask: number): boolean =>
    underTest.stops.has(ask) ||
    firstMismatches(ask === MOVE ? judge : freeOracle(ask), first).length > 0;
  const wrong = fails(BIRTH) || fails(MOVE);
  const uncalled = (Number(fails(COLOR)) << COLOR) | (Number(fails(TEXT)) << TEXT);
  const stopped = underTest.stops.has(BIRTH) || underTest.stops.has(MOVE);
  const found = explorer && !stopped ? await explore(plan, explorer, uncalled, !wrong) : undefined;

  // A critter that is wrong gets every scenario, since its credit and diagnosis rest on them.
  const whole =
    found && !found.alone && !found.restless && !found.probed && found.topCount === Infinity;
  const covered = whole && !wrong && found.witnesses.length === 0 ? found.depth : 0;
  const exploration = found && {
    ...found,
    fair: found.fair && !wrong,
    keepsLook: found.keepsLook && covered > 0 && uncalled === 0 && !looksInDoubt(plan, first),
  };
  const draws = exploration?.fair && !exploration.probed ? [] : plan.fairness;
  const sampled = await underTest.play([
    ...plan.movesBeyond(covered),
    ...looksBeyond(plan.looks, exploration?.keepsLook ? covered : 0),
    ...draws.flatMap(({ lives, newborns }) => [...lives, newborns]),
  ]);
  const heard = await hear(plan, underTest, judge, exploration?.witnesses ?? []);
  return { traces: [...sampled, ...first, ...heard], exploration };
}
