import { realpathSync } from "node:fs";
import path from "node:path";
import type { Command } from "../process/child";
import { sandboxed } from "../process/sandbox";
import type { Jdk } from "./jdk";

export const JVM_FLAGS = [
  // The work comes in short bursts on few cores, where the quick compiler and collector win.
  ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"],
  // Standard output carries frames and nothing else.
  ...["-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:+SuppressFatalErrorMessage"],
  ...["-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8"],
];

/** Linux distributions keep a JDK's settings in /etc and link to them. */
function settingsOf(jdk: Jdk): string[] {
  const linked = ["conf/security/java.security", "lib/jvm.cfg"].flatMap((file) => {
    try {
      return [realpathSync(path.join(jdk.home, file))];
    } catch {
      return [];
    }
  });
  return linked
    .filter((file) => file.startsWith("/etc/"))
    .map((file) => file.split("/", 3).join("/"));
}

/** conda keeps the libraries that a JDK needs in the folder above it. */
function librariesOf(jdk: Jdk): string[] {
  const above = path.dirname(jdk.home);
  return path.basename(above) === "lib" ? [above] : [];
}

/**
 * The ways to start a JVM, best first. Each is also tried without `archive`, which may be damaged.
 */
export function jvmCommands(
  jdk: Jdk,
  archive: string | undefined,
  classes: string,
  args: readonly string[],
): Command[] {
  const readable = [jdk.home, ...settingsOf(jdk), ...librariesOf(jdk), classes];
  // Paths are relative: on Windows, arguments lose any letter that is not in the code page.
  const plain = { file: jdk.java, args: [...JVM_FLAGS, "-cp", ".", ...args], cwd: classes };
  if (archive === undefined) return sandboxed(plain, readable);
  const quick = {
    ...plain,
    args: [`-XX:SharedArchiveFile=${path.relative(classes, archive)}`, ...plain.args],
  };
  const plainWays = sandboxed(plain, readable);
  return sandboxed(quick, [...readable, archive]).flatMap((way, index) => [way, plainWays[index]]);
}
