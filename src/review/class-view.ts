import type { CheckResult } from "../grading/result";
import { overridesOf } from "../grading/scoring";
import { faultsIn } from "../reports/faults";
import { scoreInWords } from "../reports/terminal";
import type { Marking, Work } from "./marking";
import type { ClassView, Listed, Need } from "./protocol";

/** The markers who have checked a flag, on the work as it is now. */
export function checkersOf({ markers }: Marking, { result, ids }: Work, flag: string): string[] {
  return markers
    .entriesOn(ids)
    .filter((entry) => "flag" in entry && entry.flag === flag && entry.work === result.digest)
    .map(({ marker }) => marker);
}

/** The checks that wait for a first mark. A total settles them all. */
export function openChecksOf({ markers }: Marking, { result }: Work): CheckResult[] {
  if (result.total?.points !== undefined) return [];
  return result.checks.filter(
    ({ id, status, maxScore, override }) =>
      status === "review" &&
      !override?.undecided &&
      (maxScore > 0 || markers.itemsOf(id).length > 0),
  );
}

/** A person was always to mark it, and nothing keeps them from reading the work. */
export function isRoutine({ manual, diagnosis }: CheckResult): boolean {
  return manual === true && !diagnosis;
}

function needsOf(marking: Marking, work: Work): Need[] {
  const { result, ids } = work;
  const open = openChecksOf(marking, work);
  const decisions = [...marking.markers.decisionsOn(result, ids).values()];
  const needs: Record<Need, boolean> = {
    disagreement: overridesOf(result).some(([, { undecided }]) => undecided),
    changed: decisions.some(({ stale, undecided }) => stale && !undecided),
    error: result.score === null || result.kept?.outdated === true,
    review: !open.every(isRoutine),
    unmarked: open.some(isRoutine),
    flag: (result.flags ?? []).some((flag) => checkersOf(marking, work, flag).length === 0),
  };
  return (Object.keys(needs) as Need[]).filter((need) => needs[need]);
}

/** A `Work` is a new object whenever an entry about it changes. */
const listings = new WeakMap<Work, Listed>();

export function listed(marking: Marking, work: Work): Listed {
  const { id, digest, rosterName, name, section } = work.result;
  const listing = listings.get(work) ?? {
    student: id,
    work: digest,
    name: rosterName ?? name,
    section,
    score: scoreInWords(work.result),
    needs: needsOf(marking, work),
  };
  listings.set(work, listing);
  return listing;
}

export function classView(marking: Marking): ClassView {
  const { assignment, notices, behind } = marking;
  const works = [...marking.works.values()];
  const faults = faultsIn(works.map(({ result }) => result)).map(({ heading, occurrences }) => {
    const [{ check }] = occurrences;
    return {
      key: `${check.id} ${check.diagnosis ?? ""}`,
      heading,
      check: check.id,
      maxScore: check.maxScore,
      scores: occurrences.map((one) => [one.student.id, one.check.score] as const),
    };
  });
  const students = works.map((work) => listed(marking, work));
  return { assignment, students, faults, notices, behind };
}
