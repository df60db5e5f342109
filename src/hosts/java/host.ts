import { readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../../package-root";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { type JavaUnit, javaUnits } from "../../source/java-units";
import { type ApiNames, explained } from "../compile-errors";
import type { Build, CompileError, Host, HostSettings, RunResult, Request } from "../host";
import { Pool } from "../process/pool";
import { runIn } from "../process/running";
import { cachedArchive } from "./class-archive";
import { cachedClasses, filesUnder } from "./class-cache";
import { compile, type Compiler, compileRepairing, type UnitError } from "./compile";
import { COMPILER_SOURCES, compilerCommands } from "./compiler-process";
import { FLAG, readClassFile } from "./guard/class-file";
import { findJdk } from "./jdk";
import { jvmCommands } from "./jvm-commands";
import { failedAt, programsOf } from "./program";

const RUNNER_SOURCES = ["guest", "host", "wire"].map((folder) =>
  packagePath("src/hosts/java/jvm/grader", folder),
);

const RUNNER_FLAGS = [
  ...["-Xms24m", "-Xmn16m", "-Djava.awt.headless=true", "-XX:-OmitStackTraceInFastThrow"],
  // Identity hashes would make the order of a HashSet differ from run to run.
  ...["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"],
  // Snapshots read the collections in which student code keeps its state.
  ...["java.util", "java.util.concurrent", "java.util.concurrent.atomic"].map(
    (name) => `--add-opens=java.base/${name}=ALL-UNNAMED`,
  ),
  // Classes are short-lived here, so generating an accessor for a constructor never pays.
  `-Dsun.reflect.inflationThreshold=${2 ** 31 - 1}`,
];

/** A JVM answers in a millisecond or two, and the grader can be busy for tens. */
const DEPTH = 16;

function classesIn(folder: string): Map<string, Buffer> {
  return new Map(
    filesUnder(folder, ".class").map((file) => [
      file.slice(0, -".class".length).replaceAll(path.sep, "."),
      readFileSync(path.join(folder, file)),
    ]),
  );
}

function publicMethodsIn(classes: ReadonlyMap<string, Buffer>): string[] {
  return [...classes.values()]
    .map(readClassFile)
    .flatMap(({ pool, methods }) =>
      methods.filter(({ flags }) => flags & FLAG.public).map((one) => pool.text(one.nameIndex)),
    );
}

/** Javac saw the line with any imported names written out, which can have moved the column. */
function explainedIn({ files }: Catalogue, error: UnitError, api: ApiNames): CompileError {
  const text = files.find(({ path }) => path === error.at.file)?.text ?? "";
  const [own, compiled] = [text, error.unit.text].map(
    (all) => all.split("\n")[error.line - 1] ?? "",
  );
  const rest = compiled.slice(error.column - 1);
  const fromEnd = own.endsWith(rest) ? own.length - rest.length + 1 : undefined;
  return explained(error, text, own.length === compiled.length ? error.column : fromEnd, api);
}

export async function startJava(settings: HostSettings): Promise<Host> {
  const { hostBindings, limits, size, lock } = settings;
  const jdk = await findJdk();
  const building = cachedClasses(jdk, COMPILER_SOURCES);
  const [compiler, archive, runtime, api] = await Promise.all([
    building,
    building.then((classes) => cachedArchive(jdk, classes)),
    cachedClasses(jdk, [...RUNNER_SOURCES, ...hostBindings.java.runtime]),
    cachedClasses(jdk, hostBindings.java.api).then(classesIn),
  ]);
  // The compiler has a JVM of its own, so that it stays warm when a hung critter is killed.
  const compilers = new Pool(compilerCommands(jdk, archive, compiler), size, lock, DEPTH);
  const heap = `-Xmx${limits.memoryMegabytes}m`;
  const runner = [...RUNNER_FLAGS, heap, "grader.host.Runner", hostBindings.java.driver];
  const runners = new Pool(jvmCommands(jdk, archive, runtime, runner), size, lock, DEPTH);
  runners.warmUp();
  const apiNames = new Set([...api.keys()].map((name) => name.replace(/.*\./, "")));
  return new JavaHost(settings, { pool: compilers, api }, runners, apiNames);
}

class JavaHost implements Host {
  constructor(
    private readonly settings: HostSettings,
    private readonly compiler: Compiler,
    private readonly runners: Pool,
    private readonly api: ReadonlySet<string>,
  ) {}

  async build(catalogue: Catalogue, wanted: readonly Declaration[]): Promise<Build[]> {
    const units = javaUnits(catalogue, this.settings.hostBindings.java.members);
    if (wanted.length > 1) {
      const names = wanted.map(({ name }) => name);
      const together = await compile(this.compiler, units, names);
      const builds =
        together.exhausted || together.errors.length > 0
          ? []
          : programsOf(this, this.api, together, wanted);
      if (builds.some(({ kind }) => kind === "built")) return builds;
    }
    const apart: Build[] = [];
    for (const declaration of wanted)
      apart.push(await this.buildAlone(catalogue, units, declaration));
    return apart;
  }

  run<T>(request: Request<T>): Promise<RunResult<T>> {
    return runIn(this.runners, this.settings.limits, request);
  }

  async close(): Promise<void> {
    await Promise.all([this.compiler.pool.close(), this.runners.close()]);
  }

  private async buildAlone(
    catalogue: Catalogue,
    units: readonly JavaUnit[],
    declaration: Declaration,
  ): Promise<Build> {
    const compilation = await compileRepairing(this.compiler, units, declaration.name);
    if (compilation.exhausted) {
      const why = "the compiler could not finish: look for a very long or deeply nested expression";
      return failedAt(declaration, why);
    }
    if (compilation.errors.length > 0) {
      const { members } = this.settings.hostBindings.java;
      const api = { members, methods: publicMethodsIn(this.compiler.api) };
      const errors = compilation.errors.map((error) => explainedIn(catalogue, error, api));
      return { kind: "failed", errors };
    }
    return programsOf(this, this.api, compilation, [declaration])[0];
  }
}
