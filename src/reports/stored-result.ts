import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { type Result, resultSchema } from "../grading/result";
import { UsageError } from "../usage-error";

export const RESULTS = "results.json";

/** The results file that a path stands for: itself, or the one in a reports folder. */
export async function resultsFileOf(given: string): Promise<string> {
  const found = await stat(given).catch(() => undefined);
  return found?.isDirectory() ? path.join(given, RESULTS) : given;
}

async function parsedJson(file: string): Promise<unknown> {
  try {
    const bytes = await readFile(file);
    // Windows PowerShell saves redirected output as UTF-16.
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new UsageError(`${file} does not exist.`);
    if (code !== undefined) throw new UsageError(`Cannot read ${file}: ${message}`);
    throw new UsageError(`${file} is damaged, or is not JSON: ${message}.`);
  }
}

/** Reads stored grades or a stored contest, unless a later release wrote it in a newer format. */
export async function jsonIn(file: string): Promise<unknown> {
  const json = await parsedJson(file);
  const version = (json as { schemaVersion?: unknown } | null)?.schemaVersion;
  if (typeof version === "number" && version > 1) {
    throw new UsageError(
      `${file} has format version ${version}. Update critter-grader to read it.`,
    );
  }
  return json;
}

/** Reads a results.json, or the one in a reports folder. */
export async function readResult(given: string): Promise<Result> {
  const file = await resultsFileOf(given);
  const json = await jsonIn(file);
  const { error } = resultSchema.safeParse(json);
  if (error) {
    const [{ path: place, message }] = error.issues;
    const where = place.length > 0 ? `${place.join(".")}: ` : "";
    throw new UsageError(`${file} does not hold this grader's results (${where}${message}).`);
  }
  // The file's own object keeps its order of keys, and any field that a later release added.
  const result = json as Result;
  const seen = new Set<string>();
  for (const { id } of result.submissions) {
    if (seen.has(id)) throw new UsageError(`${file} holds two results for ${id}.`);
    seen.add(id);
  }
  return result;
}
