import { packagePath } from "../../package-root";
import type { Command } from "../process/child";
import { startEarly } from "../process/early";
import { builtArchive } from "./class-archive";
import { builtClasses, JAVAC_EXPORTS } from "./class-cache";
import { findJdk, type Jdk } from "./jdk";
import { jvmCommands } from "./jvm-commands";

/** The compiler is the same for every world, since each request brings the API with it. */
export const COMPILER_SOURCES = ["grader/compiler", "grader/wire", "training"].map((folder) =>
  packagePath("src/hosts/java/jvm", folder),
);

const COMPILER_FLAGS = [
  ...["-Xms48m", "-Xmn32m", "-Xmx256m", ...JAVAC_EXPORTS],
  // Much of javac runs only a few times for each submission, and would stay interpreted for long.
  "-XX:CompileThresholdScaling=0.4",
];

export function compilerCommands(
  jdk: Jdk,
  archive: string | undefined,
  classes: string,
): Command[] {
  return jvmCommands(jdk, archive, classes, [...COMPILER_FLAGS, "grader.compiler.Compiler"]);
}

/** Starts the compiler, if it is built. The Java host reports any failure later. */
export async function startCompilerEarly(): Promise<void> {
  const jdk = await findJdk().catch(() => undefined);
  const classes = jdk && builtClasses(jdk, COMPILER_SOURCES);
  if (jdk && classes) startEarly(compilerCommands(jdk, builtArchive(jdk), classes)[0]);
}
