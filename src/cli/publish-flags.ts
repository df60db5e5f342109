import type { Command } from "commander";
import type { Result } from "../grading/result";
import type { PublishOptions } from "../library/publishing";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { classText } from "../reports/terminal";

export interface PublishFlags extends PublishOptions {
  readonly json?: boolean;
}

/** The flags of a command that ends in a reports folder, apart from `--out`. */
export function withPublishFlags(command: Command): Command {
  return command
    .option("--overrides <file>", "the TA's points and comments (default: overrides.csv in --out)")
    .option("--roster <file>", "a platform's gradebook export, to fill in as gradebook.csv")
    .option("--column <title>", "which of the roster's grade columns to fill in")
    .option("--scale", "convert the gradebook's scores to what that column is out of")
    .option("--release", "show hidden checks on the students' pages");
}

/** Prints the marks, writes the reports folder, and returns the result as it was stored. */
export async function publishAndPrint(graded: Result, flags: PublishFlags): Promise<Result> {
  const { publish } = await import("../library/publishing");
  const { result, text } = await publish(graded, {
    ...flags,
    onSettled: (settled) =>
      process.stdout.write(flags.json ? jsonText(settled) : classText(settled)),
  });
  if (flags.json) process.stderr.write(text);
  else
    process.stdout.write(`\n${text}Reports are in ${oneLine(flags.out)}. Start with index.html.\n`);
  return result;
}
