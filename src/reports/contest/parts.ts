import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { type ContestResult, contestSchema } from "../../contest/result";
import type { Result } from "../../grading/result";
import { UsageError } from "../../usage-error";
import { jsonIn, readResult, RESULTS } from "../stored-result";

export const CONTEST = "contest.json";

type Stored = { readonly file: string } & (
  | { readonly kind: "grades"; readonly result: Result }
  | { readonly kind: "contest"; readonly result: ContestResult }
);

/** What one `--shard` run stored. */
export type Part = Stored & { readonly shard: NonNullable<Result["shard"]> };

async function readStored(file: string): Promise<Stored> {
  const json = (await jsonIn(file)) as { ranking?: unknown } | null;
  if (json?.ranking === undefined) return { file, kind: "grades", result: await readResult(file) };
  const { data, error } = contestSchema.safeParse(json);
  if (data) return { file, kind: "contest", result: data };
  const [{ path: place, message }] = error.issues;
  throw new UsageError(
    `${file} does not hold a contest's results (${place.join(".")}: ${message}).`,
  );
}

function isFolder(given: string): boolean {
  return existsSync(given) && statSync(given).isDirectory();
}

function storedIn(folder: string): string[] {
  return [RESULTS, CONTEST].map((name) => path.join(folder, name)).filter(existsSync);
}

/** A file, a reports folder, or a folder of reports folders, as a CI run's artifacts arrive. */
function filesOf(given: string): string[] {
  if (!isFolder(given)) return [given];
  const own = storedIn(given);
  if (own.length > 0) return own;
  const inside = readdirSync(given)
    .sort()
    .flatMap((name) => storedIn(path.join(given, name)));
  if (inside.length > 0) return inside;
  throw new UsageError(`${given} holds no ${RESULTS} and no ${CONTEST}.`);
}

export async function readParts(paths: readonly string[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const given of paths) {
    const stored = await Promise.all(filesOf(given).map(readStored));
    const own = stored.flatMap((one) =>
      one.result.shard ? [{ ...one, shard: one.result.shard }] : [],
    );
    if (own.length === 0) {
      throw new UsageError(
        `${stored[0].file} is a whole result, and not a part made with --shard.`,
      );
    }
    if (own.some(({ kind }) => kind !== own[0].kind)) {
      throw new UsageError(
        `${given} holds parts of both grades and a contest. Name each ${RESULTS}, or each ${CONTEST}.`,
      );
    }
    parts.push(...own);
  }
  return parts;
}
