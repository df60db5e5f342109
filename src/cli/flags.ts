import { type Command, InvalidArgumentError } from "commander";
import type { Shard } from "../grading/shard";

export interface CommonFlags {
  readonly assignment?: string;
  readonly edition?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

export function wholeNumber(least: number, most = 1_000_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function size(text: string): { width: number; height: number } {
  const [, width, height] = /^(\d+)[x×](\d+)$/i.exec(text) ?? [];
  if (width === undefined)
    throw new InvalidArgumentError("Give a width and a height, such as 60x40.");
  return { width: Number(width), height: Number(height) };
}

export function shard(text: string): Shard {
  const [, index, count] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError(
    "Give a part and the number of parts, such as 2/4, counting from 1.",
  );
}

export function names(text: string): string[] {
  return text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

export function withCommonFlags(command: Command): Command {
  return command
    .option("--assignment <name|file>", "default: assignment.yaml here, or else critters-2009")
    .option("--edition <name>", "infect-count, threat or neighbor-direction")
    .option("--seed <text>", "decides every random choice")
    .option("--json", "print JSON and nothing else");
}
