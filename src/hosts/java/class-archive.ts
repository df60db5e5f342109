import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { copyFile, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { cacheFolder } from "../../cache-folder";
import { packagePath } from "../../package-root";
import { hostEnvironment } from "../process/child";
import { JAVAC_EXPORTS } from "./class-cache";
import type { Jdk } from "./jdk";
import { JVM_FLAGS } from "./jvm-commands";

/*
 * A class-data archive of those classes of the JDK that the hosts use, which a JVM maps into memory
 * and need not parse or verify. It holds none of the grader's, so it suits every class path.
 */

const SAMPLE = packagePath("src/hosts/java/jvm/training/Sample.java");
const TIMEOUT_MS = 120_000;
/** A heap of 32 GB or more would give the archive another layout than the hosts have. */
const HEAP = "-Xmx256m";

function fileFor({ home, release }: Jdk): string {
  const hash = createHash("sha256").update(home).update(release).update(readFileSync(SAMPLE));
  return path.join(cacheFolder(), `${hash.digest("hex").slice(0, 24)}.jsa`);
}

function sizeOf(file: string): number | undefined {
  try {
    return statSync(file).size;
  } catch {
    return undefined;
  }
}

export function builtArchive(jdk: Jdk): string | undefined {
  const file = fileFor(jdk);
  return sizeOf(file) ? file : undefined;
}

async function dump(jdk: Jdk, compiler: string, draft: string): Promise<void> {
  const java = (...args: readonly string[]): Promise<unknown> =>
    promisify(execFile)(jdk.java, [...JVM_FLAGS, HEAP, ...args], {
      cwd: draft,
      env: hostEnvironment(),
      timeout: TIMEOUT_MS,
    });
  const training = [
    ...JAVAC_EXPORTS,
    "-cp",
    path.relative(draft, compiler),
    "grader.compiler.TrainingRun",
    "Sample.java",
  ];
  await copyFile(SAMPLE, path.join(draft, "Sample.java"));
  await java("-XX:DumpLoadedClassList=loaded", ...training);
  const loaded = (await readFile(path.join(draft, "loaded"), "utf8")).split("\n");
  const ofTheJdk = loaded.filter((line) => !/\b(grader\/|Sample\b)/.test(line));
  await writeFile(path.join(draft, "wanted"), ofTheJdk.join("\n"));
  // On many JDKs only G1 can archive objects, though other collectors can load them.
  const dumping = ["-XX:-UseSerialGC", "-XX:+UseG1GC", "-Xshare:dump"];
  await java(...dumping, "-XX:SharedClassListFile=wanted", "-XX:SharedArchiveFile=archive");
}

/** Makes it once for a JDK, where it can. `compiler` is the folder of the compiler's classes. */
export async function cachedArchive(jdk: Jdk, compiler: string): Promise<string | undefined> {
  const file = fileFor(jdk);
  if (sizeOf(file) !== undefined) return builtArchive(jdk);
  // With nowhere to keep it, it would cost more than it saves.
  const draft = await mkdtemp(`${file}-`).catch(() => undefined);
  if (draft === undefined) return undefined;
  try {
    await dump(jdk, compiler, draft);
    await rename(path.join(draft, "archive"), file);
  } catch (error) {
    // An empty file says that this JDK cannot make one, so that it is not tried on every run.
    const interrupted = Boolean((error as { signal?: string }).signal);
    if (!interrupted) await writeFile(file, "", { flag: "wx" }).catch(() => {});
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return builtArchive(jdk);
}
