import type { Fault } from "../../../hosts/fault";
import { BIRTH, isGetter } from "../../../species/api/methods";
import { birthStep, Scenario, type Step } from "../../../species/protocol/scenario";
import { SKIPPED, type Trace, traceOf } from "../../../species/protocol/trace";
import { loadedModel } from "../../../species/recording/traits";
import type { HostedCritter } from "../../../species/remote/critter-under-test";
import { FIGHT } from "../engine/numbers";
import { callingIn, nearestOpponent, OTHER_PLACE, PLACE } from "../family/view";
import { entrantSeed } from "../model/match";
import { placeOf } from "../model/recorded-behavior";
import { replay } from "../remote/replay";
import { type WorldLog, worldsRequest } from "../remote/worlds-request";
import type { TestPlan, Trial } from "./plan";

/** Each view is the nearest to the real one, and is marked so that no model is followed where it could differ. */
function traceOfWorld({ family, species }: TestPlan, { seed, match }: Trial, log: WorldLog): Trace {
  const { opponents, hasCallbacks } = callingIn(family.driverSettings);
  const readsPlace = species.recording && loadedModel(species.recording).model.bitsRead & PLACE;
  const [logged] = log.students;
  const steps: Step[] = [];
  const answers: number[] = [];
  const faults = new Map<number, Fault>();
  replay(match, log, () => (animal, method, index, given) => {
    const [critter, answer, fault] = [animal.id, logged.answers[index], logged.faults.get(index)];
    if (method > FIGHT && !hasCallbacks && answer >= 0) return;
    if (fault) faults.set(steps.length, fault);
    // A look may depend on a place that no view can express.
    answers.push(readsPlace && isGetter(method) && answer >= 0 ? SKIPPED : answer);
    if (method === BIRTH) steps.push(birthStep(critter, Number(given)));
    else if (isGetter(method)) steps.push({ critter, method });
    else {
      const opponent = method === FIGHT ? nearestOpponent(String(given), opponents) : 0;
      steps.push({
        critter,
        method,
        surroundings: placeOf(animal, match) | OTHER_PLACE | opponent,
      });
    }
  });
  const scenario = new Scenario(entrantSeed(seed, match.entrants.length - 1), steps);
  return traceOf(scenario, { ...logged, answers: Int32Array.from(answers), faults }, family.views);
}

/** What the class saw and did in each of the plan's worlds, as a scenario that can be played again. */
export async function playWorlds(plan: TestPlan, underTest: HostedCritter): Promise<Trace[]> {
  const matches = plan.trials.map(({ match }) => match);
  const logs = await underTest.send((species) => worldsRequest(plan.family, [species], matches));
  return plan.trials.map((trial, index) => {
    const log = logs[index];
    const make = (): Trace => traceOfWorld(plan, trial, log);
    return underTest.known?.traceFor(trial, log.students[0], make, log.digest) ?? make();
  });
}
