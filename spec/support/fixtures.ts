import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Grader } from "../../src/grading/grader";
import { readSubmission } from "../../src/intake/single";

export const ROOT = path.join(__dirname, "../..");

/** Every labelled fixture of a built-in critter assignment. */
export function fixturesOf(assignment: string) {
  return ["correct", "faulty"].flatMap((kind) =>
    readdirSync(path.join(ROOT, "fixtures", assignment, kind)).map((name) => {
      const folder = path.join(ROOT, "fixtures", assignment, kind, name);
      const expected = JSON.parse(readFileSync(path.join(folder, "expected.json"), "utf8"));
      return { name, kind, folder, ...expected };
    }),
  );
}

/** The assignment file of a folder of `fixtures/models`. */
export function modelAssignment(
  set: string,
  file = set === "animals" ? "solution.yaml" : "assignment.yaml",
) {
  return path.join(ROOT, "fixtures/models", set, file);
}

/** Each version of each species of `fixtures/models/animals`, as a fixture of one file. */
export function animalFixtures(): ReturnType<typeof fixturesOf> {
  const root = path.join(ROOT, "fixtures/models/animals");
  const failed = JSON.parse(readFileSync(path.join(root, "failed.json"), "utf8"));
  return readdirSync(path.join(root, "class")).flatMap((version) =>
    readdirSync(path.join(root, "class", version)).map((file) => {
      const species = path.parse(file).name;
      return {
        name: `${version}/${file}`,
        kind: version.startsWith("correct") ? "correct" : "faulty",
        folder: path.join(root, "class", version, file),
        species,
        failed: failed[version.replace(/-ts$/, "")].filter((id) => id.startsWith(`${species}/`)),
      };
    }),
  );
}

/** What the fixture's own species fails. Style is judged on fixtures of its own. */
export async function verdictsOn(grader: Grader, fixture: { folder: string; species: string }) {
  const result = await grader.grade({ id: "fixture", read: () => readSubmission(fixture.folder) });
  return ownLists(result.checks, fixture.species);
}

export function ownLists<Check extends { id: string; status: string }>(
  checks: Check[],
  species: string,
) {
  const own = checks.filter(
    ({ id }) => id.startsWith(`${species}/`) && !id.endsWith("/creativity"),
  );
  const ids = (status: string) =>
    own
      .filter((check) => check.status === status)
      .map(({ id }) => id)
      .sort();
  return {
    lists: {
      failed: ids("failed"),
      blocked: ids("blocked"),
      review: ids("review"),
      error: ids("error"),
    },
    own,
  };
}

export function listsOf({ failed = [], blocked = [], review = [] }) {
  return {
    failed: [...failed].sort(),
    blocked: [...blocked].sort(),
    review: [...review].sort(),
    error: [],
  };
}
