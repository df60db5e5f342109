import { weaklyMemoized } from "../../memoized";
import type { Method, MethodDescription, Shown } from "../api/methods";
import { SKIPPED, type Trace } from "../protocol/trace";

/** A test oracle: it knows the right answers of one method. */
export interface Oracle {
  readonly method: Method;
  /** The right answer can depend on what the critter's other methods answered. */
  readonly followsAnswers?: boolean;
  /** One critter is meant to change the answers of another. */
  readonly allowsSharing?: boolean;
  /** The steps that were answered wrongly, in order. */
  wrongSteps(trace: Trace): readonly number[];
  /** What each call of the method should have returned, in words, by step. */
  expected(trace: Trace): Map<number, string>;
  /** The same as values, for a getter. */
  allowed?(trace: Trace): Map<number, readonly Shown[]>;
}

export interface Mismatch {
  readonly trace: Trace;
  readonly step: number;
}

/** For what the student decides: any answer will do, so long as there is one. */
export function freeOracle(method: Method, methods: readonly MethodDescription[]): Oracle {
  return {
    method,
    // Not by `callsOf`, which would keep a list of steps for each of a free species' own worlds.
    wrongSteps({ scenario, answers }) {
      const wrong: number[] = [];
      for (let step = 0; step < answers.length; step++) {
        const isMissing = answers[step] < 0 && answers[step] !== SKIPPED;
        if (isMissing && scenario.methodAt(step) === method) wrong.push(step);
      }
      return wrong;
    },
    expected: ({ scenario }) =>
      new Map(scenario.callsOf(method).map((step) => [step, methods[method].anything])),
  };
}

/** For an oracle that judges a whole class, in which many traces come again. */
export function remembering(oracle: Oracle): Oracle {
  return { ...oracle, wrongSteps: weaklyMemoized((trace: Trace) => oracle.wrongSteps(trace)) };
}

/** Each trace's first wrong answer. */
export function firstMismatches(oracle: Oracle, traces: readonly Trace[]): Mismatch[] {
  return traces.flatMap((trace) => {
    const step =
      trace.scenario.counts[oracle.method] > 0 ? oracle.wrongSteps(trace).at(0) : undefined;
    return step === undefined ? [] : [{ trace, step }];
  });
}
