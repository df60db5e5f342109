import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { cacheFolder } from "../../cache-folder";
import { HostError } from "../fault";
import { hostEnvironment } from "../process/child";
import type { Jdk } from "./jdk";

/** Holds a hash of a build's classes. A cleaner of old files or a full disk can damage some. */
const MANIFEST = "classes.txt";
const SOURCE_LIST = "sources.txt";

/** The parts of javac that KeptJavac.java reaches into. */
export const JAVAC_EXPORTS = ["api", "code", "util"].map(
  (part) => `--add-exports=jdk.compiler/com.sun.tools.javac.${part}=ALL-UNNAMED`,
);

export function filesUnder(folder: string, extension: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(extension)).sort();
}

function hashOfClasses(build: string): string {
  const hash = createHash("sha256");
  for (const name of filesUnder(build, ".class")) {
    hash.update(name).update(readFileSync(path.join(build, name)));
  }
  return hash.digest("hex");
}

function isWhole(build: string): boolean {
  try {
    return readFileSync(path.join(build, MANIFEST), "utf8") === hashOfClasses(build);
  } catch {
    return false;
  }
}

/** No path is an argument: on Windows, arguments lose any letter that is not in the code page. */
async function runJavac(
  folder: string,
  jdk: Jdk,
  flags: readonly string[],
  sources: readonly string[],
): Promise<void> {
  const quoted = sources.map((source) => JSON.stringify(source));
  await writeFile(path.join(folder, SOURCE_LIST), quoted.join("\n"));
  const args = [
    ...["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Dfile.encoding=UTF-8"],
    ...["-XDstringConcat=inline", "-proc:none", "-encoding", "UTF-8", "-cp", ".", "-d", "."],
  ];
  const options = { cwd: folder, env: hostEnvironment() };
  await promisify(execFile)(jdk.javac, [...args, ...flags, `@${SOURCE_LIST}`], options);
  await rm(path.join(folder, SOURCE_LIST));
}

async function compileInto(folder: string, jdk: Jdk, sources: readonly string[]): Promise<void> {
  // Any JDK may change javac's insides, so the sources that import them are optional.
  const needed = sources.filter(
    (source) => !readFileSync(source, "utf8").includes("import com.sun.tools.javac."),
  );
  try {
    await runJavac(folder, jdk, JAVAC_EXPORTS, sources).catch((error: { signal?: string }) => {
      if (error.signal || needed.length === sources.length) throw error as Error;
      return runJavac(folder, jdk, [], needed);
    });
    await writeFile(path.join(folder, MANIFEST), hashOfClasses(folder));
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    const { stderr, message } = error as Error & { stderr?: string };
    const reason = (stderr || message).split("\n")[0];
    throw new HostError(`The JDK in ${jdk.home} could not build the grader's Java host: ${reason}`);
  }
}

function buildOf(jdk: Jdk, folders: readonly string[]): { sources: string[]; build: string } {
  const sources = folders.flatMap((folder) =>
    filesUnder(folder, ".java").map((name) => path.join(folder, name)),
  );
  const hash = createHash("sha256").update(jdk.release);
  sources.forEach((source) => hash.update(readFileSync(source)));
  return { sources, build: path.join(cacheFolder(), hash.digest("hex").slice(0, 24)) };
}

/** As `cachedClasses`, but it builds nothing. */
export function builtClasses(jdk: Jdk, folders: readonly string[]): string | undefined {
  const { build } = buildOf(jdk, folders);
  return isWhole(build) ? build : undefined;
}

/** The folder of classes built from the grader's own Java sources. It is built once for a JDK. */
export async function cachedClasses(jdk: Jdk, folders: readonly string[]): Promise<string> {
  const { sources, build } = buildOf(jdk, folders);
  if (isWhole(build)) return build;

  const draft = await mkdir(cacheFolder(), { recursive: true })
    .then(() => mkdtemp(`${build}-`))
    .catch(() => mkdtemp(path.join(tmpdir(), "critter-grader-")));
  await compileInto(draft, jdk, sources);
  try {
    // Another grader may be building the same folder. Whichever is first wins, and both use it.
    if (existsSync(build) && !isWhole(build)) await rm(build, { recursive: true, force: true });
    await rename(draft, build);
  } catch {
    // With nowhere to keep it, or with a virus scanner holding it, it serves this run alone.
    process.once("exit", () => rmSync(draft, { recursive: true, force: true }));
  }
  return isWhole(build) ? build : draft;
}
