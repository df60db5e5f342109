import { existsSync, readFileSync } from "node:fs";
import type { z } from "zod";
import { sourceText } from "../intake/work/source-text";
import { UsageError } from "../usage-error";

/* A recording is JSON that says what a model does. Each world has a format of its own. */

/** Where a starter keeps the recording of this part. Nothing in that folder is read as student work. */
export function recordingPath(part: string): string {
  return `.grader/recordings/${part}.json`;
}

/** `version` is the newest `recordingVersion` that the schema reads. */
export function readRecordingFile<T>(file: string, version: number, schema: z.ZodType<T>): T {
  let data: { recordingVersion?: unknown } | null;
  try {
    data = JSON.parse(sourceText(readFileSync(file)).text) as typeof data;
  } catch {
    throw new UsageError(
      existsSync(file)
        ? `${file} is damaged. Ask for a new copy.`
        : `There is no file ${file}. Copy it from the starter.`,
    );
  }
  if (Number(data?.recordingVersion) > version)
    throw new UsageError(`${file} was recorded by a newer critter-grader. Install that one.`);
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new UsageError(`${file} is not a recording of a model, or it is damaged.`);
}
