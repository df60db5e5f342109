import { blockedBy, chargedUnder, failed, passed, type Verdict } from "../../../grading/verdict";
import type { Declaration } from "../../../source/declaration";
import { counted } from "../../../wording";
import { type Aspect, callOf, type Exercise } from "../model/exercise";
import { UNRUNNABLE } from "../protocol/messages";
import { type TestCase, compare, madeProgress, passes } from "./comparison";
import { type RunFailure, explainEnding, nearMissOf, placeIn } from "./endings";
import { type FinalState, SHOWN_BEFORE_OVERFLOW } from "../remote/final-state";
import { legendOf, pictureOf, type Panel } from "./pictures";

export type Verdicts = Map<Aspect | "compiles", Verdict>;

const DIAGNOSES = {
  cells: "wrong-cells",
  home: "not-home",
  position: "wrong-position",
  value: "wrong-value",
};

/** For a class that was never run. Work that a person must look at stays open in every check. */
export function stoppedBy({ name, aspects }: Exercise, verdict: Verdict): Verdicts {
  const rest = verdict.status === "failed" ? blockedBy(`${name}/compiles`) : verdict;
  return new Map([["compiles", verdict], ...aspects.map((aspect) => [aspect, rest] as const)]);
}

function failure({ message, ...evidence }: RunFailure): Verdict {
  return failed(message, evidence);
}

/** Judges a class by how its worlds ended. A class that was stopped has fewer states than cases. */
export class ExerciseChecks {
  constructor(
    private readonly exercise: Exercise,
    private readonly declaration: Declaration,
    private readonly cases: readonly TestCase[],
    private readonly states: readonly FinalState[],
  ) {}

  verdicts(): Verdicts {
    const { exercise, declaration, states } = this;
    const { ending } = states[0];
    const cannotRun =
      ending.kind === "fault" &&
      ending.fault.kind === "wrong-answer" &&
      failure(explainEnding(exercise, declaration, states[0]) as RunFailure);
    if (cannotRun && ending.fault.detail !== UNRUNNABLE.noMethod)
      return stoppedBy(exercise, cannotRun);

    const [main, ...others] = exercise.aspects;
    const first = cannotRun || this.judge(main, () => true);
    const charged = `${exercise.name}/${main}`;
    const finished = (state: FinalState): boolean => state.ending.kind === "returned";
    const allFinished = states.every(finished);
    // A method that does nothing ends at home, and one that only throws makes no other mistake.
    const earned =
      first.status === "passed" ||
      states.some((one, at) => (finished(one) && !one.idle) || madeProgress(this.cases[at], one));
    const rest = others.map((aspect): [Aspect, Verdict] => {
      const verdict = this.judge(aspect, finished);
      if (verdict.status === "failed") return [aspect, verdict];
      if (allFinished && (earned || aspect !== "home")) return [aspect, verdict];
      return [aspect, earned ? chargedUnder(charged) : this.noWork()];
    });
    return new Map([["compiles", passed()], [main, first], ...rest]);
  }

  private noWork(): Verdict {
    const { exercise, declaration } = this;
    const message = `${declaration.name}'s ${exercise.method.name}() did none of the task in any world, so it earns nothing here.`;
    return failed(message, { diagnosis: "no-work" });
  }

  private judge(aspect: Aspect, counts: (state: FinalState) => boolean): Verdict {
    const { cases, states } = this;
    const right = states.map((state, index) => passes([aspect], cases[index], state));
    const index = states.findIndex((state, at) => !right[at] && counts(state));
    if (index < 0) return { ...passed(), evidence: { strength: "sampled", cases: states.length } };
    const untried = cases.length - states.length;
    const tally =
      `Passed ${right.filter(Boolean).length} of ${counted(cases.length, "world")}` +
      (untried > 0 ? ` (${untried} not tried, since the program had to be stopped).` : ".");
    return this.mismatch(aspect, cases[index], states[index], tally);
  }

  private mismatch(aspect: Aspect, world: TestCase, state: FinalState, tally: string): Verdict {
    const { exercise, declaration } = this;
    const overridden = declaration.methods.some(({ name }) => name === exercise.method.name);
    const runFailure =
      explainEnding(exercise, declaration, state) ??
      (world.pose || overridden ? undefined : nearMissOf(exercise, declaration));
    // A host that had to be killed takes the program's work with it.
    const lost = state.ending.kind === "stopped";
    const { lines, cells, diagnosis } = compare(aspect, world, state);
    const marked = lost ? [] : cells;

    const { pose, goal } = world;
    const end = exercise.aspects.includes("home") ? pose : undefined;
    const arrival = aspect === "position" && goal.end && state.graded;
    const expected = arrival
      ? [{ ...arrival, ...goal.end, heading: arrival.heading }]
      : end
        ? [end]
        : [];
    const yours = state.cutShort ? `Yours, after ${SHOWN_BEFORE_OVERFLOW} steps` : "Yours";
    const panels: Panel[] = [
      { title: "Start", grid: world.grid, buggles: pose ? [pose] : [] },
      { title: "Expected", grid: goal.grid, buggles: expected, marked },
      ...(lost ? [] : [{ title: yours, grid: state.grid, buggles: state.buggles, marked }]),
    ];
    const which = this.cases.length === 1 ? "This is" : "The smallest that fails is";
    const above = [
      `${tally} ${which} ${world.name} (${world.grid.cols}x${world.grid.rows}), with ${callOf(exercise, world)}.`,
      ...(runFailure ? [runFailure.message] : []),
      ...legendOf(panels),
    ];
    // Reports draw the pictures at the empty line.
    const below = lost || lines.length === 0 ? [] : ["", ...lines];
    return failed([...above, ...below].join("\n"), {
      diagnosis: runFailure?.diagnosis ?? diagnosis ?? DIAGNOSES[aspect],
      at: runFailure?.at ?? placeIn(declaration, exercise.method.name),
      pictures: panels.map((panel) =>
        pictureOf(panel, (runFailure && state.latest) ?? cells.at(0)),
      ),
    });
  }
}
