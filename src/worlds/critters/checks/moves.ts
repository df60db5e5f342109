import { type Described, isDescribed } from "../model/description";
import { moveMutants } from "../model/move-mutants";
import { compileRules } from "../model/rule-table";
import { inSimulatorOrder, MOVE, withoutGetterCalls } from "../protocol/scenario";
import { SKIPPED, type Trace } from "../protocol/trace";
import type { CheckContext } from "./collection/context";
import { explainGetterEffect } from "./feedback/getter-effects";
import { type Diagnosis, explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import { NOTHING_WRONG, type Observation, observed } from "./observation";
import { everyMove, moveOracle } from "./oracles/move-oracle";
import { firstMismatches, type Mismatch, type Oracle } from "./oracles/oracle";

/** The distinct answers to moves. Every exception counts as the same answer. */
export function answersGiven(traces: readonly Trace[]): Set<number> {
  const given = new Set<number>();
  for (const { scenario, answers } of traces) {
    for (const step of scenario.callsOf(MOVE)) given.add(answers[step]);
  }
  given.delete(SKIPPED);
  return given;
}

/** The share of the description's rules that the critter follows every time that they apply. */
function creditOf(species: Described, traces: readonly Trace[]): number {
  if ([...answersGiven(traces)].filter((answer) => answer >= 0).length < 2) return 0;
  const ruleTable = compileRules(species.moves);
  const followed = species.moves.map((): boolean | undefined => undefined);
  for (const trace of traces) {
    everyMove(trace, ruleTable, (_, right, rule) => {
      if (rule < followed.length) followed[rule] = right && (followed[rule] ?? true);
    });
  }
  const reachable = new Set(ruleTable.table.filter((rule) => rule < followed.length)).size;
  // A fault where no rule applies must still cost something.
  return Math.min(followed.filter(Boolean).length, reachable - 1) / reachable;
}

/** The first mutant that would have made every one of the critter's moves. */
function diagnoseMoves(
  context: CheckContext,
  species: Described,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const missing = context.sourceOf(MOVE)?.missing;
  if (missing && answersGiven(traces).size === 1) return missing;
  const mutant = moveMutants(species, context.plan.edition).find(({ rules, patternFault }) =>
    traces.every((trace) =>
      everyMove(trace, compileRules(rules), (_, right) => right, patternFault),
    ),
  );
  return mutant && { diagnosis: mutant.id, words: `Your ${species.name} ${mutant.words}` };
}

/** The wrong moves that are made both with no getter calls and with the simulator's own. */
async function wrongEitherWay(
  context: CheckContext,
  oracle: Oracle,
  mismatches: readonly Mismatch[],
): Promise<Mismatch[]> {
  const inOrder = context.tracesOf(context.plan.looks.inOrder);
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
  if (mismatches.some(({ trace }) => inOrder.includes(trace))) return withoutGetters;
  return (await replayed(withoutGetters, inSimulatorOrder)).length > 0 ? withoutGetters : [];
}

export async function observeMoves(context: CheckContext): Promise<Observation> {
  const { species } = context.plan;
  const stop = context.stops.get(MOVE);
  if (stop) return observed("wrong", MOVE, () => explainStopped(context, stop));
  const oracle = moveOracle(species);
  const mismatches = firstMismatches(oracle, context.traces);
  if (mismatches.length === 0) return NOTHING_WRONG;
  if (!isDescribed(species))
    return observed("wrong", MOVE, () => explainWrongAnswers(context, oracle, mismatches));

  const wrong = await wrongEitherWay(context, oracle, mismatches);
  if (wrong.length === 0) {
    return observed("wrong-with-getter-calls", MOVE, () =>
      explainGetterEffect(context, oracle, mismatches),
    );
  }
  const traces = [
    ...wrong.map(({ trace }) => trace),
    ...context.traces.filter(({ scenario }) => !scenario.callsGetters),
  ];
  const diagnose = (): Diagnosis | undefined => diagnoseMoves(context, species, traces);
  return observed("wrong", MOVE, async () => ({
    ...(await explainWrongAnswers(context, oracle, wrong, { diagnose })),
    credit: creditOf(species, traces),
  }));
}
