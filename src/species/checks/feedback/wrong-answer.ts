import { failed, type Verdict } from "../../../grading/verdict";
import { counted } from "../../../wording";
import { BIRTH, isAction, MOVE } from "../../api/methods";
import type { Diagnosis } from "../../family";
import { NULL, UNDEFINED, usedChance } from "../../protocol/trace";
import type { MethodStop } from "../../remote/critter-under-test";
import type { CheckContext } from "../context";
import type { Mismatch, Oracle } from "../oracle";
import { RETURNS_NULL, SHARED_STATE } from "./diagnoses";
import { faultInWords, methodInWords, stopVerdict } from "./faults";
import { statementToBlame } from "./place";
import { type Counterexample, shrink } from "./shrink";
import { answerInWords, callNoun, tableOf } from "./table";

export interface ExplainOptions {
  /** It is called only about a wrong value, and not about an exception or a null. */
  readonly diagnose?: (shown: Counterexample) => Diagnosis | undefined;
  /** What is already known to be the cause, even of an exception or a null. */
  readonly cause?: Diagnosis;
  /** Keep the getter calls in the simulator's order while shrinking. */
  readonly inOrder?: boolean;
}

function whenOf({ plan }: CheckContext, { trace, step }: Mismatch): string {
  const { scenario } = trace;
  const method = scenario.methodAt(step);
  const own = scenario
    .steps(step + 1)
    .filter(({ critter }) => critter === scenario.critterAt(step));
  const noun = method === MOVE ? "move" : callNoun(plan.family);
  const count = own.filter((one) =>
    method === MOVE ? one.method === MOVE : isAction(one.method),
  ).length;
  if (isAction(method)) return `on ${noun} ${counted(count)}`;
  return count === 0 ? "before any move" : `after ${counted(count, noun)}`;
}

/** The failure for these wrong answers, with its shortest counterexample. */
export async function explainWrongAnswers(
  context: CheckContext,
  oracle: Oracle,
  mismatches: readonly Mismatch[],
  { diagnose, cause, inOrder = false }: ExplainOptions = {},
): Promise<Verdict> {
  const { plan, underTest, tracer } = context;
  const { species, family } = plan;
  const { method } = oracle;
  const shown = await shrink(underTest, oracle, family, mismatches, inOrder);
  const { trace, step } = shown;
  const traced = await tracer?.replay(trace, step);
  const picture =
    isAction(method) &&
    family.wording.pictureOf?.({ method, view: trace.views[step] }, species.name);
  const example = {
    counterexample: tableOf(shown, oracle, plan, traced),
    ...(picture && { pictures: [picture] }),
  };
  const expected = oracle.expected(trace).get(step) ?? "";
  const blamed = (diagnosis = "") =>
    statementToBlame(context, { trace, step, calls: traced, diagnosis, expected });
  const fault = trace.faults.get(step);
  if (fault) {
    const { message, diagnosis } = faultInWords(plan, method, fault);
    if (cause === undefined)
      return failed(message, { diagnosis, at: fault.at ?? (await blamed(diagnosis)), ...example });
    const at = await blamed(cause.diagnosis);
    return failed(`${message}\n${cause.words}`, { diagnosis: cause.diagnosis, at, ...example });
  }

  const wrong =
    `${methodInWords(plan, method)} returned ${answerInWords(family, trace, step)} ` +
    `${whenOf(context, shown)}; it should return ${expected}.`;
  // Before a random move, other critters may only be there to use up draws until an unlucky one.
  const unlucky = isAction(method) && usedChance(trace);
  const births = trace.scenario.steps(step + 1).filter((one) => one.method === BIRTH);
  const isShared = births.length > 1 && !unlucky && !oracle.allowsSharing;
  const isNull = [NULL, UNDEFINED].includes(trace.answers[step]);
  const found =
    cause ?? (isNull ? RETURNS_NULL : diagnose?.(shown)) ?? (isShared ? SHARED_STATE : undefined);
  return failed(found ? `${wrong}\n${found.words}` : wrong, {
    ...(found && { diagnosis: found.diagnosis }),
    at: await blamed(found?.diagnosis),
    ...example,
  });
}

export function explainStopped({ plan, sourceOf }: CheckContext, stop: MethodStop): Verdict {
  return stopVerdict(plan, stop, sourceOf(stop.method)?.at ?? { file: plan.species.name });
}
