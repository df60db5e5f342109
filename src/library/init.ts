import path from "node:path";
import { BadAssignment } from "../assignment/diagnostics";
import type { Assignment } from "../grading/assignment";
import { totalPoints } from "../grading/scoring";
import { AssignmentProblem } from "../grading/world";
import { assignmentOf, type AssignmentOptions } from "./grading";
import { UsageError } from "../usage-error";
import { apiFor } from "../scaffold/api-files";
import { assignmentFiles } from "../scaffold/assignment-files";
import { type Files, template, writeNew } from "../scaffold/files";
import { gradescopeBundle } from "../scaffold/gradescope-bundle";
import { graderTarball } from "../scaffold/packed-grader";
import { seedFlag } from "../scaffold/seed-flag";
import { studentFiles } from "../scaffold/student-version";
import { typeScriptProject } from "../scaffold/typescript-project";
import { type CiHost, courseWorkflows, studentWorkflow } from "../scaffold/workflows";

export interface InitOptions extends AssignmentOptions {
  readonly language?: "java" | "typescript";
  readonly ci?: CiHost;
  readonly course?: CiHost;
  readonly shards?: number;
  readonly contest?: boolean;
  readonly gradescope?: boolean;
  readonly seed?: string;
}

interface Scaffold {
  readonly files: Files;
  readonly notes: readonly string[];
}

async function starterFolder(assignment: Assignment, options: InitOptions): Promise<Scaffold> {
  const { task } = assignment;
  const { language = task.language ?? "java", ci } = options;
  if (language !== (task.language ?? language)) {
    throw new UsageError(
      `The classes that ${assignment.name} supplies are only for --language ${task.language}.`,
    );
  }
  const rules = await studentFiles(assignment, options);
  const starter = await rules.assignment.task.starter(language);
  const isNpmProject = Object.keys(starter).some((name) => name.endsWith(".ts"));
  const files = {
    ".gitignore": template("gitignore"),
    ...apiFor(starter, rules.assignment.task.hostBindings),
    ...starter,
    ...rules.files,
    ...(ci && studentWorkflow(ci, options.seed)),
    ...(isNpmProject && typeScriptProject()),
    ...((ci || isNpmProject) && { ".grader/critter-grader.tgz": await graderTarball() }),
  };
  const main = Object.keys(starter).find((name) => name.endsWith("Main.java"));
  const steps = [
    ...(main ? [`To see the world, compile and run ${main}.`] : []),
    ...(isNpmProject ? ["To run your own tests: npm install, and then npm test"] : []),
  ];
  return {
    files,
    notes: [...rules.notes, "In that folder, run: critter-grader check --watch", ...steps],
  };
}

async function courseRepo(rules: Files, host: CiHost, options: InitOptions): Promise<Scaffold> {
  const files = {
    "README.md": template("course-readme.md", { seed: seedFlag(options.seed) }),
    ".gitignore":
      "/reports/*\n!/reports/overrides.csv\n!/reports/marks/\n/parts/\n/.grader/package/\n",
    // A submission's own encoding and line ends are evidence, and a zip must not be touched.
    ".gitattributes": "submissions/** -text\n",
    "submissions/.gitkeep": "",
    ...rules,
    ...courseWorkflows(host, options.shards ?? 1, options.contest ?? false, options.seed),
    ".grader/critter-grader.tgz": await graderTarball(),
  };
  return { files, notes: ["Keep this repo private. Put the class in submissions/ and push."] };
}

function checkOptions({ course, gradescope, ci, shards, contest, seed }: InitOptions): void {
  if (course === undefined && (shards !== undefined || contest)) {
    throw new UsageError("--shards and --contest need --course github or --course gitlab.");
  }
  if (seed !== undefined && !course && !gradescope && !ci) {
    throw new UsageError(
      "--seed goes into a job that grades, so it needs --course, --gradescope or --ci.",
    );
  }
}

async function scaffoldOf(
  assignment: Assignment,
  zipName: string,
  options: InitOptions,
): Promise<Scaffold> {
  const { course, gradescope, edition, seed } = options;
  if (course) return courseRepo(await assignmentFiles(assignment, edition), course, options);
  if (!gradescope) return starterFolder(assignment, options);
  const starter = await assignment.task.starter(assignment.task.language ?? "java");
  const zip = await gradescopeBundle(await assignmentFiles(assignment, edition), starter, seed);
  const points = totalPoints(assignment.checks.filter(({ manual }) => !manual));
  const byHand = assignment.checks.filter(({ manual, points }) => manual && points > 0);
  const notes = [
    `Upload it to Gradescope as the autograder, worth ${points} points. Choose an Ubuntu base image.`,
    ...byHand.map(
      ({ id, points }) => `Turn on manual grading, and add a question for ${id}, worth ${points}.`,
    ),
  ];
  return { files: { [zipName]: zip }, notes };
}

/** Returns the paths that it wrote, and what to do next. */
export async function init(
  target: string,
  options: InitOptions,
): Promise<{ files: string[]; notes: readonly string[] }> {
  const isZip = options.gradescope && /\.zip$/i.test(target);
  const zipName = isZip ? path.basename(target) : "autograder.zip";
  checkOptions(options);
  const assignment = assignmentOf(options);
  const { files, notes } = await scaffoldOf(assignment, zipName, options).catch(
    (error: unknown) => {
      throw error instanceof AssignmentProblem
        ? new BadAssignment([assignment.locate(error)])
        : error;
    },
  );
  return { files: writeNew(isZip ? path.dirname(target) : target, files), notes };
}
