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

/** Lists the classes of a build. Cleaners of old files can take some and leave the folder. */
const MANIFEST = "classes.txt";

/** The parts of javac that KeptJavac.java reaches into. */
export const JAVAC_EXPORTS = ["api", "code", "util"].map(
  (part) => `--add-exports=jdk.compiler/com.sun.tools.javac.${part}=ALL-UNNAMED`,
);

export function filesUnder(folder: string, extension: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(extension)).sort();
}

function isWhole(build: string): boolean {
  try {
    return readFileSync(path.join(build, MANIFEST), "utf8") === filesUnder(build, ".class").join();
  } catch {
    return false;
  }
}

async function compileInto(folder: string, jdk: Jdk, sources: readonly string[]): Promise<void> {
  const quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline"];
  const args = [...quick, "-proc:none", "-encoding", "UTF-8", "-cp", folder, "-d", folder];
  const javac = (more: readonly string[]): Promise<unknown> =>
    promisify(execFile)(jdk.javac, [...args, ...more], { env: hostEnvironment() });
  // Any JDK may change javac's insides, so the sources that import them are optional.
  const needed = sources.filter(
    (source) => !readFileSync(source, "utf8").includes("import com.sun.tools.javac."),
  );
  try {
    await javac([...JAVAC_EXPORTS, ...sources]).catch((error: { signal?: string }) => {
      if (error.signal || needed.length === sources.length) throw error as Error;
      return javac(needed);
    });
    await writeFile(path.join(folder, MANIFEST), filesUnder(folder, ".class").join());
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

  let draft: string;
  try {
    await mkdir(cacheFolder(), { recursive: true });
    draft = await mkdtemp(`${build}-`);
  } catch {
    // With nowhere to cache it, it is built for this run alone.
    const own = await mkdtemp(path.join(tmpdir(), "critter-grader-"));
    process.once("exit", () => rmSync(own, { recursive: true, force: true }));
    await compileInto(own, jdk, sources);
    return own;
  }
  await compileInto(draft, jdk, sources);
  // Another grader may be building the same folder. Whichever is first wins, and both use it.
  if (existsSync(build) && !isWhole(build)) await rm(build, { recursive: true, force: true });
  await rename(draft, build).catch(() => rm(draft, { recursive: true, force: true }));
  if (!isWhole(build)) throw new HostError(`The Java host could not be saved in ${build}.`);
  return build;
}
