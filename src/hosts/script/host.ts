import { realpathSync } from "node:fs";
import { packagePath } from "../../package-root";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { explained } from "../compile-errors";
import type {
  Build,
  CompileError,
  TypeCheckError,
  Host,
  HostSettings,
  Limits,
  RunResult,
  Program,
  Request,
} from "../host";
import { sandboxed } from "../process/sandbox";
import { Pool } from "../process/pool";
import { runIn } from "../process/running";
import {
  type Module,
  readError,
  readModules,
  type ScriptError,
  TASK,
  writeModules,
} from "./modules";

const LINK_SECONDS = 3;
const TYPE_CHECK_SECONDS = 10;

/** The constructors that a script class declares or inherits, where the source shows them. */
function constructorsOf(catalogue: Catalogue, declaration: Declaration): Program["constructors"] {
  const scripts = catalogue.declarations.filter(({ file }) => file.language !== "java");
  const ancestors = catalogue.ancestorsOf(declaration);
  const line = [declaration, ...ancestors.map((name) => scripts.find((d) => d.name === name))];
  const owner = line.find((own) => own && (own.opaque || own.constructors.length > 0));
  if (owner === undefined) {
    const known = catalogue.framework.includes(ancestors.at(-1) ?? "");
    return known ? [{ isPublic: true, parameters: [] }] : undefined;
  }
  if (owner.opaque) return undefined;
  // JavaScript lets a caller leave out any argument.
  const loose = owner.file.language === "javascript";
  return owner.constructors.map(({ isPublic, parameters }) => ({
    isPublic,
    parameters: parameters.map((parameter) => (loose ? { optional: true } : parameter)),
  }));
}

export class ScriptHost implements Host {
  private readonly runners: Pool;

  constructor(private readonly settings: HostSettings) {
    const { hostBindings, limits, size, lock } = settings;
    const main = packagePath("dist/hosts/script/runner/main.js");
    const file = realpathSync(process.execPath);
    const command = {
      file,
      args: [main, hostBindings.script.driver, String(limits.memoryMegabytes)],
    };
    const libraries = require.resolve.paths("sucrase")?.filter((p) => p.endsWith("node_modules"));
    const readable = [file, packagePath("dist"), packagePath("package.json"), ...(libraries ?? [])];
    this.runners = new Pool(sandboxed(command, readable), size, lock);
    this.runners.warmUp();
  }

  async build(catalogue: Catalogue, wanted: readonly Declaration[]): Promise<Build[]> {
    const builds: Build[] = [];
    for (const declaration of wanted) builds.push(await this.buildOne(catalogue, declaration));
    return builds;
  }

  run<T>(request: Request<T>): Promise<RunResult<T>> {
    return this.send(TASK.drive, this.settings.limits, request);
  }

  close(): Promise<void> {
    return this.runners.close();
  }

  private send<T>(task: number, limits: Limits, request: Request<T>): Promise<RunResult<T>> {
    return runIn(this.runners, limits, {
      ...request,
      write: (message) => request.write(message.int(task)),
    });
  }

  private async buildOne(catalogue: Catalogue, declaration: Declaration): Promise<Build> {
    const isTyped = declaration.file.language === "typescript";
    const linked = await this.link(catalogue, declaration);
    if (!Array.isArray(linked)) {
      const error = this.explain(catalogue, linked);
      if (linked.unsupported) return { kind: "unsupported", error };
      // What only QuickJS rejects has no column, and the type checker words it better.
      const others = isTyped && !linked.column ? await this.typeErrors(catalogue, declaration) : [];
      const better = others.find(({ at }) => at.file === linked.path && at.line === linked.line);
      return { kind: "failed", errors: [better ?? error] };
    }
    const files = linked.map(({ path }) => path);
    return {
      kind: "built",
      program: {
        host: this,
        declaration,
        isAbstract: declaration.isAbstract,
        constructors: constructorsOf(catalogue, declaration),
        files,
        notes: [],
        ...(isTyped && { typeErrors: () => this.typeErrors(catalogue, declaration) }),
        write: (request) => writeModules(request.text(declaration.name), linked),
        fileOf: (unit) => files.find((file) => file === unit),
      },
    };
  }

  private async link(catalogue: Catalogue, root: Declaration): Promise<Module[] | ScriptError> {
    const result = await this.compile(TASK.link, LINK_SECONDS, catalogue, root, (reply) =>
      reply.oneOf([false, true]) ? readModules(reply) : readError(reply),
    );
    if (result.kind === "answered") return result.value;
    const message =
      "the compiler could not finish: look for a very long or deeply nested expression";
    return { path: root.file.path, line: root.line, column: 1, message };
  }

  private async typeErrors(catalogue: Catalogue, root: Declaration): Promise<TypeCheckError[]> {
    const result = await this.compile(
      TASK.typeCheck,
      TYPE_CHECK_SECONDS,
      catalogue,
      root,
      (reply) => reply.list(() => readError(reply)),
    );
    return (result.kind === "answered" ? result.value : []).map((error) => ({
      ...this.explain(catalogue, error),
      changesBehaviour: error.changesBehaviour === true,
    }));
  }

  // Compiling happens in the host too, because some source makes it take for ever.
  private compile<T>(
    task: number,
    seconds: number,
    catalogue: Catalogue,
    root: Declaration,
    read: Request<T>["read"],
  ): Promise<RunResult<T>> {
    const files = [
      ...catalogue.files.filter(({ language }) => language !== "java"),
      ...catalogue.data.map((file) => ({ ...file, language: "data" })),
    ];
    const limits = { ...this.settings.limits, callSeconds: seconds, batchSeconds: seconds };
    return this.send(task, limits, {
      read,
      write: (request) => {
        request.list(this.settings.hostBindings.script.framework, (name) => request.text(name));
        request.list(files, (file) => request.text(file.path).text(file.text).text(file.language));
        request.int(files.findIndex(({ path }) => path === root.file.path));
      },
    });
  }

  private explain({ files, data }: Catalogue, error: ScriptError): CompileError {
    const { path, line, column, message } = error;
    const text = [...files, ...data].find((file) => file.path === path)?.text ?? "";
    // The constants have the same names in both languages.
    const api = { members: this.settings.hostBindings.java.members, methods: [] };
    return explained({ at: { file: path, line }, message }, text, column, api);
  }
}
