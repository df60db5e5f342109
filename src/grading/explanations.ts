import type { Fault, Stop } from "../hosts/fault";
import type { CompileError } from "../hosts/host";
import type { SourceLine } from "../source/file";
import { placeOf } from "../wording";
import { compileErrorLines } from "./compile-messages";
import { AMBIGUOUS, failed, review, type Verdict } from "./verdict";

/* What a host reports, in a beginner's words. `subject` is such as "Your Lion's getMove()". */

interface Explanation {
  readonly message: string;
  readonly diagnosis: string;
}

/** `reviewUnlistedCalls` turns a failure with this diagnosis into a review. */
export const UNLISTED_CALL = "unlisted-call";

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^NullPointerException/, "Something is used before it has been given a value."],
  [/this is not initialized/, "A constructor must call super() before anything else."],
  [
    /^TypeError: not a function/,
    "A method that is called on that line does not exist. Check its spelling.",
  ],
  [/OutOfBounds/, "An index has gone past the end of an array, a list or a string."],
];

export function explainFault(subject: string, { kind, detail, at }: Fault): Explanation {
  const where = at ? ` at ${placeOf(at)}` : "";
  switch (kind) {
    case "thrown": {
      const hint = HINTS.find(([pattern]) => pattern.test(detail))?.[1];
      const message = `${subject} threw an exception${where}: ${detail.replace(/\s+/g, " ")}`;
      return { message: hint ? `${message}\n${hint}` : message, diagnosis: "throws" };
    }
    case "refused":
      return {
        message:
          `${subject} uses ${detail}${where}, which the grader does not allow.\nYour code may ` +
          "work things out and print. It may not read input, open files or windows, use the " +
          "network, threads or reflection, or end the program.",
        diagnosis: "not-allowed",
      };
    case "unlisted":
      return {
        message:
          `${subject} uses ${detail}${where}, which the grader cannot run.\nThe code may well ` +
          "be right, so a person will look at it. To have it checked now, do without that call.",
        diagnosis: UNLISTED_CALL,
      };
    case "recursion":
      return {
        message: `${subject} ran out of stack${where}.\nA method keeps calling itself and never stops.`,
        diagnosis: "endless-recursion",
      };
    case "wrong-answer":
      return { message: `${subject} returned ${detail}.`, diagnosis: "wrong-kind-of-answer" };
  }
}

export function explainStop(
  subject: string,
  { reason }: Pick<Stop, "reason">,
  at: SourceLine,
): Explanation {
  const start = `${subject} (${placeOf(at)})`;
  switch (reason) {
    case "hang":
      return {
        message: `${start} did not finish, and was stopped at the time limit.\nLook for a loop that never ends.`,
        diagnosis: "hangs",
      };
    case "slow":
      return {
        message: `${start} is too slow, and was stopped at the time limit.\nIt is called thousands of times, so each call must do little.`,
        diagnosis: "too-slow",
      };
    case "memory":
      return {
        message: `${start} ran out of memory.\nLook for a list, an array or a string that is huge or keeps growing.`,
        diagnosis: "out-of-memory",
      };
    case "recursion":
      return explainFault(subject, { kind: "recursion", detail: "", at });
  }
}

/** The code may be right, but the host cannot run it, so a person decides. */
export function unsupportedCode(error: CompileError): Verdict {
  return review(compileErrorLines([{ ...error, message: `${error.message}.` }]).join("\n"), {
    diagnosis: AMBIGUOUS,
    at: error.at,
  });
}

export function compileFailure(name: string, errors: readonly CompileError[]): Verdict {
  const lines = [`${name} does not compile.`, ...compileErrorLines(errors)];
  return failed(lines.join("\n"), { diagnosis: "compile-error", at: errors[0].at });
}
