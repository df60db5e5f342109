import path from "node:path";
import type { Result } from "../../src/grading/result";
import { ROOT } from "./measure";

export function correctSubmission(language: "java" | "typescript"): string {
  return path.join(ROOT, "student-submissions", `all-correct-${language}`);
}

/** A run counts only if it printed a result in which exactly these checks did not pass. */
export function requireFaults(json: string, expected: readonly string[]): void {
  const [{ checks }] = (JSON.parse(json) as Result).submissions;
  const faults = checks
    .filter(({ status, maxScore }) => status !== "passed" && (status !== "review" || maxScore > 0))
    .map(({ id }) => id);
  if (checks.length === 0 || faults.join() !== expected.join()) {
    throw new Error(`The checks that did not pass are [${faults}], and should be [${expected}].`);
  }
}

function middleOf(seconds: readonly number[]): number {
  return seconds.toSorted((a, b) => a - b)[seconds.length >> 1];
}

export function timesText(seconds: readonly number[]): string {
  const [middle, least, most] = [middleOf(seconds), Math.min(...seconds), Math.max(...seconds)].map(
    (one) => Math.round(1000 * one),
  );
  return `${middle} ms (median of ${seconds.length}, from ${least} to ${most})`;
}

export function ratioText(
  seconds: readonly number[],
  baseline: readonly number[],
  target: number,
): string {
  const ratio = middleOf(baseline) / middleOf(seconds);
  return `${timesText(seconds)}, ${ratio.toFixed(2)} times the baseline (target: ${target})`;
}
