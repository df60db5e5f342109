import type { Result, SubmissionResult } from "../grading/result";
import { withChecks } from "../grading/scoring";
import { by } from "../order";
import { Directory, labelOf, type Person } from "./directory";
import { LateWork } from "./late-work";
import { withLateness } from "./lateness";
import { Markers, MarkersRows } from "./markers";
import type { MarksFile } from "./marks-file";
import { missingResult, zeroed } from "./missing";
import { isSameDecision, OverrideIndex } from "./override-index";
import { Overrider } from "./overrides";
import { checkMaximums, EVERYONE, isAdjustment, type OverrideRow, TOTAL } from "./overrides-file";
import type { Roster } from "./roster";
import type { StudentsFile } from "./students-file";
import { sectionOf, type Team, teamsOf } from "./teams";
import { type OverrideDigests, Witness } from "./witness";

/** What the course staff add to the grader's marks. The late policy and the rubric are in the result. */
export interface Decisions {
  readonly overrides: readonly OverrideRow[];
  readonly marks?: readonly MarksFile[];
  readonly roster?: Roster;
  readonly students?: StudentsFile;
  readonly missing?: "zero";
  /** The last run's final marks, and which work each override was then about. */
  readonly earlier?: Result;
  readonly witnessed?: OverrideDigests;
}

export interface FinalMarks {
  readonly result: Result;
  readonly directory: Directory;
  readonly witnessed: OverrideDigests;
  readonly warnings: readonly string[];
  /** One student's result with other markers' files, which is quicker than the whole class's. */
  readonly remarked: (id: string, markers: Markers) => SubmissionResult | undefined;
}

/** Undoes `finalMarks`. */
export function gradersMarks(result: Result): Result {
  const handedIn = result.submissions.filter(({ sharedFrom, missing }) => !sharedFrom && !missing);
  const submissions = handedIn.map(({ lateness, ...final }) => {
    const checks = final.checks.map(({ override, ...check }) => ({
      ...check,
      ...override?.original,
    }));
    const own = withChecks(final, checks);
    if (lateness) own.late = lateness.flagged;
    if (own.late === undefined) delete own.late;
    delete own.rosterName;
    delete own.section;
    delete own.partners;
    delete own.comments;
    return own;
  });
  return { ...result, submissions };
}

/**
 * The rows that count for a member of a team. A row about a check is about the work, and so is any
 * row for a partner who handed it in. The student's own row wins over a partner's.
 */
function rowsFor(person: Person, { members }: Team, index: OverrideIndex): OverrideRow[] {
  const isAboutCheck = ({ check }: OverrideRow): boolean => check !== TOTAL && !isAdjustment(check);
  const ofPartners = members.flatMap((partner) =>
    index.about(partner).filter((row) => partner.submission || isAboutCheck(row)),
  );
  const rows = [...index.about(person), ...ofPartners];
  const first = rows.filter(
    (row, at) => rows.findIndex((other) => isSameDecision(other, row)) === at,
  );
  return [...index.about(EVERYONE), ...first];
}

function sharedResult(id: string, work: SubmissionResult): SubmissionResult {
  const result = { ...work, id, sharedFrom: work.id };
  delete result.name;
  delete result.origin;
  return result;
}

/** Those without work who get a result: by an override's points, or by `--missing zero`. */
function absentees(
  directory: Directory,
  teams: ReadonlyMap<Person, Team>,
  index: OverrideIndex,
  missing: "zero" | undefined,
  warnings: string[],
): Set<Person> {
  const absent = directory.people.filter((person) => !teams.has(person));
  const hasPoints = (person: Person): boolean =>
    index.about(person).some(({ check, points }) => points !== undefined && !isAdjustment(check));
  const owing = absent.filter(
    (person) => !hasPoints(person) && !person.inDoubt && !person.row?.isTest,
  );
  const given = new Set([
    ...absent.filter(hasPoints),
    ...(missing ? zeroed(owing, directory, warnings) : []),
  ]);
  for (const person of absent.filter((one) => !given.has(one))) {
    for (const row of index.about(person))
      index.skip(row, `${labelOf(person)} has no work. Give a ${TOTAL} first.`);
  }
  if (!missing && !directory.roster && owing.length > 0) {
    warnings.push(`In the students file, but did not submit: ${owing.map(labelOf).join("; ")}.`);
  }
  return given;
}

/**
 * From the grader's own marks to the final ones: partners and absent students get results, then
 * overrides and markers' files apply, and lateness is taken off last. It reads and writes no file.
 */
export function finalMarks(own: Result, decisions: Decisions): FinalMarks {
  const { overrides, roster, students, missing, earlier, witnessed } = decisions;
  const directory = new Directory(own.submissions, roster, students);
  const witness = new Witness(overrides, witnessed, earlier);
  const sample = own.submissions.at(0);
  if (!sample)
    return {
      result: own,
      directory,
      witnessed: witness.digests,
      warnings: [],
      remarked: () => undefined,
    };
  checkMaximums(
    overrides,
    sample.checks.map(({ id, maxScore }) => ({ id, points: maxScore })),
  );

  const warnings = [...directory.warnings];
  const checks = new Set(own.submissions.flatMap((one) => one.checks.map(({ id }) => id)));
  const index = new OverrideIndex(overrides, directory, [...checks], own.shard !== undefined);
  const teams = teamsOf(own.submissions, directory, warnings);
  const absent = absentees(directory, teams, index, missing, warnings);
  const overrider = new Overrider(witness);
  // A part of a run has no students file, and so does not know of extensions.
  const lateWork =
    own.latePolicy && !own.shard ? new LateWork(own.latePolicy, directory) : undefined;
  if (!own.latePolicy && students?.rows.some(({ facts }) => facts.due ?? facts.submitted)) {
    warnings.push(
      `The times in ${students.file} change no mark, because the assignment has no "late".`,
    );
  }
  const works = new Map(own.submissions.map((work) => [work.id, work]));
  // A Moodle group's result stands for its members, unless a row singles one out.
  const isListed = (person: Person): boolean => !person.group || index.about(person).length > 0;

  const marksOf = (person: Person, byMarkers: MarkersRows): SubmissionResult | undefined => {
    const team = teams.get(person);
    if (!team) {
      const rows = index.about(person);
      const hasTotal = rows.some(({ check, points }) => check === TOTAL && points);
      const shared = hasTotal
        ? index.about(EVERYONE).filter(({ check }) => isAdjustment(check))
        : [];
      return absent.has(person)
        ? overrider.apply(missingResult(person.id, sample), [...shared, ...rows])
        : undefined;
    }
    const work = works.get(person.id) ?? sharedResult(person.id, team.work);
    const partners = team.members
      .filter((other) => other !== person && isListed(other))
      .map(({ id }) => id);
    const ids = team.members.map(({ id }) => id);
    const typed = rowsFor(person, team, index);
    const comments = byMarkers.markers.commentsOn(work, ids);
    const marked = {
      ...overrider.apply(work, [...typed, ...byMarkers.rowsFor(team.work, ids, typed)]),
      ...(comments.length > 0 && { comments }),
      ...(partners.length > 0 && { partners }),
    };
    const lateness = lateWork?.latenessOf(team);
    return lateness ? withLateness(marked, lateness) : marked;
  };

  const resultOf = (person: Person, rows: MarkersRows): SubmissionResult | undefined => {
    const marks = marksOf(person, rows);
    const rosterName = person.row?.name;
    const section = (person.match?.by === "group" ? (teams.get(person)?.members ?? []) : [person])
      .map((member) => sectionOf(directory, member))
      .find(Boolean);
    return marks && { ...marks, ...(rosterName && { rosterName }), ...(section && { section }) };
  };

  const markersRows = new MarkersRows(new Markers(decisions.marks, own.rubric));
  const people = new Map(directory.people.filter(isListed).map((person) => [person.id, person]));
  const submissions = [...people.values()].flatMap((person) => resultOf(person, markersRows) ?? []);
  if (submissions.length > own.submissions.length) submissions.sort(by(({ id }) => id));
  return {
    result: { ...own, submissions },
    directory,
    witnessed: witness.digests,
    remarked(id, markers) {
      const person = people.get(id);
      return person && resultOf(person, new MarkersRows(markers));
    },
    warnings: [
      ...index.warnings,
      ...overrider.warnings(),
      ...markersRows.warnings(own.shard !== undefined),
      ...warnings,
      ...(lateWork?.warnings() ?? []),
    ],
  };
}
