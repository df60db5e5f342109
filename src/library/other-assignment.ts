import { readFileSync } from "node:fs";
import { builtInFile, builtInNames, loadAssignment } from "../assignment/load";
import type { Assignment } from "../grading/assignment";
import { readSubmission } from "../intake/single";
import type { Submission } from "../intake/submission";
import { memoized } from "../memoized";
import { TokenList } from "../source/tokens";
import { listOf } from "../wording";
import { WORLDS } from "../worlds/list";

/* Notices work that is checked against another assignment than the one that it was written for. */

const builtIn = memoized((name: string) => loadAssignment(WORLDS, name));
const wordsOfBuiltIn = memoized(
  (name: string) => new Set(readFileSync(builtInFile(name), "utf8").match(/\w+/g)),
);

/** The classes that an assignment asks for. */
function classesOf({ task }: Assignment): string[] {
  return task.documents ? [] : [...new Set(task.checks.map(({ id }) => id.split("/")[0]))];
}

function classesIn({ files }: Submission): Set<string> {
  return new Set(
    files.flatMap(({ text, language }) => {
      const tokens = new TokenList(text, language);
      return tokens.all.flatMap((token, at) =>
        token.text === "class" ? [tokens.text(at + 1)] : [],
      );
    }),
  );
}

function hintOfBuiltIn(declared: ReadonlySet<string>, used: Assignment): string | undefined {
  const found = (assignment: Assignment): string[] =>
    classesOf(assignment).filter((name) => declared.has(name));
  const strays = [...declared].filter((name) => !classesOf(used).includes(name));
  // Loading them all would take longer than many a check.
  const builtIns = builtInNames()
    .filter((name) => strays.some((stray) => wordsOfBuiltIn(name).has(stray)))
    .map(builtIn);
  const [best] = [used, ...builtIns].toSorted(
    (a, b) => found(b).length - found(a).length || classesOf(a).length - classesOf(b).length,
  );
  if (found(best).length <= found(used).length) return undefined;
  const telling = found(best).filter((name) => strays.includes(name));
  return (
    `This work looks like ${best.name}, because it has ${listOf(telling)}. It was checked as ${used.name}. ` +
    `If that is wrong, add --assignment ${best.name}.`
  );
}

async function hintOfWorld(
  readings: readonly Submission[],
  used: Assignment,
): Promise<string | undefined> {
  for (const world of WORLDS.filter((one) => one !== used.world)) {
    for (const reading of readings) {
      if (!(await world.claim?.(reading))) continue;
      return (
        `This work looks like it is for the ${world.name} world, but ${used.name} is for ${used.world.name}. ` +
        'Name your assignment with --assignment. "critter-grader assignment list" shows the built-in ones.'
      );
    }
  }
  return undefined;
}

/** A note for the student, if the work at `path` fits another assignment or world better. */
export async function otherAssignmentHint(
  path: string,
  submission: Submission,
  used: Assignment,
): Promise<string | undefined> {
  const { documents = false } = used.task;
  const wanted = classesOf(used);
  // Most checks end here, at no cost.
  const seemsWhole = documents
    ? submission.unreadable === undefined
    : wanted.every((name) => submission.files.some(({ text }) => text.includes(`class ${name}`)));
  if (seemsWhole) return undefined;

  const readOtherwise = (): Promise<Submission> => readSubmission(path, { documents: !documents });
  const code = documents ? await readOtherwise() : submission;
  const declared = classesIn(code);
  const hint = hintOfBuiltIn(declared, used);
  if (hint !== undefined || wanted.some((name) => declared.has(name))) return hint;
  return hintOfWorld(documents ? [code] : [code, await readOtherwise()], used);
}
