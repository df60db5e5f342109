import { blockedBy, chargedUnder, failed, passed, type Verdict } from "../../../grading/verdict";
import type { Declaration } from "../../../source/declaration";
import { counted } from "../../../wording";
import { type Aspect, callOf, type Exercise } from "../assignment/exercise";
import { MISFITS } from "../hosted/guest";
import { type Case, compare, madeHeadway, passes } from "./comparison";
import { type Mishap, mishapOf, nearMissOf, placeIn } from "./endings";
import { type Outcome, SHOWN_BEFORE_OVERFLOW } from "./outcome";
import { legendOf, pictureOf, type View } from "./pictures";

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

function failure({ message, ...evidence }: Mishap): Verdict {
  return failed(message, evidence);
}

/** Judges one student's class by how its worlds ended. There may be fewer outcomes than cases. */
export class Judge {
  constructor(
    private readonly exercise: Exercise,
    private readonly declaration: Declaration,
    private readonly cases: readonly Case[],
    private readonly outcomes: readonly Outcome[],
  ) {}

  verdicts(): Verdicts {
    const { exercise, declaration, outcomes } = this;
    const { ending } = outcomes[0];
    const misfit = ending.kind === "fault" && ending.fault.kind === "wrong-answer" && ending.fault;
    const unfit = misfit && failure(mishapOf(exercise, declaration, outcomes[0]) as Mishap);
    if (misfit && unfit && misfit.detail !== MISFITS.noMethod) return stoppedBy(exercise, unfit);

    const [main, ...others] = exercise.aspects;
    const first = unfit || this.judge(main, () => true);
    const charged = `${exercise.name}/${main}`;
    const finished = (outcome: Outcome): boolean => outcome.ending.kind === "returned";
    const allFinished = outcomes.every(finished);
    // A method that does nothing ends at home, and one that only throws makes no other mistake.
    const earned =
      first.status === "passed" ||
      outcomes.some((one, at) => (finished(one) && !one.idle) || madeHeadway(this.cases[at], one));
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

  private judge(aspect: Aspect, counts: (outcome: Outcome) => boolean): Verdict {
    const { cases, outcomes } = this;
    const right = outcomes.map((outcome, index) => passes([aspect], cases[index], outcome));
    const index = outcomes.findIndex((outcome, at) => !right[at] && counts(outcome));
    if (index < 0)
      return { ...passed(), evidence: { strength: "sampled", cases: outcomes.length } };
    const untried = cases.length - outcomes.length;
    const tally =
      `Passed ${right.filter(Boolean).length} of ${counted(cases.length, "world")}` +
      (untried > 0 ? ` (${untried} not tried, since the program had to be stopped).` : ".");
    return this.mismatch(aspect, cases[index], outcomes[index], tally);
  }

  private mismatch(aspect: Aspect, world: Case, outcome: Outcome, tally: string): Verdict {
    const { exercise, declaration } = this;
    const overridden = declaration.methods.some(({ name }) => name === exercise.method.name);
    const mishap =
      mishapOf(exercise, declaration, outcome) ??
      (world.pose || overridden ? undefined : nearMissOf(exercise, declaration));
    // A host that had to be killed takes the program's work with it.
    const lost = outcome.ending.kind === "stopped";
    const { lines, cells, diagnosis } = compare(aspect, world, outcome);
    const marked = lost ? [] : cells;

    const { pose, goal } = world;
    const end = exercise.aspects.includes("home") ? pose : undefined;
    const arrival = aspect === "position" && goal.end && outcome.subject;
    const expected = arrival
      ? [{ ...arrival, ...goal.end, heading: arrival.heading }]
      : end
        ? [end]
        : [];
    const yours = outcome.cutShort ? `Yours, after ${SHOWN_BEFORE_OVERFLOW} steps` : "Yours";
    const views: View[] = [
      { title: "Start", grid: world.grid, buggles: pose ? [pose] : [] },
      { title: "Expected", grid: goal.grid, buggles: expected, marked },
      ...(lost ? [] : [{ title: yours, grid: outcome.grid, buggles: outcome.buggles, marked }]),
    ];
    const which = this.cases.length === 1 ? "This is" : "The smallest that fails is";
    const above = [
      `${tally} ${which} ${world.name} (${world.grid.cols}x${world.grid.rows}), with ${callOf(exercise, world)}.`,
      ...(mishap ? [mishap.message] : []),
      ...legendOf(views),
    ];
    // Reports draw the pictures at the empty line.
    const below = lost || lines.length === 0 ? [] : ["", ...lines];
    return failed([...above, ...below].join("\n"), {
      diagnosis: mishap?.diagnosis ?? diagnosis ?? DIAGNOSES[aspect],
      at: mishap?.at ?? placeIn(declaration, exercise.method.name),
      pictures: views.map((view) => pictureOf(view, (mishap && outcome.latest) ?? cells.at(0))),
    });
  }
}
