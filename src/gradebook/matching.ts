import type { SubmissionResult } from "../grading/result";
import { ID_SPELLINGS, lookup } from "./lookup";
import { brightspace } from "./formats";
import type { RosterRow, Roster } from "./roster";
import { keyOf } from "./sheet";

export interface Match {
  readonly result: SubmissionResult;
  /** The roster's rows that it could belong to. */
  readonly rows: readonly RosterRow[];
  readonly byName: boolean;
}

function bothOrders(name: string): string[] {
  const parts = name.includes(",") ? name.split(",") : name.split(/ (?=\S+$)/);
  return [name, parts.reverse().join(" ")];
}

function shareAWord(one: string, other: string): boolean {
  const words = one.split(/[\s,]+/).map(keyOf);
  return words.some((word) => word.length > 1 && keyOf(other).includes(word));
}

/** Finds each submission on the roster: by id, and by name only where ids cannot do it. */
export function matchesOf(
  submissions: readonly SubmissionResult[],
  { students, platform }: Roster,
): Match[] {
  const byIds = students[0].ids.map((_, at) =>
    lookup(students, ({ ids }) => [ids[at]], ID_SPELLINGS),
  );
  const byName = lookup(students, ({ name }) => bothOrders(name), [keyOf]);
  // A Brightspace download has internal numbers, which may be someone else's on the roster.
  const isInternal = ({ name }: SubmissionResult): boolean =>
    platform === brightspace && name !== undefined;
  const matches = submissions.map((result): Match => {
    const found = byIds.map((find) => find(result.id)).find(({ length }) => length > 0) ?? [];
    const agrees = ({ name }: RosterRow): boolean => {
      const namesakes = byName(result.name ?? "");
      if (namesakes.length > 0) return namesakes.some((row) => row.name === name);
      return name === "" || shareAWord(name, result.name ?? "");
    };
    return { result, rows: isInternal(result) ? found.filter(agrees) : found, byName: false };
  });
  // If ids match, an unknown id is a student who has left. Another may have the same name.
  const idsWork = matches.some(({ rows }) => rows.length > 0);
  return matches.map((match) => {
    const { result, rows } = match;
    if (rows.length > 0 || (idsWork && result.name !== undefined && !isInternal(result)))
      return match;
    return { result, rows: byName(result.name ?? result.id), byName: true };
  });
}
