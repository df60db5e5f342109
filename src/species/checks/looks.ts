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
import { isRightAlone } from "./shared-state";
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

type Order = typeof withoutCallsAtBirth;

/** An order of one getter call a move in which the look is right, so that a side effect is all that is wrong. */
async function rightOrder(
  context: CheckContext,
  oracle: Oracle,
  wrong: readonly Mismatch[],
): Promise<Order | undefined> {
  const getter = oracle.method as Getter;
  if (!(await getterEffectOn(context, getter))) return undefined;
  const orders: Order[] = [
    withoutCallsAtBirth,
    (steps) => withGetterCalls(steps, ({ method }) => (method === BIRTH ? [] : [getter])),
    (steps) => withGetterCalls(steps, () => [getter]),
  ];
  const scenarios = wrong.map(({ trace }) => trace.scenario);
  for (const order of orders) {
    const { traces } = await context.replayed(scenarios, order);
    if (firstMismatches(oracle, traces).length === 0) return order;
  }
  return undefined;
}

/** A look that should never change may be right until its getter is called a second time. */
async function wrongAtFirstCall(
  context: CheckContext,
  oracle: Oracle,
  wrong: readonly Mismatch[],
): Promise<readonly Mismatch[]> {
  // One call can never contradict a random look. If it is right alone, other critters changed it.
  if (oracle.followsAnswers && wrong.length > 0 && (await isRightAlone(context, oracle, wrong)))
    return wrong;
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
  const credit = (traces = inOrder): number =>
    missing ? 0 : lookCredit(oracle, traces, judge.changes);
  const wrongInOrder = mismatches.filter(({ trace }) => inOrder.includes(trace));
  const order =
    judge.changes && wrongInOrder.length > 0
      ? await rightOrder(context, oracle, wrongInOrder)
      : undefined;
  // A getter may also use something up, as one that calls `eat` does.
  const isUsedUp = async (): Promise<boolean> =>
    wrongInOrder.length > 0 &&
    (await getterEffectOn(context, getter)) !== undefined &&
    (await wrongAtFirstCall(context, oracle, wrongInOrder)).length === 0;
  const wrong =
    order || (judge.changes && !judge.odds && (await isUsedUp()))
      ? []
      : judge.changes
        ? wrongInOrder
        : await wrongAtFirstCall(context, oracle, wrongInOrder);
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
  // Odds can be counted only in an order of calls in which each single answer is right.
  const counted =
    order && judge.odds
      ? await context.replayed(
          [...context.plan.looks.inOrder, ...judge.odds.scenariosBeyond(0)],
          order,
        )
      : wrongInOrder.length === 0 && context;
  const uneven = counted && unevenOdds(counted, getter, judge);
  if (uneven) {
    return observed("wrong", getter, () => ({
      ...uneven,
      at: context.placeOf(getter),
      credit: Math.min(credit(counted.inOrder), CREDIT_FOR_UNEVEN_ODDS),
    }));
  }
  if (mismatches.length === 0) return NOTHING_WRONG;
  return observed("wrong-with-getter-calls", getter, () =>
    explainGetterEffect(context, oracle, mismatches),
  );
}
