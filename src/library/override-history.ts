import { execFile } from "node:child_process";
import { mkdtemp, realpath, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { Directory } from "../gradebook/directory";
import { EVERYONE, type OverrideRow, readOverrides } from "../gradebook/overrides-file";
import { digestKey, type OverrideDigests, rowKey } from "../gradebook/witness";
import type { Result } from "../grading/result";
import { digestOf } from "../grading/scoring";
import { listClass, type ListOptions } from "../intake/class";
import { LIMITS } from "../intake/limits";
import { groupBy } from "../order";
import type { Settings } from "../reports/store/manifest";
import { type Inputs, rosterIdsOf } from "./publishing-inputs";

/*
 * A course repo's job starts from a fresh clone, with no earlier reports to say which work an
 * override was written about. The repo's history says it: the work in the commit that added the row.
 */

class Repository {
  constructor(readonly top: string) {}

  async bytes(...args: string[]): Promise<Buffer> {
    const options = { cwd: this.top, encoding: "buffer", maxBuffer: LIMITS.unpackedBytes } as const;
    return (await promisify(execFile)("git", ["--literal-pathspecs", ...args], options)).stdout;
  }

  async text(...args: string[]): Promise<string> {
    return (await this.bytes(...args)).toString().trim();
  }

  async pathOf(file: string): Promise<string> {
    return path.relative(this.top, await realpath(file)).replaceAll(path.sep, "/");
  }

  /** The hash of a file or folder in a commit, if it is there. */
  objectAt(commit: string, name: string): Promise<string | undefined> {
    return this.text("rev-parse", "--verify", `${commit}:${name}`).catch(() => undefined);
  }
}

/** For each row that is committed, the commit since which it has been as it is now. */
async function commitsOf(
  repository: Repository,
  rows: readonly OverrideRow[],
): Promise<Map<OverrideRow, string>> {
  const since = new Map<OverrideRow, string>();
  for (const [file, own] of groupBy(rows, (row) => row.file)) {
    const name = await repository.pathOf(file);
    const log = await repository.text("log", "--format=%H", "--", name).catch(() => "");
    let left = own;
    for (const commit of log.split("\n").filter(Boolean)) {
      const then = await repository
        .bytes("cat-file", "blob", `${commit}:${name}`)
        .then((bytes) => readOverrides(file, bytes))
        .catch(() => undefined);
      // A version that no run could read says nothing about the rows.
      if (!then) continue;
      const keys = new Set(then.map(rowKey));
      left = left.filter((row) => keys.has(rowKey(row)));
      if (left.length === 0) break;
      for (const row of left) since.set(row, commit);
    }
  }
  return since;
}

/** The digests of these students' work in one version of the class's folder or zip. */
async function digestsIn(
  repository: Repository,
  object: string,
  given: string,
  ids: ReadonlySet<string>,
  options: ListOptions,
): Promise<Map<string, string>> {
  const scratch = await mkdtemp(path.join(tmpdir(), "critter-grader-"));
  try {
    const isFolder = (await stat(given)).isDirectory();
    const file = path.join(scratch, isFolder ? "submissions.tar" : path.basename(given));
    await writeFile(
      file,
      await repository.bytes(
        ...(isFolder ? ["archive", "--format=tar"] : ["cat-file", "blob"]),
        object,
      ),
    );
    const listing = await listClass(file, { ...options, mayBeEmpty: true });
    const named = listing.submissions.filter(({ id }) => ids.has(id));
    const digests = named.map(async (one) => [one.id, digestOf(await one.read())] as const);
    return new Map(await Promise.all(digests).finally(() => listing.close()));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** For each row whose student's work has changed since its commit, the digest of the work then. */
export async function digestsFromHistory(
  own: Result,
  inputs: Inputs,
  work: NonNullable<Settings["work"]>,
): Promise<OverrideDigests> {
  const rows = inputs.overrides.filter(({ student }) => student !== EVERYONE);
  if (rows.length === 0) return {};
  const top = await new Repository(path.dirname(rows[0].file))
    .text("rev-parse", "--show-toplevel")
    .catch(() => undefined);
  if (top === undefined) return {};
  const repository = new Repository(top);
  const digests: Record<string, string> = {};
  try {
    const name = await repository.pathOf(work.path);
    const latest = await repository.objectAt("HEAD", name);
    if (latest === undefined) return {};
    if ((await repository.text("rev-parse", "--is-shallow-repository")) === "true") {
      inputs.notices.push(
        "This clone lacks its history, so an override on changed work may go unnoticed. Fetch all commits.",
      );
    }
    const directory = new Directory(own.submissions, inputs.roster);
    const idsOf = (row: OverrideRow): string[] => directory.find(row.student).map(({ id }) => id);
    const options = { documents: work.documents, rosterIds: rosterIdsOf(inputs.roster) };
    const read = (object: string, some: readonly OverrideRow[]): Promise<Map<string, string>> =>
      digestsIn(repository, object, work.path, new Set(some.flatMap(idsOf)), options);

    const objects = new Map<OverrideRow, string>();
    for (const [commit, added] of groupBy(
      await commitsOf(repository, rows),
      ([, since]) => since,
    )) {
      const object = await repository.objectAt(commit, name);
      if (object && object !== latest) added.forEach(([row]) => objects.set(row, object));
    }
    if (objects.size === 0) return {};
    // Both versions come from git, which may leave out files or change them as it packs them.
    const now = await read(latest, [...objects.keys()]);
    for (const [object, some] of groupBy(objects.keys(), (row) => objects.get(row) ?? "")) {
      const then = await read(object, some);
      for (const row of some) {
        for (const id of idsOf(row)) {
          const digest = then.get(id);
          if (digest && digest !== now.get(id)) digests[digestKey(row, id)] = digest;
        }
      }
    }
  } catch (error) {
    inputs.notices.push(
      `An override on changed work may go unnoticed, as the repo's history cannot be read: ${(error as Error).message}`,
    );
  }
  return digests;
}
