import type { Verdict } from "../../../grading/verdict";
import { isUneven, SIDE_THRESHOLD } from "../../../verification/statistics";
import { counted } from "../../../wording";
import type { Shown } from "../model/description";
import { changesWithMoves, periodOf } from "../model/reading";
import {
  type Getter,
  GETTERS,
  isGetter,
  lookOf,
  type Method,
  METHOD_NAMES,
  MOVE,
} from "../protocol/scenario";
import { SKIPPED, type Trace, usedChance } from "../protocol/trace";
import type { CheckContext } from "./collection/context";
import { getterEffectVerdict } from "./feedback/getter-effects";
import { answerInWords } from "./feedback/table";
import type { Observation, Symptom } from "./observation";
import { everyLook } from "./oracles/look-oracle";

/** Every answer of one method, by critter and by the number of moves before it. */
function answersByAge(trace: Trace, method: Method): Map<string, Set<string>> {
  const { scenario, answers } = trace;
  const ages = new Int32Array(scenario.critters);
  const found = new Map<string, Set<string>>();
  answers.forEach((answer, step) => {
    const critter = scenario.critterAt(step);
    if (scenario.methodAt(step) === method && answer !== SKIPPED) {
      const key = `${ages[critter]} ${critter}`;
      found.set(key, (found.get(key) ?? new Set<string>()).add(answerInWords(trace, step)));
    }
    ages[critter] += Number(scenario.methodAt(step) === MOVE);
  });
  return found;
}

/**
 * Where the answers are wrong anyway, there is nothing right to hold them to. So they are held to
 * each other: the same life, with the getters called in two ways, must give the same answers.
 */
function disagreement(context: CheckContext, method: Method): Verdict | undefined {
  const { looks, species } = context.plan;
  for (const [index, variants] of looks.variants.entries()) {
    const [usual] = context.tracesOf([looks.inOrder[index]]);
    for (const variant of context.tracesOf(variants)) {
      const expected = answersByAge(usual, method);
      if (usual.faults.size + variant.faults.size > 0) continue;
      const comparable = !usedChance(usual) && !usedChance(variant);
      for (const [key, given] of answersByAge(variant, method)) {
        const [first, second] = new Set([
          ...(comparable ? (expected.get(key) ?? []) : []),
          ...given,
        ]);
        if (second === undefined) continue;
        const message =
          `After the same ${counted(parseInt(key), "move")}, your ${species.name}'s ${METHOD_NAMES[method]}() ` +
          `returned ${first} or ${second}, depending on how often it was asked how it looks.`;
        return getterEffectVerdict(message, context.placeOf(method));
      }
    }
  }
  return undefined;
}

/**
 * A random look is right whichever value it has, so one that misses its change when its getter is not called
 * shows only by staying the same too often.
 */
function missedChanges(context: CheckContext, method: Getter): Verdict | undefined {
  const look = lookOf(context.plan.species, method);
  if (look?.kind !== "oneOf" || look.every === Infinity || context.lacksGetMove) return;
  const size = look.values.length;
  const counts = [0, 0];
  for (const trace of context.tracesOf(context.plan.looks.intermittent)) {
    let last = { moves: 0, shown: undefined as Shown | undefined };
    everyLook(trace, method, (_, life, shown) => {
      const changes = periodOf(life.moves, look.every) - Math.floor(last.moves / look.every);
      // Of two values that never repeat, an even number of changes must give the same one.
      const telling = changes > 0 && (size > 2 || changes === 1) && life.moves % look.every > 0;
      if (telling && !life.lostCount) counts[Number(shown !== last.shown)]++;
      last = { moves: life.moves, shown };
    });
  }
  const [same, changed] = counts;
  if (same <= changed || !isUneven(counts, [1, 1], SIDE_THRESHOLD)) return undefined;
  const message =
    `Your ${context.plan.species.name}'s ${METHOD_NAMES[method]}() was not called on the move when a new choice was due, ` +
    `${counted(same + changed, "time")}. It kept its old answer ${counted(same, "time")}.`;
  return getterEffectVerdict(message, context.placeOf(method));
}

/**
 * Looks for the effects of getters that no oracle can see. The checks of the moves, color and text
 * report the others.
 */
export function observeSteadiness(
  context: CheckContext,
  wrongMethods: readonly Method[],
): Observation {
  const symptomOf = (method: Method, verdict: Verdict | undefined): Symptom[] =>
    verdict ? [{ kind: "varies-with-getter-calls", method, explain: () => verdict }] : [];
  // A look that should never change has one fault, however it varies.
  const shouldChange = (method: Method): boolean =>
    method === MOVE || (isGetter(method) && changesWithMoves(lookOf(context.plan.species, method)));
  const rightGetters = GETTERS.filter((getter) => !wrongMethods.includes(getter));
  return {
    symptoms: [
      ...rightGetters.flatMap((getter) => symptomOf(getter, missedChanges(context, getter))),
      ...wrongMethods
        .filter(shouldChange)
        .flatMap((method) => symptomOf(method, disagreement(context, method))),
    ],
  };
}
