import { subSeed } from "../../../chance";
import { type Exploration, explore } from "../exploration/explore";
import type { Surveyor } from "../exploration/surveyor";
import type { Witness } from "../exploration/walk";
import type { Specimen } from "../hosted/specimen";
import { scriptedPart } from "../scenarios/course";
import { inSimulatorOrder, looksBeyond } from "../scenarios/look-scenarios";
import type { Plan } from "../scenarios/plan";
import {
  BIRTH,
  COLOR,
  MOVE,
  type Scenario,
  scenarioOf,
  type Step,
  TEXT,
} from "../scenarios/scenario";
import type { Transcript } from "../scenarios/transcript";
import { birthFor } from "../scenarios/triggers";
import { firstMismatches, freeJudge, type Judge, judgeOfMoves } from "./judge";
import { changesWithMoves, lookJudge } from "./look-judge";

/*
 * Asks a critter all that its checks need. Exploring only says where to look and what need not be
 * sampled: a wrong move costs marks when a scenario, played alone, shows it.
 */

/** A fault that needs bad luck is given this many times the lives in which it should show once. */
const SPARE_LIVES = 25;
const MOST_WITNESS_STEPS = 200_000;

export interface Questioning {
  readonly transcripts: readonly Transcript[];
  readonly exploration?: Exploration;
}

function stepsOfWitness({ flag, views, chance }: Witness, { edition }: Plan): Step[] {
  const affordable = Math.ceil(MOST_WITNESS_STEPS / (views.length + 1));
  const lives = chance === 1 ? 1 : Math.min(Math.ceil(SPARE_LIVES / chance), affordable);
  return Array.from({ length: lives }, (_, critter) => [
    { critter, ask: BIRTH, detail: birthFor(views[0], edition, flag) },
    ...views.map((view) => ({ critter, ask: MOVE, detail: scriptedPart(view, edition) })),
  ]).flat();
}

/** The transcripts in which the witnesses' wrong moves really happen. */
async function hear(
  plan: Plan,
  specimen: Specimen,
  judge: Judge,
  witnesses: readonly Witness[],
): Promise<Transcript[]> {
  const heard: Transcript[] = [];
  const seed = subSeed(plan.seed, plan.species.name, "witness");
  const wrongIn = async (steps: readonly Step[]): Promise<Transcript | undefined> =>
    firstMismatches(judge, await specimen.play([scenarioOf(seed, steps)])).at(0)?.transcript;
  for (const witness of witnesses) {
    const steps = stepsOfWitness(witness, plan);
    const transcript = (await wrongIn(steps)) ?? (await wrongIn(inSimulatorOrder(steps)));
    if (transcript) heard.push(transcript);
  }
  return heard;
}

/** Whether a look may change with the critter's moves, or is wrong already. */
function looksInDoubt({ species }: Plan, first: readonly Transcript[]): boolean {
  return [species.color, species.text].some(
    (look, index) =>
      look !== undefined &&
      (changesWithMoves(look) ||
        firstMismatches(lookJudge([COLOR, TEXT][index], { look }), first).length > 0),
  );
}

/** The scenarios that are played before any exploring. They find most faults, and hangs. */
export function openingOf({ opening, looks }: Plan): Scenario[] {
  return [...opening, ...looks.inOrder.slice(0, 1)];
}

/** `first` are the transcripts of the opening. */
export async function questionFurther(
  plan: Plan,
  specimen: Specimen,
  first: readonly Transcript[],
  surveyor?: Surveyor,
): Promise<Questioning> {
  const judge = judgeOfMoves(plan.species);
  const fails = (ask: number): boolean =>
    specimen.stops.has(ask) ||
    firstMismatches(ask === MOVE ? judge : freeJudge(ask), first).length > 0;
  const wrong = fails(BIRTH) || fails(MOVE);
  const unasked = (Number(fails(COLOR)) << COLOR) | (Number(fails(TEXT)) << TEXT);
  const stopped = specimen.stops.has(BIRTH) || specimen.stops.has(MOVE);
  const found = surveyor && !stopped ? await explore(plan, surveyor, unasked, !wrong) : undefined;

  // A critter that is wrong gets every scenario, since its credit and diagnosis rest on them.
  const whole =
    found && !found.alone && !found.restless && !found.probed && found.topCount === Infinity;
  const covered = whole && !wrong && found.witnesses.length === 0 ? found.depth : 0;
  const exploration = found && {
    ...found,
    fair: found.fair && !wrong,
    keepsLook: found.keepsLook && covered > 0 && unasked === 0 && !looksInDoubt(plan, first),
  };
  const draws = exploration?.fair && !exploration.probed ? [] : plan.fairness;
  const sampled = await specimen.play([
    ...plan.movesBeyond(covered),
    ...looksBeyond(plan.looks, exploration?.keepsLook ? covered : 0),
    ...draws.flatMap(({ lives, newborns }) => [...lives, newborns]),
  ]);
  const heard = await hear(plan, specimen, judge, exploration?.witnesses ?? []);
  return { transcripts: [...sampled, ...first, ...heard], exploration };
}
