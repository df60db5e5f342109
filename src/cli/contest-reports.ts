import path from "node:path";
import type { Contest } from "../contest/runner";
import { contestCsv } from "../reports/contest/csv";
import { CONTEST } from "../reports/contest/parts";
import { projectorPage } from "../reports/contest/projector";
import { contestText } from "../reports/contest/terminal";
import { writeReports } from "../reports/folder";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";

/** Prints a contest and writes its files, which stand beside those of `grade`. */
export async function reportContest(
  { result, replays, warning }: Contest,
  { out, json }: { readonly out: string; readonly json?: boolean },
): Promise<void> {
  // It is printed first, so that a full disk does not lose it.
  process.stdout.write(json ? jsonText(result) : contestText(result));
  if (warning) process.stderr.write(`warning: ${oneLine(warning)}\n`);
  await writeReports(out, {
    [CONTEST]: jsonText(result),
    "contest.csv": contestCsv(result),
    "contest.html": projectorPage(result, replays),
  });
  if (json) return;
  const next = result.shard
    ? `This is one part. Join ${out} with the others by "critter-grader merge".`
    : `The page for the projector is ${path.join(out, "contest.html")}.`;
  process.stdout.write(`\n${oneLine(next)}\n`);
}
