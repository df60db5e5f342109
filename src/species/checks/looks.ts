import { passed, type Verdict } from "../../grading/verdict";
import { BIRTH, type Getter, isGetter } from "../api/methods";
import { shownInWords } from "../api/values";
import { type Scenario, withGetterCalls } from "../protocol/scenario";
import { shownAt, type Trace } from "../protocol/trace";
import { withoutCallsAtBirth } from "./actions";
import type { CheckContext } from "./context";
import { explainBias } from "./feedback/bias";
import { explainGetterEffect } from "./feedback/getter-effects";
import { explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import type { Judge } from "./judge";
import { lookCredit } from "./look-credit";
import { NOTHING_WRONG, type Observation, observed } from "./observation";
import { firstMismatches, type Mismatch, type Oracle } from "./oracle";
import { getterEffectOn } from "./steady";

/** The most that a look earns when its values and timing are right, and its odds are not. */
const CREDIT_FOR_UNEVEN_ODDS = 2 / 3;

/** The same lives, with one getter call for each critter: the first, or the last, that was wrong. */
function calledOnce(oracle: Oracle, trace: Trace): Scenario[] {
  const { scenario } = trace;
  const wrong = oracle.wrongSteps(trace).map((step) => [scenario.critterAt(step), step] as const);
  return [wrong.toReversed(), wrong].map((order) => {
    const kept = new Set(new Map(order).values());
    return scenario.withSteps(
      scenario.steps().filter(({ method }, step) => !isGetter(method) || kept.has(step)),
    );
  });
}

/** Whether a getter's side effect is all that is wrong: the look is right if it is called once a move. */
async function isRightInAnotherOrder(
  context: CheckContext,
  oracle: Oracle,
  wrong: readonly Mismatch[],
): Promise<boolean> {
  const getter = oracle.method as Getter;
  if (!(await getterEffectOn(context, getter))) return false;
  const orders: (typeof withoutCallsAtBirth)[] = [
    withoutCallsAtBirth,
    (steps) => withGetterCalls(steps, ({ method }) => (method === BIRTH ? [] : [getter])),
    (steps) => withGetterCalls(steps, () => [getter]),
  ];
  for (const order of orders) {
    const scenarios = wrong.map(({ trace: { scenario } }) =>
      scenario.withSteps(order(scenario.steps())),
    );
    if (firstMismatches(oracle, await context.underTest.play(scenarios)).length === 0) return true;
  }
  return false;
}

/** The wrong answers that no side effect of a getter explains. */
async function wrongInAnyOrder(
  context: CheckContext,
  { changes }: Judge,
  oracle: Oracle,
  wrong: readonly Mismatch[],
): Promise<readonly Mismatch[]> {
  if (wrong.length === 0) return wrong;
  if (changes) return (await isRightInAnotherOrder(context, oracle, wrong)) ? [] : wrong;
  // A look that should never change may be right until its getter is called a second time.
  const once = wrong.flatMap(({ trace }) => calledOnce(oracle, trace));
  return firstMismatches(oracle, await context.underTest.play(once));
}

function unevenOdds(context: CheckContext, getter: Getter, { odds }: Judge): Verdict | undefined {
  const { bias, values = [], fair } = context.coverage?.looks.get(getter) ?? {};
  if (odds === undefined || fair || context.lacksGetMove) return undefined;
  const counted = odds.uneven?.(context);
  // Counted draws can show a more telling fault than the odds, such as a value that never changes.
  return bias && (counted?.diagnosis ?? "biased") === "biased"
    ? explainBias(context, getter, bias, values.map(shownInWords))
    : counted;
}

/** Checks the color, or the text. */
export async function observeLook(context: CheckContext, getter: Getter): Promise<Observation> {
  const stop = context.stops.get(getter);
  if (stop) return observed("wrong", getter, () => explainStopped(context, stop));
  const [judge, oracle] = [context.judges.get(getter), context.oracleOf(getter)];
  const mismatches = firstMismatches(oracle, context.traces);
  const missing = context.sourceOf(getter)?.missing;
  const isNearMiss = missing?.diagnosis === "near-miss";
  if (judge === undefined) {
    if (mismatches.length > 0)
      return observed("wrong", getter, () => explainWrongAnswers(context, oracle, mismatches));
    return isNearMiss ? { symptoms: [], otherwise: passed(missing.words) } : NOTHING_WRONG;
  }

  const { inOrder } = context;
  const credit = (): number => (missing ? 0 : lookCredit(oracle, inOrder, judge.changes));
  const wrongInOrder = mismatches.filter(({ trace }) => inOrder.includes(trace));
  const wrong = await wrongInAnyOrder(context, judge, oracle, wrongInOrder);
  if (wrong.length > 0) {
    const { inherited } = context.plan.family.methods[getter];
    const explain = async (): Promise<Verdict> => ({
      ...(await explainWrongAnswers(context, oracle, wrong, {
        diagnose: (shown) =>
          missing && (isNearMiss || shownAt(shown.trace, shown.step) === inherited)
            ? missing
            : judge.diagnose(context, shown, inOrder),
        inOrder: judge.changes,
      })),
      credit: credit(),
    });
    return observed("wrong", getter, explain, judge.sameFaultAs?.(context));
  }
  const uneven = wrongInOrder.length === 0 && unevenOdds(context, getter, judge);
  if (uneven) {
    return observed("wrong", getter, () => ({
      ...uneven,
      at: context.placeOf(getter),
      credit: Math.min(credit(), CREDIT_FOR_UNEVEN_ODDS),
    }));
  }
  if (mismatches.length === 0) return NOTHING_WRONG;
  return observed("wrong-with-getter-calls", getter, () =>
    explainGetterEffect(context, oracle, mismatches),
  );
}
