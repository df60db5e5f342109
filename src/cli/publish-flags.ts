import { type Command, Option } from "commander";
import type { Result } from "../grading/result";
import type { PublishOptions } from "../library/publishing";
import { classText } from "../reports/class-text";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";

export interface PublishFlags extends Omit<PublishOptions, "assignment" | "edition"> {
  readonly json?: boolean;
}

/** The flags of a command that ends in a reports folder, apart from `--out`. */
export function withPublishFlags(command: Command): Command {
  return command
    .option(
      "--overrides <file>",
      "the TA's points and comments; repeat it for several files (default: overrides.csv in --out)",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option("--roster <file>", "a platform's gradebook export, to fill in as gradebook.csv")
    .option("--column <title>", "which of the roster's grade columns to fill in")
    .option("--scale", "convert the gradebook's scores to what that column is out of")
    .option("--students <file>", "a CSV of sections, partners, times and extensions")
    .addOption(new Option("--missing <grade>", "give this to those with no work").choices(["zero"]))
    .option("--release", "show hidden checks to students, in this run and later ones")
    .option("--no-release", "hide them again")
    .option("--replace", "go on even if most students in the reports are dropped")
    .option("--verbose", "print each student's feedback, and every changed mark");
}

export function printMarks(result: Result, { json, verbose }: PublishFlags): void {
  process.stdout.write(json ? jsonText(result) : classText(result, verbose));
}

/** `text` says what changed, and what needs attention. */
export function printOutcome(text: string, { json, out }: PublishFlags): void {
  if (json) process.stderr.write(text);
  else process.stdout.write(`\n${text}Reports are in ${oneLine(out)}. Start with index.html.\n`);
}
