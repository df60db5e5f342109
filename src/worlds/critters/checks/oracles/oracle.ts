import type { Method } from "../../protocol/scenario";
import { SKIPPED, type Trace } from "../../protocol/trace";

/** A test oracle: it knows the right answers of one method. */
export interface Oracle {
  readonly method: Method;
  /** The steps that were answered wrongly, in order. */
  wrongSteps(trace: Trace): number[];
  /** What each call of the method should have returned, in words, by step. */
  expected(trace: Trace): Map<number, string>;
}

export interface Mismatch {
  readonly trace: Trace;
  readonly step: number;
}

const ANYTHING = ["a new critter", "any action", "any Color", "any text"];

/** For what the student decides: any answer will do, so long as there is one. */
export function freeOracle(method: Method): Oracle {
  return {
    method,
    wrongSteps: ({ scenario, answers }) =>
      scenario.callsOf(method).filter((step) => answers[step] < 0 && answers[step] !== SKIPPED),
    expected: ({ scenario }) =>
      new Map(scenario.callsOf(method).map((step) => [step, ANYTHING[method]])),
  };
}

/** Each trace's first wrong answer. */
export function firstMismatches(oracle: Oracle, traces: readonly Trace[]): Mismatch[] {
  return traces.flatMap((trace) => {
    const step =
      trace.scenario.counts[oracle.method] > 0 ? oracle.wrongSteps(trace).at(0) : undefined;
    return step === undefined ? [] : [{ trace, step }];
  });
}
