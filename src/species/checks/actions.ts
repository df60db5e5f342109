import { type ActionMethod, BIRTH, GETTERS, type Method } from "../api/methods";
import {
  inSimulatorOrder,
  type Step,
  withGetterCalls,
  withoutGetterCalls,
} from "../protocol/scenario";
import { SKIPPED, type Trace } from "../protocol/trace";
import type { CheckContext } from "./context";
import { explainGetterEffect } from "./feedback/getter-effects";
import { explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import { NOTHING_WRONG, type Observation, observed } from "./observation";
import { firstMismatches, type Mismatch, type Oracle } from "./oracle";

/** The distinct answers of one method. Every exception counts as the same answer. */
export function answersGiven(traces: readonly Trace[], method: Method): Set<number> {
  const given = new Set<number>();
  for (const { scenario, answers } of traces) {
    for (const step of scenario.callsOf(method)) given.add(answers[step]);
  }
  given.delete(SKIPPED);
  return given;
}

/** The order in which a counter that a getter advances before using it counts the moves rightly. */
export function withoutCallsAtBirth(steps: readonly Step[]): Step[] {
  return withGetterCalls(steps, ({ method }) => (method === BIRTH ? [] : GETTERS));
}

/** The wrong answers that are given both with no getter calls and with one call of each a move. */
async function wrongEitherWay(
  context: CheckContext,
  oracle: Oracle,
  mismatches: readonly Mismatch[],
): Promise<Mismatch[]> {
  const withoutGetters = mismatches.filter(({ trace }) => !trace.scenario.callsGetters);
  const replayed = async (
    some: readonly Mismatch[],
    change: typeof inSimulatorOrder,
  ): Promise<Mismatch[]> => {
    // Getters that draw shift the stream, so a fault that needs bad luck may come much later.
    const scenarios = some.map(({ trace: { scenario }, step }) =>
      scenario.withSteps(change(scenario.steps(2 * step + 2000))),
    );
    return firstMismatches(oracle, await context.underTest.play(scenarios));
  };
  if (withoutGetters.length === 0) return replayed(mismatches, withoutGetterCalls);
  const isWrongWith = async (change: typeof inSimulatorOrder): Promise<boolean> =>
    (await replayed(withoutGetters.slice(0, 1), change)).length > 0 ||
    (await replayed(withoutGetters.slice(1), change)).length > 0;
  const isWrongInOrder =
    mismatches.some(({ trace }) => context.inOrder.includes(trace)) ||
    (await isWrongWith(inSimulatorOrder));
  return isWrongInOrder && (await isWrongWith(withoutCallsAtBirth)) ? withoutGetters : [];
}

/** Checks the constructor, or one action method such as `getMove`. */
export async function observeAction(
  context: CheckContext,
  method: typeof BIRTH | ActionMethod,
): Promise<Observation> {
  const stop = context.stops.get(method);
  if (stop) return observed("wrong", method, () => explainStopped(context, stop));
  const [judge, oracle] = [context.judges.get(method), context.oracleOf(method)];
  const mismatches = firstMismatches(oracle, context.traces);
  if (mismatches.length === 0) return NOTHING_WRONG;
  if (judge === undefined)
    return observed("wrong", method, () => explainWrongAnswers(context, oracle, mismatches));

  const wrong = await wrongEitherWay(context, oracle, mismatches);
  if (wrong.length === 0) {
    return observed("wrong-with-getter-calls", method, () =>
      explainGetterEffect(context, oracle, mismatches),
    );
  }
  const traces = [
    ...wrong.map(({ trace }) => trace),
    ...context.traces.filter(({ scenario }) => !scenario.callsGetters),
  ];
  const given = answersGiven(traces, method);
  const missing = given.size === 1 ? context.sourceOf(method)?.missing : undefined;
  const varies = [...given].filter((answer) => answer >= 0).length > 1;
  const explain = async () => ({
    ...(await explainWrongAnswers(context, oracle, wrong, {
      diagnose: (shown) => missing ?? judge.diagnose(context, shown, traces),
    })),
    credit: varies ? (judge.credit?.(traces) ?? 0) : 0,
  });
  return observed("wrong", method, explain, judge.sameFaultAs?.(context));
}
