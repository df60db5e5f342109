import { UNLISTED_CALL } from "./explanations";
import { AMBIGUOUS, review, type Verdict } from "./verdict";

/**
 * A call that the grader cannot run is no fault of the student's. It ends its method early, which
 * can upset the part's other checks too, so a person decides each one that did not plainly pass.
 */
export function reviewUnlistedCalls(given: ReadonlyMap<string, Verdict>): Map<string, Verdict> {
  const verdicts = new Map(given);
  for (const [id, { diagnosis, message = "", at }] of given) {
    if (diagnosis !== UNLISTED_CALL) continue;
    const part = id.slice(0, id.indexOf("/") + 1);
    for (const [other, verdict] of verdicts) {
      if (!other.startsWith(part)) continue;
      const { status, notes = [] } = verdict;
      if (status === "failed" && verdict.diagnosis !== UNLISTED_CALL) {
        const doubt = `This may come from the call that the grader cannot run. See ${id}.`;
        const details = {
          diagnosis: AMBIGUOUS,
          at: verdict.at,
          counterexample: verdict.counterexample,
        };
        verdicts.set(other, review(`${verdict.message}\n${doubt}`, details));
      } else if (other === id || status === "blocked" || notes.some((note) => note.includes(id))) {
        verdicts.set(other, review(message, { diagnosis: AMBIGUOUS, at }));
      }
    }
  }
  return verdicts;
}
