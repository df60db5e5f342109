import { blockedBy, chargedUnder, failed, passed, type Verdict } from "../../../grading/verdict";
import type { Declaration } from "../../../source/declaration";
import type { SourceLine } from "../../../source/file";
import { counted, listOf, quote } from "../../../wording";
import {
  type Aspect,
  callOf,
  type Exercise,
  expectedBuggles,
  startOf,
  withoutAspects,
} from "../model/exercise";
import type { Scene } from "../engine/grid";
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

/** With no model to say how a world lays itself out, the program's own start stands in if it fits. */
function shownStartOf(world: TestCase, { laidOut }: FinalState): Scene {
  const { cols, rows } = world.goal.grid ?? laidOut?.grid ?? world.grid;
  const fits = laidOut?.grid.cols === cols && laidOut.grid.rows === rows;
  return world.laidOut === undefined && fits ? laidOut : startOf(world);
}

/** Judges a class by how its worlds ended. A class that was stopped has fewer states than cases. */
export class ExerciseChecks {
  constructor(
    private readonly exercise: Exercise,
    private readonly declaration: Declaration,
    private readonly cases: readonly TestCase[],
    private readonly states: readonly FinalState[],
    /** What these expect is shown only where they themselves fail. */
    private readonly hidden: readonly Aspect[] = [],
    /** Where the student should look, if that is not the method of the class itself. */
    private readonly place: SourceLine = placeIn(declaration, exercise.method.name),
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
      (first.status === "passed" && this.knows(main)) ||
      states.some((one, at) => (finished(one) && !one.idle) || madeProgress(this.cases[at], one));
    const rest = others.map((aspect): [Aspect, Verdict] => {
      const verdict = this.judge(aspect, finished);
      if (verdict.status === "failed") return [aspect, verdict];
      if (allFinished && (earned || aspect !== "home")) return [aspect, verdict];
      return [aspect, earned ? chargedUnder(charged) : this.noWork()];
    });
    return new Map([["compiles", passed()], [main, first], ...rest]);
  }

  /** A students' version has no expected ending for a hidden check. */
  private knows(aspect: Aspect): boolean {
    const [{ goal }] = this.cases;
    return (
      { cells: goal.grid, home: true, position: goal.end, value: goal.value }[aspect] !== undefined
    );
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
    const others = this.hidden.filter((one) => one !== aspect);
    return this.mismatch(aspect, withoutAspects(cases[index], others), states[index], tally);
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

    const aspects = exercise.aspects.filter((one) => one === aspect || !this.hidden.includes(one));
    const buggles = expectedBuggles(aspects, world, state.graded?.heading);
    const { grid } = world.goal;
    const start = shownStartOf(world, state);
    const yours = state.cutShort ? `Yours, after ${SHOWN_BEFORE_OVERFLOW} steps` : "Yours";
    const panels: Panel[] = [
      { title: "Start", ...start },
      ...(grid ? [{ title: "Expected", grid, buggles, marked }] : []),
      ...(lost ? [] : [{ title: yours, grid: state.grid, buggles: state.buggles, marked }]),
    ];
    const checksPlace = exercise.aspects.some((one) => one === "home" || one === "position");
    const which = this.cases.length === 1 ? "This is" : "The smallest that fails is";
    const above = [
      `${tally} ${which} ${world.name} (${start.grid.cols}x${start.grid.rows}), with ${callOf(exercise, world)}.`,
      ...(runFailure ? [runFailure.message] : []),
      ...(state.unknownParameters.length > 0 && !runFailure
        ? [`Your world has no ParameterFrame with ${listOf(state.unknownParameters.map(quote))}.`]
        : []),
      ...legendOf(panels),
      ...(grid && buggles.length > 0 && !checksPlace ? ["Your buggle may end anywhere."] : []),
    ];
    // Reports draw the pictures at the empty line.
    const below = lost || lines.length === 0 ? [] : ["", ...lines];
    return failed([...above, ...below].join("\n"), {
      diagnosis: runFailure?.diagnosis ?? diagnosis ?? DIAGNOSES[aspect],
      at: runFailure?.at ?? this.place,
      pictures: panels.map((panel) =>
        pictureOf(panel, (runFailure && state.latest) ?? cells.at(0)),
      ),
    });
  }
}
