import type { Program, TypeCheckError } from "../hosts/host";
import { counted } from "../wording";
import { compileErrorLines } from "./compile-messages";
import { failed, type Verdict } from "./verdict";

const TYPE_ERROR = "type-error";
/** These diagnoses say what happened. Any other blames the logic for what may be a typo. */
const SYMPTOMS = new Set<string | undefined>(["throws", "returns-null"]);
const HEADING = "TypeScript's type checker finds";

/** The type errors that a message starts with, and the rest of it. */
export function splitTypeErrors(message: string): [errors: string, rest: string] {
  const end = message.startsWith(HEADING) ? message.indexOf("\n\n") : -1;
  return end < 0 ? ["", message] : [message.slice(0, end), message.slice(end + 2)];
}

function listed(errors: readonly TypeCheckError[], advice: string): string {
  const heading = `${HEADING} ${counted(errors.length, "error")}${advice}.`;
  return [heading, ...compileErrorLines(errors)].join("\n");
}

function withErrorsFirst(verdict: Verdict, errors: readonly TypeCheckError[]): Verdict {
  const [{ at, changesBehaviour }] = errors;
  const advice = changesBehaviour ? ". Start there: that may be the cause of what follows" : "";
  const message = `${listed(errors, advice)}\n\n${verdict.message ?? ""}`;
  if (!changesBehaviour) return { ...verdict, message };
  const diagnosis = SYMPTOMS.has(verdict.diagnosis) ? verdict.diagnosis : TYPE_ERROR;
  return { ...verdict, message, diagnosis, at };
}

/**
 * Puts a part's type errors in front of its first failure. Work that passes is not type-checked,
 * unless the errors are `charged`. They then fail `compiles`, which blocks nothing: the code runs.
 */
export async function withTypeErrors(
  given: ReadonlyMap<string, Verdict>,
  programs: ReadonlyMap<string, Program> | undefined,
  charged: boolean,
): Promise<Map<string, Verdict>> {
  const verdicts = new Map(given);
  for (const [part, program] of programs ?? []) {
    const compiles = `${part}/compiles`;
    const charges = charged && given.get(compiles)?.status === "passed";
    const failure = [...given].find(
      ([id, { status }]) => id.startsWith(`${part}/`) && status === "failed",
    );
    const errors = charges || failure ? ((await program.typeErrors?.()) ?? []) : [];
    if (errors.length === 0) continue;
    if (charges) {
      verdicts.set(
        compiles,
        failed(listed(errors, ""), { diagnosis: TYPE_ERROR, at: errors[0].at }),
      );
    } else if (failure) verdicts.set(failure[0], withErrorsFirst(failure[1], errors));
  }
  return verdicts;
}
