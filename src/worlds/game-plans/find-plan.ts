import { AMBIGUOUS, review, UNREADABLE, type Verdict } from "../../grading/verdict";
import { baseName, isPaperwork } from "../../intake/file-names";
import type { Submission } from "../../intake/submission";
import { distinctBy } from "../../order";
import { listOf } from "../../wording";
import { ANY_GAME, type Expected, parsePlan, type Reading } from "./language/parse";

export interface FoundPlan {
  readonly file: string;
  readonly reading: Reading;
  readonly notes: readonly string[];
}

function isPlainlyAPlan({ reading }: FoundPlan): boolean {
  // A plan that is full of mistakes must not lose to a tidy scrap beside it.
  return reading.understood >= Math.max(1, Math.min(3, reading.plan.sentences.length / 2));
}

/** The one document that is the plan, or why a person must choose. */
export function findPlan(
  { documents = [], only, unread, unreadable }: Submission,
  expected: Expected,
): FoundPlan | Verdict {
  if (unreadable !== undefined) return review(unreadable, { diagnosis: UNREADABLE });
  const isPaper = (path: string): boolean => isPaperwork(baseName(path));
  const ordered = documents
    .filter(({ path }) => (only ?? path) === path)
    .toSorted((a, b) => Number(isPaper(a.path)) - Number(isPaper(b.path)));
  const all = distinctBy(ordered, ({ text }) => text.trim()).map(({ path, text }): FoundPlan => ({
    file: path,
    reading: parsePlan(text, expected),
    notes: [],
  }));
  const own = all.filter(({ file }) => only !== undefined || !isPaper(file));
  // With a PDF beside it, a text that is no plan is more likely a note than the work.
  const tiers = [
    own.filter(isPlainlyAPlan),
    all.filter(
      (one) => isPlainlyAPlan(one) && own.every(({ reading }) => reading.understood === 0),
    ),
    unread.length > 0 ? [] : own,
  ];
  const candidates = tiers.find((tier) => tier.length > 0) ?? [];
  const names = (found: readonly FoundPlan[]): string =>
    listOf(found.slice(0, 10).map(({ file }) => file));
  if (candidates.length === 0) {
    const reasons = unread.slice(0, 3).map(({ reason }) => ` ${reason}`);
    return review(`There is no game plan in ${names(all)}.${reasons.join("")}`, {
      diagnosis: UNREADABLE,
    });
  }
  if (candidates.length > 1) {
    const message = `More than one file could be the game plan: ${names(candidates)}. Keep only one.`;
    return review(message, { diagnosis: AMBIGUOUS });
  }
  const [found] = candidates;
  const others = own.filter((one) => one !== found);
  return {
    ...found,
    notes:
      others.length > 0 ? [`${found.file} is taken as the plan, and not ${names(others)}.`] : [],
  };
}

export function holdsAPlan(submission: Submission): boolean {
  if (submission.documents === undefined) return false;
  const found = findPlan(submission, ANY_GAME);
  if ("status" in found)
    return (
      found.diagnosis === AMBIGUOUS &&
      submission.documents.some(({ text }) => parsePlan(text).playable)
    );
  return submission.only !== undefined || isPlainlyAPlan(found);
}
