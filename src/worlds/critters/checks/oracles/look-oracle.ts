import { BIRTH, type Getter, MOVE, type Shown } from "../../../../species/api/methods";
import { shownInWords } from "../../../../species/api/values";
import type { Oracle } from "../../../../species/checks/oracle";
import type { BirthStep } from "../../../../species/protocol/scenario";
import { FAULT, shownAt, SKIPPED, type Trace } from "../../../../species/protocol/trace";
import { listOf } from "../../../../wording";
import { LifeTracker } from "../../model/life";
import { choicesAfter, lookValue, periodOf, type Reading } from "../../model/reading";

/** What has happened to one critter of a trace, as far as its color or text can depend on it. */
export class ObservedLife extends LifeTracker {
  /** A move failed, so there is no telling what the critter has counted. */
  lostCount = false;
  /** The latest random value that it showed, and the period that it was for. */
  drawn?: Shown;
  drawnIn = -Infinity;
}

/** Calls `visit` for each call of this getter. */
export function everyLook(
  trace: Trace,
  getter: Getter,
  visit: (step: number, life: ObservedLife, shown: Shown | undefined) => void,
  reading: Partial<Reading> = {},
): void {
  const { scenario, answers, views } = trace;
  const lives: ObservedLife[] = [];
  for (let step = 0; step < answers.length; step++) {
    const method = scenario.methodAt(step);
    const critter = scenario.critterAt(step);
    const answer = answers[step];
    if (method === BIRTH) {
      const { argumentList } = scenario.stepAt(step) as BirthStep;
      lives[critter] = new ObservedLife(reading, argumentList);
    } else if (method === MOVE) {
      lives[critter].moved(views[step], answer);
      lives[critter].lostCount ||= answer === FAULT || answer === SKIPPED;
    } else if (method === getter && answer !== SKIPPED) {
      visit(step, lives[critter], shownAt(trace, step));
    }
  }
}

function allowedValues(reading: Reading, life: ObservedLife, lostCount: boolean): readonly Shown[] {
  const { look } = reading;
  if (lostCount && look.kind === "afterInfecting") return [look.first, look.then];
  if (lostCount && "every" in look) return look.values;
  if (look.kind !== "oneOf") return [lookValue(reading, life) as Shown];
  if (life.drawn === undefined) return look.values;
  const changes = periodOf(life.moves, look.every) - life.drawnIn;
  if (changes === 0) return [life.drawn];
  return changes === 1 ? choicesAfter(look, life.drawn) : look.values;
}

/** With `lacksGetMove`, a look that should change may show any of its values after the first move. */
export function lookOracle(getter: Getter, reading: Reading, lacksGetMove = false): Oracle {
  const { look } = reading;
  const compare = (
    trace: Trace,
    visit: (step: number, right: boolean, allowed: readonly Shown[]) => void,
  ): void => {
    const see = (step: number, life: ObservedLife, shown: Shown | undefined): void => {
      const allowed = allowedValues(
        reading,
        life,
        life.lostCount || (lacksGetMove && life.moves > 0),
      );
      const right = shown !== undefined && allowed.includes(shown);
      visit(step, right, allowed);
      if (right && look.kind === "oneOf") {
        life.drawn = shown;
        life.drawnIn = periodOf(life.moves, look.every);
      }
    };
    everyLook(trace, getter, see, reading);
  };
  return {
    method: getter,
    wrongSteps(trace) {
      const wrong: number[] = [];
      compare(trace, (step, right) => right || wrong.push(step));
      return wrong;
    },
    allowed(trace) {
      const allowed = new Map<number, readonly Shown[]>();
      compare(trace, (step, _, values) => allowed.set(step, values));
      return allowed;
    },
    expected(trace) {
      const expected = new Map<number, string>();
      compare(trace, (step, _, allowed) =>
        expected.set(step, listOf(allowed.map(shownInWords), "or")),
      );
      return expected;
    },
  };
}
