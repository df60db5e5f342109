import { execFile } from "node:child_process";
import { readFile, realpath } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { HostError } from "../fault";
import { hostEnvironment } from "../process/child";
import { isProgram, onPath } from "../process/sandbox";

const OLDEST_JDK = 17;

export interface Jdk {
  readonly home: string;
  readonly java: string;
  readonly javac: string;
  /** The text of its `release` file, which tells one JDK from another. */
  readonly release: string;
}

function programIn(home: string, name: string): string {
  return path.join(home, "bin", process.platform === "win32" ? `${name}.exe` : name);
}

async function jdkAt(home: string): Promise<Jdk | undefined> {
  const [java, javac] = [programIn(home, "java"), programIn(home, "javac")];
  const release = await readFile(path.join(home, "release"), "utf8").catch(() => undefined);
  if (release === undefined || !isProgram(java) || !isProgram(javac)) return undefined;
  return { home, java, javac, release };
}

async function jdkOf(javac: string): Promise<Jdk | undefined> {
  if (!isProgram(javac)) return undefined;
  const linked = await jdkAt(path.resolve(await realpath(javac), "..", ".."));
  if (linked) return linked;
  // On macOS and under version managers the program is a stub, which must be asked where it leads.
  try {
    const args = ["-J-XshowSettings:properties", "-version"];
    const env = { ...process.env, ...hostEnvironment() };
    const { stderr } = await promisify(execFile)(javac, args, { env, timeout: 60_000 });
    const home = /java\.home = (.*)/.exec(stderr)?.[1].trim();
    return home === undefined ? undefined : await jdkAt(home);
  } catch {
    return undefined;
  }
}

/** The first JDK that is new enough, looking in JAVA_HOME and then along the PATH. */
export async function findJdk(): Promise<Jdk> {
  const { JAVA_HOME } = process.env;
  const candidates = [...(JAVA_HOME ? [programIn(JAVA_HOME, "javac")] : []), ...onPath("javac")];
  let problem = "No JDK was found";
  for (const javac of candidates) {
    const jdk = await jdkOf(javac);
    if (jdk === undefined) continue;
    const version = Number(/JAVA_VERSION="(?:1\.)?(\d+)/.exec(jdk.release)?.[1]);
    if (version >= OLDEST_JDK) return jdk;
    problem = `The JDK in ${jdk.home} is version ${version}`;
  }
  throw new HostError(
    `${problem}. To grade Java, install a JDK ${OLDEST_JDK} or later (such as Temurin, or the ` +
      `openjdk-${OLDEST_JDK}-jdk package) and set JAVA_HOME or put its javac on the PATH.`,
  );
}
