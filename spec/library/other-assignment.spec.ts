import path from "node:path";
import { readSubmission } from "../../src/intake/single";
import { assignmentOf } from "../../src/library/grading";
import { otherAssignmentHint } from "../../src/library/other-assignment";
import { critterGrader, folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";

const GIANT_SET = path.join(ROOT, "fixtures/editions/calls-neighbor-direction");
const PLAN = path.join(ROOT, "fixtures/game-plans/carrots-rabbit-replants.txt");

const classes = (base: string, ...names: string[]) =>
  folderWith(
    Object.fromEntries(
      names.map((name) => [`${name}.java`, `class ${name} extends ${base} {} // class Giant`]),
    ),
  );

async function hintOn(work: string, assignment: string) {
  const used = assignmentOf({ assignment });
  return otherAssignmentHint(work, await readSubmission(work, used.task), used);
}

it.each([
  [
    classes("Critter", "Bear", "Lion", "Giant", "Orca"),
    "critters-2009",
    "like critters-giant, because it has Giant.",
  ],
  [
    classes("Critter", "Bear", "Tiger", "WhiteTiger", "Giant"),
    "critters-giant",
    "--assignment critters-animal-kingdom.",
  ],
  [classes("Critter", "Bear", "Lion", "Tiger"), "buggles-pinwheel", "--assignment critters-2009."],
  [classes("Buggle", "Spinner"), "critters-2009", "--assignment buggles-pinwheel."],
  [classes("Buggle", "Wanderer"), "critters-2009", "for the buggles world"],
  [GIANT_SET, "plans-carrots", "--assignment critters-giant."],
  [PLAN, "critters-2009", "for the game-plans world"],
])("says what the work looks like: case %#", async (work, assignment, hint) => {
  expect(await hintOn(work, assignment)).toContain(hint);
});

it.each([
  [classes("Critter", "Bear", "Lion", "Orca"), "critters-2009"],
  [
    classes("Critter", "Bear", "Lion", "Tiger", "Husky", "Giant", "WhiteTiger", "NinjaCat"),
    "critters-2009",
  ],
  [PLAN, "plans-carrots"],
])("says nothing of work that is unfinished, or has extras: case %#", async (work, assignment) => {
  expect(await hintOn(work, assignment)).toBeUndefined();
});

it("is printed by check, which names the assignment that it used", async () => {
  const whole = await critterGrader(["check", GIANT_SET]);
  expect(whole.stdout).toMatch(
    /^Assignment: critters-2009 \(infect-count edition\)\n[^]*note: This work looks like critters-giant/,
  );
  const one = await critterGrader(["check", path.join(GIANT_SET, "Giant.java")]);
  expect(one.stderr).toMatch(/holds no class of this assignment[^]*--assignment critters-giant/);
});
