import { blockedBy, passed, type Verdict } from "../../grading/verdict";
import type { Aspect } from "../api/methods";

/** `compiles` or `constructor` has this verdict, and so nothing after it can be tried. */
export function stoppedAt(
  name: string,
  aspects: readonly Aspect[],
  aspect: Aspect,
  verdict: Verdict,
): Map<Aspect, Verdict> {
  const rest = verdict.status === "failed" ? blockedBy(`${name}/${aspect}`) : verdict;
  const at = aspects.indexOf(aspect);
  return new Map(
    aspects.map((one, index) => [one, index < at ? passed() : index === at ? verdict : rest]),
  );
}

const NOT_WRITTEN = "not-written";

/** Points are for work done, so a species that adds nothing to its base class earns none. */
export function asNotWritten(
  name: string,
  verdicts: ReadonlyMap<Aspect, Verdict>,
): Map<Aspect, Verdict> {
  const message = `${name} is not written yet: it adds nothing to the class that it extends.`;
  const unearned: Verdict = { status: "blocked", message, diagnosis: NOT_WRITTEN };
  return new Map(
    [...verdicts].map(([aspect, verdict]) => [
      aspect,
      verdict.status === "failed" ? { ...verdict, credit: 0 } : unearned,
    ]),
  );
}

export function isNotWritten(verdicts: ReadonlyMap<Aspect, Verdict>): boolean {
  return verdicts.get("compiles")?.diagnosis === NOT_WRITTEN;
}
