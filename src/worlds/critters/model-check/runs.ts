import { subSeed } from "../../../chance";
import type { Target } from "../../../species/plan/scenario-builder";
import { birthStep, moveStep, Scenario, type Step } from "../../../species/protocol/scenario";
import type { Trace } from "../../../species/protocol/trace";
import type { StateExplorer } from "../../../species/remote/state-explorer";
import type { Witness } from "../../../verification/product-search";
import { facing } from "../engine/view";

/*
 * For a critter that remembers so much that exploring stays shallow. It is shown every run of ten
 * things in front, somewhere within a longer life.
 */

const RUN = 10;
const LIFE = 200;
const LIVES_A_SCENARIO = 250;

/** A de Bruijn sequence, by Martin's rule (1934): add the highest front that makes a new run. */
export function everyRun(length: number): number[] {
  const seen = new Uint8Array(4 ** length);
  const fronts = Array<number>(length - 1).fill(0);
  for (let last = 0, front = 3; front >= 0;) {
    const run = (last * 4 + front) % seen.length;
    if (seen[run] === 1) {
      front--;
    } else {
      seen[run] = 1;
      fronts.push(front);
      [last, front] = [run, 3];
    }
  }
  return fronts;
}

export async function searchRuns(
  { seed, species }: Target,
  wrongStepsIn: (trace: Trace) => readonly number[],
  explorer: StateExplorer,
): Promise<Witness[]> {
  const fronts = everyRun(RUN);
  for (let from = 0; from < fronts.length;) {
    const steps: Step[] = [];
    for (let critter = 0; critter < LIVES_A_SCENARIO && from < fronts.length; critter++) {
      steps.push(birthStep(critter));
      for (const front of fronts.slice(from, from + LIFE))
        steps.push(moveStep(critter, facing(front)));
      from += LIFE - RUN + 1;
    }
    const trace = await explorer.sample(new Scenario(subSeed(seed, species.name, "runs"), steps));
    if (trace === undefined) return [];
    const wrong = wrongStepsIn(trace).at(0);
    if (wrong === undefined) continue;
    const birth = steps.findIndex(({ critter }) => critter === steps[wrong].critter);
    return [{ birth: 0, inputs: [...trace.views.subarray(birth + 1, wrong + 1)], chance: 1 }];
  }
  return [];
}
