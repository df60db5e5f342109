import { existsSync, statSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import path from "node:path";
import type { Command } from "commander";
import type { Result } from "../grading/result";
import { studentView } from "../grading/scoring";
import type { Locate } from "../reports/ci/locate";
import { writeResultFile } from "../reports/ci/result-file";

export interface CiFlags {
  readonly json?: boolean;
  readonly junit?: string;
  readonly github?: boolean;
  readonly showHidden?: boolean;
}

export function withCiFlags(command: Command): Command {
  return command
    .option("--junit <file>", "also write JUnit XML")
    .option("--github", "write annotations and a job summary (default in GitHub Actions)")
    .option("--no-github", "do not, even in GitHub Actions");
}

function locator(graded: string): Locate {
  const workspace = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR || ".";
  const isFolder = statSync(graded, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder && /\.(zip|jar|tar|t?gz)$/i.test(graded)) return () => undefined;
  const folder = isFolder ? graded : path.dirname(graded);
  return ({ id }, file) => {
    const found = [path.join(folder, id, file), path.join(folder, file)].find(existsSync);
    return found && path.relative(workspace, found).replaceAll(path.sep, "/");
  };
}

async function reportToGithub(result: Result, flags: CiFlags, locate: Locate): Promise<void> {
  const { githubAnnotations, githubOutputs, githubSummary } = await import("../reports/ci/github");
  const { GITHUB_STEP_SUMMARY, GITHUB_OUTPUT } = process.env;
  // The runner reads commands on both streams, so JSON can keep standard output to itself.
  (flags.json ? process.stderr : process.stdout).write(githubAnnotations(result, locate));
  if (GITHUB_STEP_SUMMARY) await appendFile(GITHUB_STEP_SUMMARY, githubSummary(result));
  if (GITHUB_OUTPUT && result.submissions.length === 1) {
    await appendFile(GITHUB_OUTPUT, githubOutputs(result.submissions[0]));
  }
}

/** `graded` is the path that the user gave. */
export async function writeCiReports(
  result: Result,
  flags: CiFlags,
  graded: string,
): Promise<void> {
  const { submissions } = result;
  const seen = flags.showHidden ? result : { ...result, submissions: submissions.map(studentView) };
  if (flags.junit !== undefined) {
    const { junitXml } = await import("../reports/ci/junit");
    await writeResultFile(flags.junit, graded, junitXml(seen, locator(graded)));
  }
  if (flags.github ?? (process.env.GITHUB_ACTIONS === "true" && !flags.json)) {
    await reportToGithub(seen, flags, locator(graded));
  }
}
