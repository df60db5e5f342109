import { MARKERS_ADJUSTMENT } from "../gradebook/markers";
import {
  type Criterion,
  type Decision,
  givesPoints,
  idOfOpinion,
  type Opinion,
  opinionInWords,
} from "../gradebook/opinions";
import { TOTAL } from "../gradebook/overrides-file";
import type { CheckResult, Override } from "../grading/result";
import { pointsOfItems } from "../grading/rubric";
import { overridesOf } from "../grading/scoring";
import { languageOf } from "../intake/file-names";
import { detailsOf } from "../reports/html/check-details";
import { findingsOf } from "../reports/html/listing";
import { sourceOf } from "../reports/html/markup";
import { latenessNotes, shownStatus } from "../reports/marks";
import type { Source } from "../reports/store/sources";
import { staffNotesOf } from "../reports/student-checks";
import { pointsOf, titleOf } from "../reports/terminal";
import { listOf } from "../wording";
import { checkersOf, isRoutine, listed, openChecksOf } from "./class-view";
import type { Marking, Work } from "./marking";
import type { CriterionView, FileView, OpinionView, StudentView } from "./protocol";

const TITLES: Readonly<Record<string, string>> = {
  [TOTAL]: "Total, in place of the checks",
  [MARKERS_ADJUSTMENT]: "Points to add or take off",
};

/** The files that a person's marks are about come first. */
function filesOf(sources: readonly Source[], checks: readonly CheckResult[]): FileView[] {
  const parts = checks.filter(({ manual }) => manual).map(({ id }) => id.split("/")[0]);
  const isMarked = ({ text }: Source): boolean =>
    [...text.matchAll(/\bclass\s+(\w+)/g)].some(([, name]) => parts.includes(name));
  const findings = checks.flatMap((check) =>
    findingsOf(check).map((one) => ({ ...one, check: check.id, status: shownStatus(check) })),
  );
  return [...sources.filter(isMarked), ...sources.filter((one) => !isMarked(one))].map((source) => {
    const text = source.text.replace(/\n$/, "");
    const last = text.split("\n").length;
    return {
      path: source.path,
      text,
      language: languageOf(source.path),
      findings: findings
        .filter(({ file }) => file === source.path)
        .map(({ line = 1, ...rest }) => ({ ...rest, line: Math.max(1, Math.min(line, last)) })),
    };
  });
}

function overriddenIn(override?: Override, decision?: Decision): string | undefined {
  if (override?.points === undefined || override.points === decision?.points) return undefined;
  const wins = decision?.standing.some(givesPoints) ? ", which counts in place of this mark" : "";
  const comment = override.comment ? ` ${override.comment}` : "";
  return `An overrides file gives ${override.points}${wins}.${comment}`;
}

function criteriaOf(marking: Marking, work: Work, files: readonly FileView[]): CriterionView[] {
  const { markers, ownFile } = marking;
  const { result, ids } = work;
  const decisions = markers.decisionsOn(result, ids);
  const overrides = new Map(overridesOf(result));
  const open = openChecksOf(marking, work).filter(isRoutine);
  const isOwn = ({ from, student }: Opinion): boolean => from === ownFile && student === result.id;
  const linkTo = ({ file, line = 1 }: { file: string; line?: number }): string | undefined => {
    const index = files.findIndex(({ path }) => path === file);
    return index < 0 ? undefined : `#line-${index}-${line}`;
  };
  const opinionsOn = (criterion: Criterion, { standing }: Decision): OpinionView[] =>
    markers
      .opinionsOn(ids)
      .filter(({ check }) => check === criterion.id)
      .map((one) => ({
        id: idOfOpinion(one),
        marker: one.marker,
        isOwn: isOwn(one),
        givesPoints: givesPoints(one),
        words: opinionInWords(one, criterion),
        comment: one.comment,
        replaced: !standing.includes(one),
      }));

  return markers.criteriaOf(result).map((criterion) => {
    const { id, maxScore, items } = criterion;
    const check = result.checks.find((one) => one.id === id);
    const [decision, override] = [decisions.get(id), overrides.get(id)];
    const own = decision?.standing.find(isOwn);
    const chosen = (decision?.agreed ?? own)?.items ?? [];
    const isOpen = check && open.includes(check) && items.length > 0;
    const saysNothing = !check || (isRoutine(check) && items.length > 0 && !check.notes?.length);
    return {
      id,
      title: check ? titleOf([check]) : TITLES[id],
      maxScore,
      status: check && shownStatus(check),
      score: check ? pointsOf([check]) : `${override?.points ?? ""}`,
      details: saysNothing
        ? ""
        : sourceOf(
            detailsOf(
              { ...check, notes: [...new Set([...staffNotesOf(check), ...(check.notes ?? [])])] },
              linkTo,
            ),
          ),
      manual: check?.manual === true,
      hidden: check?.hidden === true,
      items: items.map((item) => ({ ...item, chosen: chosen.includes(item.id) })),
      start: isOpen ? pointsOfItems([], items, maxScore) : undefined,
      opinions: decision ? opinionsOn(criterion, decision) : [],
      own: own && { points: own.points, comment: own.comment },
      undecided: override?.undecided !== undefined,
      stale: decision?.stale === true,
      overridden: overriddenIn(override, decision),
    };
  });
}

export async function studentView(marking: Marking, work: Work): Promise<StudentView> {
  const { result, ids } = work;
  const { checks, partners, late, lateness, kept, flags = [], notes } = result;
  const files = filesOf((await marking.sourcesOf(result)) ?? [], checks);
  const criteria = criteriaOf(marking, work, files);
  const otherAdjustments = overridesOf(result).flatMap(([id, { points, comment = "" }]) =>
    points === undefined || criteria.some((one) => one.id === id)
      ? []
      : `An overrides file gives ${points} as ${id}. ${comment}`,
  );
  return {
    ...listed(marking, work),
    remarks: [
      ...(partners ? [`The marks count for ${listOf(partners)} too.`] : []),
      ...(late && !lateness ? ["The work is late."] : latenessNotes(result)),
      ...(kept ? [`This is an earlier result. The last run ended in an error: ${kept.error}`] : []),
      ...otherAdjustments,
    ],
    notes,
    flags: flags.map((flag) => ({ flag, checkedBy: checkersOf(marking, work, flag) })),
    checks: criteria.slice(0, checks.length),
    whole: criteria.slice(checks.length),
    files,
    comments: marking.markers
      .entriesOn(ids)
      .flatMap((entry) =>
        "text" in entry ? { ...entry, isOwn: entry.from === marking.ownFile } : [],
      ),
  };
}
