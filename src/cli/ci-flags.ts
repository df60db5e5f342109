/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Command } from "commander";
import type { Result } from "../grading/result";

export interface CiFlags {
  readonly json?: boolean;
}

export function withCiFlags(command: Command): Command {
  return command;
}

export async function writeCiReports(
  result: Result,
  flags: CiFlags,
  graded: string,
): Promise<void> {}
