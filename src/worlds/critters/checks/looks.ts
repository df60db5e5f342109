import { passed } from "../../../grading/verdict";
import { changesWithMoves, readingsOf } from "../model/reading";
import { type Getter, isGetter, lookOf, type Scenario } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { CheckContext } from "./collection/context";
import { explainGetterEffect } from "./feedback/getter-effects";
import { diagnoseLook, lookInWords } from "./feedback/look-diagnosis";
import { type Diagnosis, explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import { unevenLookOdds } from "./look-odds";
import { NOTHING_WRONG, type Observation, observed } from "./observation";
import { lookOracle } from "./oracles/look-oracle";
import { firstMismatches, freeOracle, type Mismatch, type Oracle } from "./oracles/oracle";

/** Of the readings that the assignment allows, the one that the critter comes nearest to. */
export function nearestLookOracle(context: CheckContext, getter: Getter): Oracle {
  const { plan, movesAreWrong, lacksGetMove } = context;
  const look = lookOf(plan.species, getter);
  if (look === undefined) return freeOracle(getter);
  const oracles = readingsOf(look, plan.edition, movesAreWrong).map((reading) =>
    lookOracle(getter, reading, lacksGetMove),
  );
  if (oracles.length === 1) return oracles[0];
  const inOrder = context.tracesOf(plan.looks.inOrder);
  const wrong = oracles.map((oracle) => inOrder.flatMap((one) => oracle.wrongSteps(one)).length);
  return oracles[wrong.indexOf(Math.min(...wrong))];
}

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

/** Checks the color, or the text. */
export async function observeLook(context: CheckContext, getter: Getter): Promise<Observation> {
  const stop = context.stops.get(getter);
  if (stop) return observed("wrong", getter, () => explainStopped(context, stop));
  const look = lookOf(context.plan.species, getter);
  const oracle = nearestLookOracle(context, getter);
  const mismatches = firstMismatches(oracle, context.traces);
  if (look === undefined) {
    if (mismatches.length > 0)
      return observed("wrong", getter, () => explainWrongAnswers(context, oracle, mismatches));
    const missing = context.sourceOf(getter)?.missing;
    return missing?.diagnosis === "near-miss"
      ? { symptoms: [], otherwise: passed(missing.words) }
      : NOTHING_WRONG;
  }

  const inOrder = context.tracesOf(context.plan.looks.inOrder);
  let wrong = mismatches.filter(({ trace }) => inOrder.includes(trace));
  if (wrong.length > 0 && !changesWithMoves(look)) {
    // A look that should never change may be right until its getter is called a second time.
    const once = wrong.flatMap(({ trace }) => calledOnce(oracle, trace));
    wrong = firstMismatches(oracle, await context.underTest.play(once));
  }
  if (wrong.length > 0) {
    const diagnose = (shown: Mismatch): Diagnosis | undefined =>
      diagnoseLook(context, getter, look, shown);
    const options = { diagnose, inOrder: changesWithMoves(look) };
    return observed("wrong", getter, () => explainWrongAnswers(context, oracle, wrong, options));
  }
  if (look.kind === "oneOf" && !context.lacksGetMove) {
    const uneven = unevenLookOdds(lookInWords(context, getter), getter, look, inOrder);
    if (uneven)
      return observed("wrong", getter, () => ({ ...uneven, at: context.placeOf(getter) }));
  }
  if (mismatches.length === 0) return NOTHING_WRONG;
  return observed("wrong-with-getter-calls", getter, () =>
    explainGetterEffect(context, oracle, mismatches),
  );
}
