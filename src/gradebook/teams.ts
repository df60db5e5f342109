import type { SubmissionResult } from "../grading/result";
import { groupBy } from "../order";
import { listOf, quote } from "../wording";
import type { Directory, Person } from "./directory";

/** The people who share one piece of work. Most teams have one member. */
export interface Team {
  readonly work: SubmissionResult;
  readonly members: readonly Person[];
}

export function sectionOf(directory: Directory, person: Person): string | undefined {
  return directory.factsOf(person).section ?? (person.row?.section || undefined);
}

/** The groups of the students file. A Moodle group's members are in no other. */
function listedGroups(directory: Directory): Person[][] {
  const nameOf = (person: Person): string => directory.factsOf(person).group ?? "";
  const partners = directory.people.filter(
    (person) => nameOf(person) && !person.group && !person.inDoubt && person.match?.by !== "group",
  );
  return [...groupBy(partners, nameOf).values()];
}

/** Each person's team. Somebody who has no work, and no partner with any, is in none. */
export function teamsOf(
  results: readonly SubmissionResult[],
  directory: Directory,
  warnings: string[],
): Map<Person, Team> {
  const teams = new Map<Person, Team>();
  const form = (team: Team): void => team.members.forEach((person) => teams.set(person, team));
  const workOf = new Map(results.map((result) => [result.id, result]));
  const handedInFor = groupBy(directory.people, ({ id, group }) => group?.id ?? id);
  for (const work of results) form({ work, members: handedInFor.get(work.id) ?? [] });

  for (const members of listedGroups(directory)) {
    const name = quote(directory.factsOf(members[0]).group ?? "");
    const works = members.flatMap(({ id }) => workOf.get(id) ?? []);
    if (works.length === 0) continue;
    if (new Set(works.map(({ id, digest }) => digest ?? id)).size > 1) {
      warnings.push(
        `In the group ${name}, ${listOf(works.map(({ id }) => id))} handed in different work, so no grade is shared. ` +
          "Remove the work that does not count from the download, or give each partner a total.",
      );
      continue;
    }
    form({ work: works[0], members });
    if (new Set(members.flatMap((person) => sectionOf(directory, person) ?? [])).size > 1) {
      warnings.push(
        `The group ${name} shares one grade across sections. If it is several groups, give each its own name.`,
      );
    }
  }
  return teams;
}

/** For each submission, the free species that the students file names for anyone who shares it. */
export function freeSpeciesOf(directory: Directory): Map<string, string> {
  const groups = [
    ...groupBy(directory.people, ({ id, group }) => group?.id ?? id).values(),
    ...listedGroups(directory),
  ];
  const chosen = new Map<string, string>();
  for (const members of groups) {
    const free = members.map((person) => directory.factsOf(person).free).find(Boolean);
    for (const { id } of members) if (free && !chosen.has(id)) chosen.set(id, free);
  }
  return chosen;
}
