import { listOf } from "../../wording";
import { isGetter, type Method, MOVE, type Shown } from "../api/methods";
import { valueInWords } from "../checks/feedback/table";
import type { Oracle } from "../checks/oracle";
import { shownAt, SKIPPED, type Trace } from "../protocol/trace";
import type { Expected, Following } from "./follow";

const MOST_VALUES_NAMED = 6;

/** With `lacksGetMove`, a look is held to the model only until the critter's first move. */
export function modelOracle(
  { model, family }: Following,
  method: Method,
  expectedIn: (trace: Trace) => readonly Expected[],
  lacksGetMove = false,
): Oracle {
  // Where the model's state is not known, an answer must still be one that it gives somewhere.
  const anywhere = model.isComplete && isGetter(method) ? model.valuesOf(method) : undefined;
  const visitCalls = (trace: Trace, visit: (step: number, expected: Expected) => void): void => {
    const { scenario, answers } = trace;
    const expected = expectedIn(trace);
    const hasMoved: boolean[] = [];
    for (let step = 0; step < answers.length; step++) {
      const called = scenario.methodAt(step);
      const isKnown = !lacksGetMove || !hasMoved[scenario.critterAt(step)];
      if (called === method && answers[step] !== SKIPPED)
        visit(step, isKnown ? expected[step] : undefined);
      if (called === MOVE && lacksGetMove) hasMoved[scenario.critterAt(step)] = true;
    }
  };
  const inWords = (values: readonly Shown[] | undefined): string =>
    values === undefined || values.length > MOST_VALUES_NAMED
      ? values
        ? `one of the model's ${values.length} values`
        : family.methods[method].anything
      : listOf(
          values.map((value) => valueInWords(family, method, value)),
          "or",
        );
  return {
    method,
    followsAnswers: true,
    allowsSharing: model.recording.crowds !== undefined,
    wrongSteps(trace) {
      const wrong: number[] = [];
      visitCalls(trace, (step, expected) => {
        const shown = shownAt(trace, step);
        const isRight =
          shown !== undefined && (expected?.has(shown) ?? anywhere?.includes(shown) ?? true);
        if (!isRight) wrong.push(step);
      });
      return wrong;
    },
    expected(trace) {
      const words = new Map<number, string>();
      visitCalls(trace, (step, expected) =>
        words.set(step, inWords(expected ? [...expected.keys()] : anywhere)),
      );
      return words;
    },
    allowed(trace) {
      const allowed = new Map<number, Shown[]>();
      visitCalls(trace, (step, expected) => expected && allowed.set(step, [...expected.keys()]));
      return allowed;
    },
  };
}
