import { failed, type Verdict } from "../../../../grading/verdict";
import { counted } from "../../../../wording";
import { BIRTH, MOVE } from "../../protocol/scenario";
import { NULL, UNDEFINED, usedChance } from "../../protocol/trace";
import type { MethodStop } from "../../remote/critter-under-test";
import type { CheckContext } from "../collection/context";
import type { Mismatch, Oracle } from "../oracles/oracle";
import { faultInWords, methodInWords, stopVerdict } from "./faults";
import { pictureOf } from "./picture";
import { type Counterexample, shrink } from "./shrink";
import { answerInWords, tableOf } from "./table";

export interface Diagnosis {
  readonly diagnosis: string;
  readonly words: string;
}

const SHARED_STATE: Diagnosis = {
  diagnosis: "shared-state",
  words:
    "One critter changes another. Each needs state of its own: look for a variable that is " +
    "static, or outside the class.",
};

const RETURNS_NULL: Diagnosis = {
  diagnosis: "returns-null",
  words:
    "Every way through the method must return a real value, and a field has none until it is set.",
};

export interface ExplainOptions {
  /** It is called only about a wrong value, and not about an exception or a null. */
  readonly diagnose?: (shown: Counterexample) => Diagnosis | undefined;
  /** Keep the getter calls in the simulator's order while shrinking. */
  readonly inOrder?: boolean;
}

/** The failure for these wrong answers, with its shortest counterexample. */
export async function explainWrongAnswers(
  context: CheckContext,
  oracle: Oracle,
  mismatches: readonly Mismatch[],
  { diagnose, inOrder = false }: ExplainOptions = {},
): Promise<Verdict> {
  const { plan, underTest } = context;
  const { species, edition } = plan;
  const { method } = oracle;
  const shown = await shrink(underTest, oracle, edition, mismatches, inOrder);
  const { trace, step } = shown;
  const example = {
    counterexample: tableOf(shown, oracle, species, edition),
    ...(method === MOVE && { pictures: [pictureOf(trace.views[step], species, edition)] }),
  };
  const fault = trace.faults.get(step);
  if (fault) {
    const { message, diagnosis } = faultInWords(plan, method, fault);
    return failed(message, { diagnosis, at: fault.at ?? context.placeOf(method), ...example });
  }

  const steps = trace.scenario.steps(step + 1);
  const moves = steps.filter(
    (one) => one.critter === steps[step].critter && one.method === MOVE,
  ).length;
  const age = moves === 0 ? "before any move" : `after ${counted(moves, "move")}`;
  const when = method === MOVE ? `on move ${counted(moves)}` : age;
  const wrong =
    `${methodInWords(species.name, method)} returned ${answerInWords(trace, step)} ${when}; ` +
    `it should return ${oracle.expected(trace).get(step)}.`;
  // Before a random move, other critters may only be there to use up draws until an unlucky one.
  const unlucky = method === MOVE && usedChance(trace);
  const several = steps.filter((one) => one.method === BIRTH).length > 1 && !unlucky;
  const found = [NULL, UNDEFINED].includes(trace.answers[step])
    ? RETURNS_NULL
    : (diagnose?.(shown) ?? (several ? SHARED_STATE : undefined));
  return failed(found ? `${wrong}\n${found.words}` : wrong, {
    ...(found && { diagnosis: found.diagnosis }),
    at: context.placeOf(method),
    ...example,
  });
}

export function explainStopped({ plan, sourceOf }: CheckContext, stop: MethodStop): Verdict {
  return stopVerdict(plan, stop, sourceOf(stop.method)?.at ?? { file: plan.species.name });
}
