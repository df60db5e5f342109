import path from "node:path/posix";
import type { Transform } from "sucrase";
import { asFunction, type LinkError, type Module, PACKAGE_NAME } from "../modules";
import { transform } from "./libraries";
import type { Interpreter } from "./interpreter";

const EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
const PARAMETER_PROPERTY = /constructor\s*\([^)]*\b(private|public|protected|readonly)\s/;
const NAMESPACE = /^[ \t]*(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/m;

export interface Script {
  readonly path: string;
  readonly text: string;
  readonly typed: boolean;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

function withoutExtension(file: string): string {
  return file.replace(/\.[mc]?[tj]s(\.txt)?$/i, "");
}

/** Imports are looked up among the submission's files, and never on the disk. */
function resolve(scripts: readonly Script[], from: string, name: string): Script | undefined {
  const target = path.join(path.dirname(from), name);
  const stem = withoutExtension(target);
  // An import names a TypeScript file by the .js that it compiles to.
  const names = [stem, `${stem}/index`].flatMap((base) => EXTENSIONS.map((end) => base + end));
  const plain = (file: string): string =>
    path
      .basename(withoutExtension(file))
      .replace(/(-\d+|-[\da-f-]{36}| ?\(\d+\))+$/, "")
      .toLowerCase();
  // Course platforms flatten folders and rename files, and some disks ignore letter case.
  const alike = scripts.filter((script) => plain(script.path) === plain(target));
  const exact = names.map((file) => scripts.find((script) => script.path === file)).find(Boolean);
  return exact ?? (alike.length === 1 ? alike[0] : undefined);
}

interface GuestError {
  readonly message?: string;
  readonly stack?: string;
}

function errorIn(
  source: string,
  interpreter: Interpreter,
  compileOnly: boolean,
): GuestError | undefined {
  const runtime = interpreter.newRuntime();
  const context = runtime.newContext();
  const result = context.evalCode(source, "m", { type: "global", compileOnly });
  const error = result.error && ((context.dump(result.error) as GuestError | null) ?? {});
  [result, context, runtime].forEach((owned) => owned.dispose());
  return error;
}

function toCommonJs(script: Script, interpreter: Interpreter): string | LinkError {
  const { path: file, text, typed } = script;
  const failure = (line: number, message: string, unsupported = false): LinkError => ({
    path: file,
    line,
    message,
    unsupported,
  });
  const transforms: Transform[] = typed ? ["typescript", "imports"] : ["imports"];
  let code: string;
  try {
    // Native fields start before a parameter property is set, which older targets allow.
    const disableESTransforms = !(typed && PARAMETER_PROPERTY.test(text));
    code = transform(text.replace(/^#!.*/, ""), { transforms, disableESTransforms }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = error instanceof RangeError ? "the code is nested too deeply" : message;
    return failure(loc?.line ?? 1, reason.replace(/ \(\d+:\d+\)$/, ""));
  }
  const namespace = typed ? NAMESPACE.exec(text) : null;
  if (namespace && !code.includes(namespace[0].trim())) {
    return failure(lineAt(text, namespace.index), "the grader cannot run a namespace", true);
  }
  code = code.replaceAll("import.meta", '({ url: "" })');

  // Stripping types does not check the grammar, so QuickJS does that. Code that closes
  // the function around it would run outside any timed call, and cannot also be a method's body.
  const error =
    errorIn(`({ m(exports, require, module) {${code}\n} })`, interpreter, true) ??
    errorIn(asFunction(code), interpreter, false);
  if (error === undefined) return code;
  const line = Math.min(
    Number(/m:(\d+)/.exec(error.stack ?? "")?.[1] ?? 1),
    lineAt(text, Infinity),
  );
  // A module may await at its top level, but here it is loaded in one go.
  const awaits = !errorIn(`({ async m(exports, require, module) {${code}\n} })`, interpreter, true);
  if (awaits && /\bawait\b/.test(code)) {
    return failure(line, "the grader cannot run an await outside a function", true);
  }
  return failure(line, error.message ?? "the code is too large");
}

/** The module `root` and all that it imports, or why it cannot be loaded. */
export function link(
  scripts: readonly Script[],
  root: Script,
  framework: readonly string[],
  interpreter: Interpreter,
): Module[] | LinkError {
  const queue = [root];
  const modules: Module[] = [];
  for (const script of queue) {
    const code = toCommonJs(script, interpreter);
    if (typeof code !== "string") return code;
    const links = new Map<string, number | string>();
    for (const found of code.matchAll(/\brequire\(\s*(['"`])([^'"`\n]*)\1\s*\)/g)) {
      const name = found[2];
      const lineStart = code.slice(code.lastIndexOf("\n", found.index) + 1, found.index);
      if (/^\s*(\/\/|\/?\*(?!.*\*\/))/.test(lineStart)) continue;
      const base = path.basename(withoutExtension(name));
      const relative = name.startsWith(".");
      const subpath = name.startsWith(`${PACKAGE_NAME}/`) && framework.includes(name);
      if (name === PACKAGE_NAME || subpath || (relative && framework.includes(base))) {
        links.set(name, base);
        continue;
      }
      const target = relative ? resolve(scripts, script.path, name) : undefined;
      if (target) {
        if (!queue.includes(target)) queue.push(target);
        links.set(name, queue.indexOf(target));
      } else if (script.typed && /^\.\//.test(name)) {
        // TypeScript drops an import that is not used, so this one is needed.
        const message = `there is no file "${name}" in the submission`;
        return { path: script.path, line: lineAt(code, found.index), message, unsupported: false };
      }
    }
    modules.push({ path: script.path, code, links: Object.fromEntries(links) });
  }
  return modules;
}
