import { realpathSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../../package-root";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { type JavaUnit, javaUnits } from "../../source/java-units";
import type { Build, Host, Outcome, Request } from "../host";
import type { HostSettings } from "../hosts";
import { jailed } from "../process/jail";
import { Pool } from "../process/pool";
import { runIn } from "../process/running";
import { cachedClasses, filesUnder } from "./class-cache";
import { compile, compileRepairing } from "./compile";
import { findJdk, type Jdk } from "./jdk";
import { failedAt, programsOf } from "./program";

const JVM_FLAGS = [
  // The work comes in short bursts on few cores, where the quick compiler and collector win.
  ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"],
  // Standard output carries frames and nothing else.
  ...["-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:+SuppressFatalErrorMessage"],
  ...["-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8"],
];

const COMPILER_FLAGS = ["-Xms48m", "-Xmn32m", "-Xmx256m"];

const RUNNER_FLAGS = [
  ...["-Xms24m", "-Xmn16m", "-Djava.awt.headless=true", "-XX:-OmitStackTraceInFastThrow"],
  // Code with static state is loaded anew for each scenario, and most are over before compiling pays.
  "-XX:CompileThresholdScaling=8",
  // Identity hashes would make the order of a HashSet differ from run to run.
  ...["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"],
  // Snapshots read the collections in which student code keeps its state.
  ...["java.util", "java.util.concurrent", "java.util.concurrent.atomic"].map(
    (name) => `--add-opens=java.base/${name}=ALL-UNNAMED`,
  ),
  // Classes are short-lived here, so generating an accessor for a constructor never pays.
  `-Dsun.reflect.inflationThreshold=${2 ** 31 - 1}`,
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

export async function startJava(settings: HostSettings): Promise<Host> {
  const { kit, limits, size, gate } = settings;
  const jdk = await findJdk();
  const [runtime, api] = await Promise.all([
    cachedClasses(jdk, [packagePath("src/hosts/java/jvm"), ...kit.java.runtime]),
    cachedClasses(jdk, kit.java.api),
  ]);
  const readable = [jdk.home, ...settingsOf(jdk), ...librariesOf(jdk), runtime, api];
  const poolOf = (...args: readonly string[]): Pool => {
    const command = { file: jdk.java, args: [...JVM_FLAGS, "-cp", runtime, ...args] };
    return new Pool(jailed(command, readable), size, gate);
  };
  // The compiler has a JVM of its own, so that it stays warm when a hung critter is killed.
  const compilers = poolOf(...COMPILER_FLAGS, "grader.compiler.Compiler", api);
  const heap = `-Xmx${limits.memoryMegabytes}m`;
  const runners = poolOf(...RUNNER_FLAGS, heap, "grader.host.Runner", kit.java.driver);
  runners.warmUp();
  const apiClasses = filesUnder(api, ".class").map((file) => path.basename(file, ".class"));
  return new JavaHost(settings, compilers, runners, new Set(apiClasses));
}

class JavaHost implements Host {
  constructor(
    private readonly settings: HostSettings,
    private readonly compilers: Pool,
    private readonly runners: Pool,
    private readonly api: ReadonlySet<string>,
  ) {}

  async build(catalogue: Catalogue, wanted: readonly Declaration[]): Promise<Build[]> {
    const units = javaUnits(catalogue, this.settings.kit.java.members);
    if (wanted.length > 1) {
      const names = wanted.map(({ name }) => name);
      const together = await compile(this.compilers, units, names);
      const builds =
        together.gaveUp || together.errors.length > 0
          ? []
          : programsOf(this, this.api, together, wanted);
      if (builds.some(({ kind }) => kind === "built")) return builds;
    }
    const apart: Build[] = [];
    for (const declaration of wanted) apart.push(await this.buildAlone(units, declaration));
    return apart;
  }

  run<T>(request: Request<T>): Promise<Outcome<T>> {
    return runIn(this.runners, this.settings.limits, request);
  }

  async close(): Promise<void> {
    await Promise.all([this.compilers.close(), this.runners.close()]);
  }

  private async buildAlone(units: readonly JavaUnit[], declaration: Declaration): Promise<Build> {
    const compilation = await compileRepairing(this.compilers, units, declaration.name);
    if (compilation.gaveUp) {
      const why = "the compiler could not finish: look for a very long or deeply nested expression";
      return failedAt(declaration, why);
    }
    if (compilation.errors.length > 0) {
      const errors = compilation.errors.map(({ at, message }) => ({ at, message }));
      return { kind: "failed", errors };
    }
    return programsOf(this, this.api, compilation, [declaration])[0];
  }
}
