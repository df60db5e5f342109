import pLimit from "p-limit";
import {
  animalFixtures,
  fixturesOf,
  listsOf,
  modelAssignment,
  ownLists,
} from "../spec/support/fixtures";
import { Hosts } from "../src/hosts/hosts";
import { readSubmission } from "../src/intake/single";
import { assignmentOf } from "../src/library/grading";

/*
 * `npm run sweep -- [ASSIGNMENT [FIRST [LAST]]]` grades every fixture under each of many seeds, and
 * fails if any verdict differs from the fixture's lists. The hosts stay warm from seed to seed.
 * `models/critters-2009` and `models/critters-giant` hold those fixtures to models, and `models/animals`
 * grades the species that only models can describe.
 */

async function sweep(
  assignment: string,
  all: ReturnType<typeof fixturesOf>,
  edition: string | undefined,
  first: number,
  last: number,
): Promise<void> {
  const fixtures = all.filter((fixture) => fixture.edition === edition);
  const { task, limits } = assignmentOf({ assignment, edition });
  const hosts = new Hosts(task.hostBindings, limits);
  const limit = pLimit(8);
  for (let number = first; number <= last; number++) {
    const seed = `seed-${number}`;
    const examine = task.examiner({ seed, hosts, thorough: false });
    const agrees = async (fixture: (typeof fixtures)[number]): Promise<boolean> => {
      const { verdicts } = await examine(await readSubmission(fixture.folder));
      const checks = [...verdicts].map(([id, { status }]) => ({ id, status }));
      const got = JSON.stringify(ownLists(checks, fixture.species).lists);
      if (got !== JSON.stringify(listsOf(fixture))) console.log(`${fixture.name} got ${got}`);
      return got === JSON.stringify(listsOf(fixture));
    };
    const right = (await Promise.all(fixtures.map((one) => limit(agrees, one)))).filter(
      Boolean,
    ).length;
    console.log(`${seed}: ${right} passed, ${fixtures.length - right} failed`);
    if (right < fixtures.length) process.exitCode = 1;
  }
  await hosts.close();
}

async function main(name = "critters-2009", first = "1", last = "100"): Promise<void> {
  const set = name.replace("models/", "");
  const assignment = name === set ? name : modelAssignment(set);
  const fixtures = set === "animals" ? animalFixtures() : fixturesOf(set);
  for (const edition of new Set(fixtures.map((fixture) => fixture.edition))) {
    await sweep(assignment, fixtures, edition, Number(first), Number(last));
  }
}

void main(...process.argv.slice(2));
