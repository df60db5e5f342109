import { closest, distance } from "fastest-levenshtein";
import { explainFault, explainStop } from "../../../grading/explanations";
import type { Declaration } from "../../../source/declaration";
import type { SourceLine } from "../../../source/file";
import { counted, placeOf } from "../../../wording";
import { type Exercise, signatureOf } from "../model/exercise";
import { HEADINGS } from "../engine/grid";
import { UNRUNNABLE } from "../protocol/messages";
import type { FinalState } from "../remote/final-state";

/* Why a run did not finish, in a beginner's words. */

export interface RunFailure {
  readonly message: string;
  readonly diagnosis: string;
  readonly at: SourceLine;
}

const COMPLAINT = /^BuggleException: /;

/** The method's line, or else the class's. */
export function placeIn({ file, line, methods }: Declaration, method: string): SourceLine {
  return { file: file.path, line: methods.find(({ name }) => name === method)?.line ?? line };
}

/** A method of the student's that was probably meant to be the exercise's. */
export function nearMissOf({ method }: Exercise, declaration: Declaration): RunFailure | undefined {
  const names = declaration.methods.map(({ name }) => name);
  if (names.length === 0) return undefined;
  const near = closest(method.name, names);
  const edits = distance(near.toLowerCase(), method.name.toLowerCase());
  if (edits > Math.min(2, method.name.length / 3)) return undefined;
  const at = placeIn(declaration, near);
  // Java refuses an override of `run` that is not public.
  const access = declaration.file.language === "java" ? "public " : "";
  const message = `${declaration.name}'s ${near} (${placeOf(at)}) is never called. It must be declared as ${access}${signatureOf(method)}.`;
  return { message, diagnosis: "near-miss", at };
}

function explainUnrunnable(
  exercise: Exercise,
  declaration: Declaration,
  reason: string,
): RunFailure {
  const { name, file, line } = declaration;
  const at = { file: file.path, line };
  switch (reason) {
    case UNRUNNABLE.notExported: {
      const message = `${file.path} does not export ${name}. Write "export" in front of the class.`;
      return { message, diagnosis: "not-exported", at };
    }
    case UNRUNNABLE.wrongBase:
      return { message: `${name} must extend ${exercise.base}.`, diagnosis: "wrong-base", at };
    case UNRUNNABLE.noConstructor: {
      const message = `The grader cannot make a ${name}. It needs a constructor that takes nothing, and must not be abstract.`;
      return { message, diagnosis: "no-constructor", at };
    }
    default: {
      const message = `${name} has no method ${signatureOf(exercise.method)}.`;
      return nearMissOf(exercise, declaration) ?? { message, diagnosis: "no-method", at };
    }
  }
}

/** Nothing for a run that finished. */
export function explainEnding(
  exercise: Exercise,
  declaration: Declaration,
  { ending, latest, cutShort }: FinalState,
): RunFailure | undefined {
  if (ending.kind === "returned") return undefined;
  const subject = `${declaration.name}'s ${exercise.method.name}()`;
  const own = placeIn(declaration, exercise.method.name);
  if (ending.kind === "stopped") {
    // A buggle's method is called once a world, so "slow" means the same as a hang.
    const reason = ending.reason === "slow" ? "hang" : ending.reason;
    return { ...explainStop(subject, { reason }, own), at: own };
  }
  const where =
    latest && !cutShort
      ? `\nThe buggle was on (${latest.x},${latest.y}), facing ${HEADINGS[latest.heading]}.`
      : "";
  if (ending.kind === "exhausted") {
    const at = ending.at ?? own;
    const message = `${subject} was stopped at ${placeOf(at)}, after ${counted(exercise.steps, "step")}. Look for a loop that never ends.${where}`;
    return { message, diagnosis: "too-many-steps", at };
  }
  const { fault } = ending;
  if (fault.kind === "wrong-answer") return explainUnrunnable(exercise, declaration, fault.detail);
  const at = fault.at ?? own;
  if (fault.kind === "thrown" && COMPLAINT.test(fault.detail)) {
    const message = `A buggle complained at ${placeOf(at)}: ${fault.detail.replace(COMPLAINT, "")}`;
    return { message: message + where, diagnosis: "complaint", at };
  }
  const { message, diagnosis } = explainFault(subject, fault);
  return { message: message + where, diagnosis, at };
}
