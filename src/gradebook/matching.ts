import type { Student } from "../intake/submission";
import { brightspace, canvas } from "./formats";
import { ID_SPELLINGS, lookup } from "./lookup";
import { moodle } from "./moodle-worksheet";
import type { Roster, RosterRow } from "./roster";
import { keyOf } from "./sheet";

export interface Match {
  /** The roster's rows that a submission could belong to, or all the members of its group. */
  readonly rows: readonly RosterRow[];
  readonly by: "id" | "name" | "group";
}

/** These platforms' downloads number students in a way that means nothing anywhere else. */
const OWN_NUMBERS = [canvas.name, moodle.name, brightspace.name];

function bothOrders(name: string): string[] {
  const parts = name.includes(",") ? name.split(",") : name.split(/ (?=\S+$)/);
  return [name, parts.reverse().join(" ")];
}

function wordsOf(name: string): string[] {
  return name
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .map(keyOf)
    .filter(Boolean);
}

function shareAWord(one: string, other: string): boolean {
  return wordsOf(one).some((word) => word.length > 1 && keyOf(other).includes(word));
}

/** The roster's rows, by each thing that a download may know of a student. */
class RosterIndex {
  readonly withName: (name: string) => RosterRow[];
  readonly inGroup: (group: string) => RosterRow[];
  /** One for each id column, with the column that fits the most submissions first. */
  private readonly columns: { place: number; find: (id: string) => RosterRow[]; hits: number }[];

  constructor(
    private readonly roster: Roster,
    submissions: readonly Student[],
  ) {
    const { students } = roster;
    this.withName = lookup(students, ({ name }) => bothOrders(name), [keyOf]);
    // A folder's name has a space for each underscore, and loses what a file name cannot hold.
    this.inGroup = lookup(students, ({ group }) => [group], [
      (name) => name.replaceAll("_", " "),
      keyOf,
    ]);
    this.columns = students[0].ids
      .map((_, place) => {
        const find = lookup(students, ({ ids }) => [ids[place]], ID_SPELLINGS);
        return { place, find, hits: submissions.filter(({ id }) => find(id).length > 0).length };
      })
      .sort((a, b) => b.hits - a.hits);
  }

  /** A number counts by itself only in a column of its own kind. Elsewhere the name must agree. */
  withId(student: Student, platform: string | undefined): RosterRow[] {
    const found = this.columns
      .map(({ place, find, hits }) => ({
        hits,
        rows: find(student.id).filter((row) => this.fits(student, platform, row, place)),
      }))
      .filter(({ rows }) => rows.length > 0);
    const best = found.filter(({ hits }) => hits === found[0].hits);
    return [...new Set(best.flatMap(({ rows }) => rows))];
  }

  private fits(
    { id, name }: Student,
    platform: string | undefined,
    row: RosterRow,
    place: number,
  ): boolean {
    if (platform === undefined) return true;
    const format = this.roster.platform;
    const isOwnColumn = place === 0 && (format === canvas || format === moodle);
    if (platform === format.name && OWN_NUMBERS.includes(platform) && format !== brightspace) {
      return isOwnColumn && (format === canvas || this.isParticipant(id, name, row));
    }
    if (!/^\d+$/.test(id) || !(isOwnColumn || OWN_NUMBERS.includes(platform))) return true;
    return name !== undefined && this.agrees(name, row);
  }

  /** A Moodle folder's number may be a group's id, and then its name is not the participant's. */
  private isParticipant(id: string, name: string | undefined, row: RosterRow): boolean {
    if (name === undefined) return true;
    // Blind marking calls the folder "Participant_12". Older sites put "<group>-" before a name.
    const [identifier] = this.roster.platform.idColumns(this.roster.sheet.head);
    if (keyOf(name + id).endsWith(keyOf(row.cells[identifier]))) return true;
    if (row.group === undefined) return this.agrees(name, row);
    return row.name !== "" && wordsOf(row.name).every((word) => wordsOf(name).includes(word));
  }

  private agrees(name: string, row: RosterRow): boolean {
    const namesakes = this.withName(name);
    if (namesakes.length > 0) return namesakes.some((other) => other.name === row.name);
    return row.name === "" || shareAWord(row.name, name);
  }
}

/** Finds each submission on the roster: by group or id, and by name only where ids cannot do it. */
export function matchesOf(submissions: readonly Student[], roster: Roster): Match[] {
  const index = new RosterIndex(roster, submissions);
  // Older results do not say where they came from, but only a download gives a name.
  const platformOf = ({ origin, name }: Student): string | undefined =>
    origin?.platform ?? (name === undefined ? undefined : roster.platform.name);
  const matches = submissions.map((student): Match => {
    const platform = platformOf(student);
    if (student.origin?.anonymous) return { rows: [], by: "id" };
    const isGroupLike = platform === moodle.name || (!platform && /\D/.test(student.id));
    const members = isGroupLike ? index.inGroup(student.name ?? student.id) : [];
    if (members.length === 0) return { rows: index.withId(student, platform), by: "id" };
    const isOneGroup = members.every(({ group }) => group === members[0].group);
    return { rows: members, by: isOneGroup ? "group" : "name" };
  });
  // If ids match, an unknown id is a student who has left. Another may have the same name.
  const idsWork = matches.some(({ rows }) => rows.length > 0);
  return matches.map((match, at) => {
    const student = submissions[at];
    const platform = platformOf(student);
    const hasForeignId =
      platform === undefined ||
      platform === brightspace.name ||
      (OWN_NUMBERS.includes(platform) && platform !== roster.platform.name);
    if (match.rows.length > 0 || student.origin?.anonymous || (idsWork && !hasForeignId))
      return match;
    return { rows: index.withName(student.name ?? student.id), by: "name" };
  });
}

/**
 * Canvas lists a group's upload under the group's name and one member's id, and nothing else says
 * that there are groups.
 */
export function showsCanvasGroups(
  submissions: readonly Student[],
  matches: readonly Match[],
): boolean {
  const areGroups = submissions.flatMap(({ name, origin }, at) => {
    const row = matches[at].rows.at(0);
    if (origin?.platform !== canvas.name || !name || !row?.name) return [];
    const words = wordsOf(`${row.name} ${row.ids.join(" ")}`).filter((word) =>
      /\p{L}{2}/u.test(word),
    );
    return [words.length > 0 && !words.some((word) => keyOf(name).includes(word.slice(0, 3)))];
  });
  return areGroups.filter(Boolean).length > areGroups.length / 2;
}
