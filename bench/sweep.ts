import { Grader } from "../src/grading/grader";
import { assignmentOf } from "../src/library/grading";
import { fixturesOf, listsOf, verdictsOn } from "../spec/support/fixtures";

/*
 * `npm run sweep -- [ASSIGNMENT [FIRST [LAST]]]` grades every fixture under each of many seeds, and
 * fails if any verdict differs from the fixture's list.
 */

async function sweep(assignment: string, seed: string): Promise<number> {
  const graders = new Map<string | undefined, Grader>();
  let wrong = 0;
  for (const fixture of fixturesOf(assignment)) {
    const { edition } = fixture;
    const grader =
      graders.get(edition) ?? new Grader(assignmentOf({ assignment, edition }), { seed });
    graders.set(edition, grader);
    const got = JSON.stringify((await verdictsOn(grader, fixture)).lists);
    if (got === JSON.stringify(listsOf(fixture))) continue;
    console.log(`${seed}: ${fixture.name} got ${got}`);
    wrong++;
  }
  await Promise.all([...graders.values()].map((grader) => grader.close()));
  return wrong;
}

async function main(assignment = "critters-2009", first = "1", last = "100"): Promise<void> {
  const count = fixturesOf(assignment).length;
  for (let seed = Number(first); seed <= Number(last); seed++) {
    const wrong = await sweep(assignment, `seed-${seed}`);
    console.log(`seed-${seed}: ${count - wrong} passed, ${wrong} failed`);
    if (wrong > 0) process.exitCode = 1;
  }
}

void main(...process.argv.slice(2));
