import { explainStop } from "../../grading/explanations";
import { UsageError } from "../../usage-error";
import { BIRTH, GETTERS, isGetter, type Shown } from "../api/methods";
import { faultInWords, methodInWords } from "../checks/feedback/faults";
import { answerInWords } from "../checks/feedback/table";
import { firstMismatches, freeOracle } from "../checks/oracle";
import { methodsOf } from "../family";
import type { Target } from "../plan/scenario-builder";
import { Scenario, type Step } from "../protocol/scenario";
import { shownAt, type Trace } from "../protocol/trace";
import type { HostedCritter } from "../remote/critter-under-test";
import type { Example } from "./recording";
import { crowdsToRecord } from "./scenarios-to-record";

/* Plays scenarios on an instructor's class, and keeps its answers as examples. */

const CROWD_RUNS = 8;

/** Plays the scenarios, and refuses a model that throws, hangs or returns nothing. */
export async function played(
  target: Target,
  underTest: HostedCritter,
  scenarios: readonly Scenario[],
): Promise<Trace[]> {
  const traces = await underTest.play(scenarios);
  const subject = (method: number): string => methodInWords(target, method).replace(/^Your /, "");
  for (const stop of underTest.stops.values())
    throw new UsageError(
      explainStop(subject(stop.method), stop, { file: target.species.name }).message,
    );
  for (const method of methodsOf(target.family)) {
    for (const { trace, step } of firstMismatches(
      freeOracle(method, target.family.methods),
      traces,
    )) {
      const fault = trace.faults.get(step);
      const nothing = `${subject(method)} returned ${answerInWords(target.family, trace, step)}.`;
      throw new UsageError(
        fault ? faultInWords(target, method, fault).message.replace(/^Your /, "") : nothing,
      );
    }
  }
  return traces;
}

/** After each step, the colour and the text of every critter so far are asked for. */
export function withAllLooks(scenario: Scenario): Step[] {
  let born = 0;
  return scenario.steps().flatMap((step): Step[] => {
    born += Number(step.method === BIRTH);
    const looks = Array.from({ length: born }, (_, critter) =>
      GETTERS.map((method) => ({ critter, method })),
    );
    return [step, ...looks.flat()];
  });
}

/** `runs` played the same steps, `withAllLooks`. A method whose answers differ among them is left to chance. */
export function exampleOf(runs: readonly Trace[]): Example {
  const [first] = runs;
  const steps = first.scenario.steps();
  const random = new Set(
    steps
      .filter((_, at) => runs.some((run) => shownAt(run, at) !== shownAt(first, at)))
      .map(({ method }) => method),
  );
  const answers: Example["answers"] = [];
  steps.forEach(({ method }, at) => {
    if (!isGetter(method)) answers.push([]);
    answers[answers.length - 1].push(random.has(method) ? null : (shownAt(first, at) as Shown));
  });
  const { words } = first.scenario.withSteps(steps.filter(({ method }) => !isGetter(method)));
  return { words: [...words], answers };
}

export async function recordCrowds(target: Target, underTest: HostedCritter): Promise<Example[]> {
  const crowds: Example[] = [];
  for (const steps of crowdsToRecord(target).map(withAllLooks)) {
    const runs = Array.from(
      { length: CROWD_RUNS },
      (_, run) => new Scenario(`${target.seed} ${run}`, steps),
    );
    crowds.push(exampleOf(await played(target, underTest, runs)));
  }
  return crowds;
}
