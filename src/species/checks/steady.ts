import type { Verdict } from "../../grading/verdict";
import { weaklyMemoized } from "../../memoized";
import { isUneven, SIDE_THRESHOLD } from "../../verification/statistics";
import { counted } from "../../wording";
import { BIRTH, GETTERS, isAction, isGetter, type Method } from "../api/methods";
import { inSimulatorOrder, type Scenario } from "../protocol/scenario";
import { SKIPPED, type Trace, usedChance } from "../protocol/trace";
import type { CheckContext } from "./context";
import { getterEffectVerdict } from "./feedback/getter-effects";
import { answerInWords, callNoun } from "./feedback/table";
import type { Observation, Symptom } from "./observation";

/*
 * Where a method is wrong anyway, there is nothing right to hold its answers to. So they are held to
 * each other: the same life, with the getters called in two ways, must give the same answers.
 */

/** What one method of one critter answered between two actions. */
interface Moment {
  /** How many actions the critter has made. */
  readonly age: number;
  readonly first: string;
  /** The first answer that was not the same. */
  other?: string;
}

/** By the number of actions and births so far. A getter is called on the critter that had the last. */
function momentsIn(context: CheckContext, trace: Trace, method: Method): (Moment | undefined)[] {
  const { scenario, answers } = trace;
  const ages = new Int32Array(scenario.critters);
  const words = new Map<number, string>();
  const found: (Moment | undefined)[] = [undefined];
  for (let step = 0; step < answers.length; step++) {
    const critter = scenario.critterAt(step);
    const called = scenario.methodAt(step);
    if (called === method && answers[step] !== SKIPPED) {
      let given = words.get(answers[step]);
      if (given === undefined)
        words.set(answers[step], (given = answerInWords(context.plan.family, trace, step)));
      const moment = (found[found.length - 1] ??= {
        age: ages[critter],
        first: given,
        other: undefined,
      });
      if (given !== moment.first) moment.other ??= given;
    }
    ages[critter] += Number(isAction(called));
    if (!isGetter(called)) found.push(undefined);
  }
  return found;
}

/** A sentence on how the two traces of one life differ, beyond what chance explains. */
function differenceBetween(
  context: CheckContext,
  method: Method,
  usual: Trace,
  variant: Trace,
): string | undefined {
  const { species, family } = context.plan;
  const subject = `your ${species.name}'s ${family.methods[method].name}()`;
  const isRandom = usedChance(usual) || usedChance(variant);
  // A getter that draws where it should return one value has one fault, however it varies.
  if (isRandom && isGetter(method) && !context.judges.get(method)?.changes) return undefined;
  const [expected, given] = [usual, variant].map((one) => momentsIn(context, one, method));
  const changes = [0, 0];
  let last: { inOrder?: string; first: string } | undefined;
  for (let time = 0; time < given.length; time++) {
    const moment = given[time];
    if (moment === undefined) continue;
    const inOrder = expected[time]?.first;
    const first = isRandom ? moment.first : (inOrder ?? moment.first);
    const second = first === moment.first ? moment.other : moment.first;
    if (second !== undefined) {
      return (
        `After the same ${counted(moment.age, callNoun(family))}, ${subject} returned ${first} or ` +
        `${second}, depending on how often getColor() and toString() were called.`
      );
    }
    changes[0] += Number(last !== undefined && last.inOrder !== inOrder);
    changes[1] += Number(last !== undefined && last.first !== first);
    last = { inOrder, first };
  }
  if (variant.scenario.critters > 1 || !isUneven(changes, [1, 1], SIDE_THRESHOLD)) return undefined;
  return (
    `In one life, the answer of ${subject} changed ${counted(changes[0], "time")}. With fewer calls ` +
    `of getColor() and toString(), it changed ${counted(changes[1], "time")}.`
  );
}

const inOrderTwinOf = weaklyMemoized((scenario: Scenario) =>
  scenario.withSteps(inSimulatorOrder(scenario.steps())),
);

/** A failure, if calling the getters more or less often changes what this method answers. */
export async function getterEffectOn(
  context: CheckContext,
  method: Method,
): Promise<Verdict | undefined> {
  const { looks } = context.plan;
  const pairs = looks.variants.flatMap((variants, index) =>
    context.tracesOf(variants).map((one) => [...context.tracesOf([looks.inOrder[index]]), one]),
  );
  const long = context.tracesOf(looks.intermittent);
  const twins = await context.underTest.play(long.map(({ scenario }) => inOrderTwinOf(scenario)));
  for (const [usual, variant] of [...pairs, ...long.map((one, index) => [twins[index], one])]) {
    // A method that has failed often is no longer called, which would look like a difference.
    if (usual.faults.size + variant.faults.size > 0) continue;
    const seen = differenceBetween(context, method, usual, variant);
    if (seen) return getterEffectVerdict(seen, context.placeOf(method));
  }
  return undefined;
}

/**
 * Looks for the effects of getters that no oracle can see. The checks of the actions, color and text
 * report the others.
 */
export async function observeSteadiness(
  context: CheckContext,
  wrongMethods: readonly Method[],
): Promise<Observation> {
  const symptoms: Symptom[] = [];
  const add = (method: Method, verdict: Verdict | undefined): void => {
    if (verdict)
      symptoms.push({ kind: "varies-with-getter-calls", method, explain: () => verdict });
  };
  for (const getter of GETTERS.filter((one) => !wrongMethods.includes(one)))
    add(getter, context.judges.get(getter)?.odds?.missedChanges?.(context));
  for (const method of wrongMethods.filter((one) => one !== BIRTH))
    add(method, await getterEffectOn(context, method));
  return { symptoms };
}
