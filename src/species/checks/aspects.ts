import { blockedBy, failed, passed, type Verdict } from "../../grading/verdict";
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
  const message = `${name} is not written yet: it does only what every Critter does, and so earns no points.`;
  const unearned: Verdict = { ...passed(message), diagnosis: NOT_WRITTEN, attempted: 0 };
  const result = new Map(
    [...verdicts].map(([aspect, verdict]) => [
      aspect,
      verdict.status === "failed" ? { ...verdict, credit: 0 } : unearned,
    ]),
  );
  // A free species breaks no rule, and the work must still not look finished.
  const hasFailure = [...result.values()].some(({ status }) => status === "failed");
  return hasFailure ? result : result.set("moves", failed(message, { diagnosis: NOT_WRITTEN }));
}

export function isNotWritten(verdicts: ReadonlyMap<Aspect, Verdict>): boolean {
  return verdicts.get("compiles")?.diagnosis === NOT_WRITTEN;
}
