import { BIRTH, isAction, isGetter, type Method, MOVE, type Shown } from "../api/methods";
import type { Family } from "../family";
import { type BirthStep, critterIn, methodIn } from "../protocol/scenario";
import { inputOf } from "../protocol/state-graph";
import { shownAt, SKIPPED, type Trace } from "../protocol/trace";
import type { Belief, Choices, RecordedModel } from "./model";
import type { Example } from "./recording";

/** What a call should have answered: the chance of each value. Undefined where the model cannot say. */
export type Expected =
  (ReadonlyMap<Shown, { readonly chance: number }> & Pick<Choices, "situation">) | undefined;

/** A model, and the methods of a species that are held to it. */
export interface Following {
  readonly model: RecordedModel;
  readonly family: Family;
  readonly judged: readonly Method[];
  /** Changes the belief at each birth, to try out a diagnosis. */
  readonly atBirth?: (belief: Belief) => Belief | undefined;
}

/** Changes the model's belief at one call, to try out a diagnosis. `age` counts the critter's earlier actions. */
export type Detour = (belief: Belief, age: number, input: number) => Belief | undefined;

/** The example that starts with this trace's births and actions. */
function exampleFor(examples: readonly Example[], { scenario }: Trace): Example | undefined {
  const steps = [...Array(scenario.length).keys()].filter(
    (step) => !isGetter(scenario.methodAt(step)),
  );
  return examples.find(({ words }) =>
    steps.every(
      (step, at) =>
        methodIn(words[2 * at]) === scenario.methodAt(step) &&
        critterIn(words[2 * at]) === scenario.critterAt(step) &&
        words[2 * at + 1] === scenario.words[2 * step + 1],
    ),
  );
}

function followExample({ answers }: Example, trace: Trace): Expected[] {
  const { scenario } = trace;
  const expected: Expected[] = [];
  for (let step = 0, at = -1; step < scenario.length; step++) {
    const method = scenario.methodAt(step);
    if (!isGetter(method)) at++;
    const value = answers[at][isGetter(method) ? 2 * scenario.critterAt(step) + method - MOVE : 0];
    expected[step] =
      value === null || method === BIRTH ? undefined : new Map([[value, { chance: 1 }]]);
    if (!isGetter(method) && value !== null && shownAt(trace, step) !== value) break;
  }
  return expected;
}

/**
 * By step, what the model expects. A critter is followed up to its first wrong action: from there the
 * model is in another state, and would call right answers wrong. A wrong look does not end it.
 */
export function follow(
  { model, family, judged, atBirth }: Following,
  trace: Trace,
  detour?: Detour,
): Expected[] {
  const { scenario, views, answers } = trace;
  const { crowds, lives } = model.recording;
  const crowd = crowds && scenario.critters > 1 ? exampleFor(crowds, trace) : undefined;
  if (crowd) return followExample(crowd, trace);
  const expected: Expected[] = [];
  const beliefs: (Belief | undefined)[] = [];
  const ages: number[] = [];
  for (let step = 0; step < scenario.length; step++) {
    const method = scenario.methodAt(step);
    const critter = scenario.critterAt(step);
    let belief = beliefs[critter];
    if (method === BIRTH) {
      if (crowds && critter > 0) break;
      belief = model.born((scenario.stepAt(step) as BirthStep).argumentList);
      beliefs[critter] = atBirth ? atBirth(belief) : belief;
      ages[critter] = 0;
    } else if (belief && isAction(method)) {
      const input = inputOf(method, views[step]);
      const isExplored = family.views.nearestExplored(views[step], model.bitsRead) === views[step];
      const choices = isExplored ? model.act(belief, input) : undefined;
      const isJudged = judged.includes(method);
      if (isJudged && answers[step] !== SKIPPED) expected[step] = choices;
      const next = choices?.get(answers[step])?.next;
      const goesOn = choices && answers[step] >= 0 && !isJudged;
      const before = belief;
      belief = next ?? (goesOn ? model.actAnyhow(belief, input) : undefined);
      beliefs[critter] =
        (belief?.key !== before.key && detour?.(before, ages[critter]++, input)) || belief;
    } else if (belief && isGetter(method) && judged.includes(method) && answers[step] !== SKIPPED) {
      const choices = (expected[step] = model.look(belief, method));
      beliefs[critter] = choices.get(shownAt(trace, step) as Shown)?.next ?? belief;
    }
  }
  const life = lives && scenario.critters === 1 ? exampleFor(lives, trace) : undefined;
  (life ? followExample(life, trace) : []).forEach((recorded, step) => {
    if (judged.includes(scenario.methodAt(step)) && answers[step] !== SKIPPED)
      expected[step] ??= recorded;
  });
  return expected;
}
