import type { Command } from "commander";

export interface PublishFlags {
  readonly out: string;
  readonly overrides?: string;
  readonly roster?: string;
  readonly column?: string;
  readonly scale?: boolean;
  readonly release?: boolean;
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
