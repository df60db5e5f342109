import type { Student } from "../intake/submission";
import { listOf, quote } from "../wording";
import { ID_SPELLINGS, lookup, looseId, NAME_SPELLINGS } from "./lookup";
import { type Match, matchesOf, showsCanvasGroups } from "./matching";
import type { Roster, RosterRow } from "./roster";
import { errorAt } from "./sheet";
import type { StudentFacts, StudentsFile } from "./students-file";

/** A student, or a Moodle group, that may get a grade. */
export interface Person {
  /** Unique. It is the submission's id if the person has one. */
  readonly id: string;
  readonly submission?: Student;
  /** Absent without a roster. */
  readonly match?: Match;
  /** The person's own row of the roster, where that is certain. */
  readonly row?: RosterRow;
  /** The Moodle group that handed in for this student. */
  readonly group?: Person;
  /** A submission may be this student's, but that is not certain. */
  readonly inDoubt?: boolean;
}

type Finder = (text: string) => Person[];

/** Everyone whom the download, the roster or the students file knows, each once. */
export class Directory {
  readonly people: Person[];
  readonly hasCanvasGroups: boolean;
  readonly warnings: string[] = [];
  private readonly facts = new Map<Person, StudentFacts>();
  private readonly byId: Finder;
  private readonly byName: Finder;
  private readonly byRosterId: Finder;
  private readonly byRosterName: Finder;
  /** Without a roster, those whom only the students file lists, by the spelling of their id. */
  private readonly listed = new Map<string, Person>();

  constructor(
    submissions: readonly Student[],
    readonly roster?: Roster,
    students?: StudentsFile,
  ) {
    const matches = roster ? matchesOf(submissions, roster) : [];
    this.hasCanvasGroups = roster !== undefined && showsCanvasGroups(submissions, matches);
    const uploaders = submissions.map((submission, at): Person => {
      const match = matches.at(at);
      const row = match?.by !== "group" && match?.rows.length === 1 ? match.rows[0] : undefined;
      return { id: submission.id, submission, match, row };
    });
    this.people = [...uploaders, ...(roster ? othersOn(roster, uploaders) : [])];
    this.byId = lookup(uploaders, ({ id }) => [id], ID_SPELLINGS);
    this.byName = lookup(uploaders, ({ submission }) => [submission?.name], NAME_SPELLINGS);
    const idsOf = ({ id, row }: Person): string[] =>
      row && roster ? [id, ...row.ids, firstIdCell(roster, row)] : [];
    this.byRosterId = lookup(this.people, idsOf, ID_SPELLINGS);
    this.byRosterName = lookup(this.people, ({ row }) => [row?.name], NAME_SPELLINGS);
    if (students) this.addFacts(students);
  }

  /** Who a TA means by an id or a name. A submission's id comes first, as the reports show it. */
  find(text: string): Person[] {
    const finders = [this.byId, this.byName, this.byRosterId, this.byRosterName];
    const listed = this.listed.get(looseId(text));
    return (
      finders.map((find) => find(text)).find(({ length }) => length > 0) ?? (listed ? [listed] : [])
    );
  }

  /** The student whose participant number this is, if a Moodle group's id is the same number. */
  participantBehind(text: string): Person | undefined {
    const isGroup = this.byId(text).some(({ match }) => match?.by === "group");
    return isGroup ? this.byRosterId(text).at(0) : undefined;
  }

  factsOf(person: Person): StudentFacts {
    return this.facts.get(person) ?? {};
  }

  private addFacts({ file, rows, warnings }: StudentsFile): void {
    this.warnings.push(...warnings);
    for (const { line, student, facts } of rows) {
      const participant = this.participantBehind(student);
      const found = participant ? [participant] : this.find(student);
      if (found.length === 0 && !this.roster) found.push(this.addListed(student));
      if (found.length !== 1) {
        this.warnings.push(`${file}, line ${line} was not applied: ${doubtAbout(student, found)}`);
        continue;
      }
      const known = this.factsOf(found[0]);
      const differs = (Object.keys(facts) as (keyof StudentFacts)[]).find(
        (key) => key in known && JSON.stringify(known[key]) !== JSON.stringify(facts[key]),
      );
      if (differs) {
        throw errorAt(
          { file },
          line,
          `an earlier line gives ${student} another value for ${differs}. Keep one of them.`,
        );
      }
      this.facts.set(found[0], { ...known, ...facts });
    }
  }

  private addListed(id: string): Person {
    const person = { id };
    this.people.push(person);
    this.listed.set(looseId(id), person);
    return person;
  }
}

/** Why a text does not name one person, as a sentence. */
export function doubtAbout(text: string, found: readonly Person[]): string {
  if (found.length === 0) return `no submission has the id ${quote(text)}.`;
  return `${quote(text)} could be ${listOf(
    found.map(({ id }) => id),
    "or",
  )}.`;
}

export function labelOf({ id, row }: Person): string {
  return row?.name ? `${id} (${row.name})` : id;
}

function firstIdCell({ platform, sheet }: Roster, { cells }: RosterRow): string {
  return cells[platform.idColumns(sheet.head)[0]] ?? "";
}

/** The roster's students who have no submission of their own. */
function othersOn(roster: Roster, uploaders: readonly Person[]): Person[] {
  const claims = new Map(
    uploaders.flatMap((person) => person.match?.rows.map((row) => [row, person] as const) ?? []),
  );
  const owned = new Set(uploaders.map(({ row }) => row));
  const taken = new Set(uploaders.map(({ id }) => id));
  return roster.students
    .filter((row) => !owned.has(row))
    .map((row) => {
      // "Participant 12" cannot be taken for the group whose id is 12.
      let id = row.group === undefined ? (row.ids.find(Boolean) ?? "") : firstIdCell(roster, row);
      while (taken.has(id)) id += " (roster)";
      taken.add(id);
      const claim = claims.get(row);
      const group = claim?.match?.by === "group" ? claim : undefined;
      return { id, row, match: { rows: [row], by: "id" }, group, inDoubt: claim && !group };
    });
}
