import { realpathSync } from "node:fs";
import { packagePath } from "../../package-root";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import type { Build, Host, HostSettings, Limits, RunResult, Program, Request } from "../host";
import { sandboxed } from "../process/sandbox";
import { Pool } from "../process/pool";
import { runIn } from "../process/running";
import { type LinkError, type Module, readModules, TASK, writeModules } from "./modules";

const LINK_SECONDS = 3;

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
    const linked = await this.link(catalogue, declaration);
    if (!Array.isArray(linked)) {
      const error = { at: { file: linked.path, line: linked.line }, message: linked.message };
      return linked.unsupported
        ? { kind: "unsupported", error }
        : { kind: "failed", errors: [error] };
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
        write: (request) => writeModules(request.text(declaration.name), linked),
        fileOf: (unit) => files.find((file) => file === unit),
      },
    };
  }

  // Stripping types happens in the host too, because some source makes that take for ever.
  private async link(catalogue: Catalogue, root: Declaration): Promise<Module[] | LinkError> {
    const scripts = catalogue.files.filter(({ language }) => language !== "java");
    const limits = {
      ...this.settings.limits,
      callSeconds: LINK_SECONDS,
      batchSeconds: LINK_SECONDS,
    };
    const outcome = await this.send<Module[] | LinkError>(TASK.link, limits, {
      write: (request) => {
        request.list(this.settings.hostBindings.script.framework, (name) => request.text(name));
        request.list(scripts, ({ path, text, language }) => {
          request
            .text(path)
            .text(text)
            .int(language === "typescript");
        });
        request.int(scripts.findIndex(({ path }) => path === root.file.path));
      },
      read: (reply) =>
        reply.oneOf([false, true])
          ? readModules(reply)
          : {
              path: reply.text(),
              line: reply.int(),
              message: reply.text(),
              unsupported: reply.int() === 1,
            },
    });
    if (outcome.kind === "answered") return outcome.value;
    const message =
      "the compiler could not finish: look for a very long or deeply nested expression";
    return { path: root.file.path, line: root.line, message, unsupported: false };
  }
}
