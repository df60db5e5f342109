import path from "node:path";
import type { Command } from "commander";
import type { Assignment, Diagnostic } from "../grading/assignment";
import { byPart, totalPoints } from "../grading/scoring";
import { jsonText } from "../reports/json";
import { columns, oneLine, plainText } from "../reports/plain-text";
import { UsageError } from "../usage-error";
import { counted, listOf } from "../wording";
import { type CommonFlags, withCommonFlags } from "./flags";

async function load(source: string | undefined, flags: CommonFlags): Promise<Assignment> {
  if (source !== undefined && (flags.assignment ?? source) !== source) {
    throw new UsageError(`Name one assignment, and not both ${source} and ${flags.assignment}.`);
  }
  const { assignmentOf } = await import("../library/grading");
  return assignmentOf({ assignment: source ?? flags.assignment, edition: flags.edition });
}

async function list(flags: CommonFlags): Promise<void> {
  const { builtInNames } = await import("../assignment/load");
  const { summaryOf } = await import("../assignment/overview");
  const loaded = await Promise.all(builtInNames().map((name) => load(name, {})));
  const own = flags.assignment === undefined ? undefined : await load(undefined, flags);
  if (own && !loaded.some(({ file }) => file === own.file)) loaded.push(own);
  const assignments = loaded.map(summaryOf);
  const rows = assignments.map(({ name, world, maxScore, title = "" }) =>
    [name, world, `${maxScore}`, title].map(oneLine),
  );
  process.stdout.write(
    flags.json
      ? jsonText({ schemaVersion: 1, assignments })
      : `${columns([["name", "world", "points", "title"], ...rows]).join("\n")}\n`,
  );
}

async function show(source: string | undefined, flags: CommonFlags): Promise<void> {
  const assignment = await load(source, flags);
  const { overviewOf, summaryOf } = await import("../assignment/overview");
  const markdown = await overviewOf(assignment, flags.seed);
  const checks = assignment.checks.map(({ id, points, hidden }) => ({
    id,
    maxScore: points,
    hidden,
  }));
  const { limits } = assignment;
  process.stdout.write(
    flags.json
      ? jsonText({ schemaVersion: 1, ...summaryOf(assignment), limits, checks, markdown })
      : plainText(markdown),
  );
}

async function validate(source: string | undefined, flags: CommonFlags): Promise<void> {
  const [{ BadAssignment }, { withRun }] = await Promise.all([
    import("../assignment/diagnostics"),
    import("../grading/with-run"),
  ]);
  const report = (
    problems: readonly Diagnostic[],
    shown: readonly string[],
    name?: string,
  ): void => {
    const valid = problems.length === 0;
    if (flags.json) {
      process.stdout.write(jsonText({ schemaVersion: 1, name, valid, shown, problems }));
    } else {
      const lines = [...shown.map((one) => `✓ ${one}`), ...(valid ? [`${name} is sound.`] : [])];
      process.stdout.write(lines.map((line) => `${oneLine(line)}\n`).join(""));
    }
    if (!valid) throw new BadAssignment(problems);
  };
  let assignment: Assignment;
  try {
    assignment = await load(source, flags);
  } catch (error) {
    if (!(error instanceof BadAssignment)) throw error;
    return report(error.diagnostics, []);
  }
  const { task, checks, name, locate } = assignment;
  const validation = await withRun(assignment, flags.seed, (run) => task.validate(run));
  const loads = `The file is well formed, and has ${counted(checks.length, "check")}.`;
  report(validation.problems.map(locate), [loads, ...validation.shown], name);
}

async function create(folder: string, flags: CommonFlags): Promise<void> {
  const { newAssignment } = await import("../library/new-assignment");
  const { summaryOf } = await import("../assignment/overview");
  const assignment = await newAssignment(folder);
  const file = path.join(folder, path.basename(assignment.file));
  const parts = [...byPart(assignment.task.checks).keys()];
  const lines = [
    `Wrote ${file}: ${listOf(parts)}, for ${counted(totalPoints(assignment.checks), "point")}.`,
    `Next, give students a starter: critter-grader init starter --assignment ${file}`,
  ];
  process.stdout.write(
    flags.json
      ? jsonText({ schemaVersion: 1, ...summaryOf(assignment), file })
      : lines.map((line) => `${oneLine(line)}\n`).join(""),
  );
}

export function addAssignment(program: Command): void {
  const assignment = program
    .command("assignment")
    .description("list, show, write or validate assignments");
  const argument = ["[name|file]", "a built-in's name, or a YAML or JSON file"] as const;
  withCommonFlags(assignment.command("list"))
    .description("name the built-in assignments")
    .action(list);
  withCommonFlags(assignment.command("show"))
    .description("print the handout's tables and the points, as Markdown")
    .argument(...argument)
    .action(show);
  withCommonFlags(assignment.command("new"))
    .description("write FOLDER/assignment.yaml, with each critter in the folder as a model")
    .argument("<folder>", "your own solutions, in Java or TypeScript")
    .action(create);
  withCommonFlags(assignment.command("validate"))
    .description("find mistakes in an assignment, and prove its checks")
    .argument(...argument)
    .action(validate);
}
