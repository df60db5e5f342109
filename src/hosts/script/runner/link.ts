import path from "node:path/posix";
import { lineAt, type Module, type ScriptError, sourceLineOf } from "../modules";
import type { Interpreter } from "./interpreter";
import { resolve } from "./resolve";
import { transpile } from "./transpile";
import type { TypeScriptCompiler } from "./typescript";

const REQUIRE = /\brequire\(\s*(['"`])([^'"`\n]*)\1\s*\)/g;

function isInComment(code: string, offset: number): boolean {
  return /^\s*(\/\/|\/?\*(?!.*\*\/))/.test(code.slice(code.lastIndexOf("\n", offset) + 1, offset));
}

/** The project's root module and all that it imports, or why it cannot be loaded. */
export function link(
  compiler: TypeScriptCompiler,
  interpreter: Interpreter,
): Module[] | ScriptError {
  const queue = [compiler.project.root];
  const modules: Module[] = [];
  for (const file of queue) {
    const transpiled = transpile(file, compiler, interpreter);
    if (!("code" in transpiled)) return transpiled;
    const { code } = transpiled;
    const links = new Map<string, number | string>();
    for (const { 2: name, index } of file.kind === "data" ? [] : code.matchAll(REQUIRE)) {
      if (isInComment(code, index)) continue;
      const target = resolve(compiler, file, name);
      if (typeof target === "string") links.set(name, target);
      else if (target) {
        if (!queue.includes(target)) queue.push(target);
        links.set(name, queue.indexOf(target));
      } else if (file.kind === "typescript" && name.startsWith(".")) {
        // TypeScript drops an import that is not used, so this one is needed.
        const line = sourceLineOf(transpiled, lineAt(code, index));
        const message = `there is no file "${name}" in the submission`;
        // What lies outside the submission may well be there on the student's machine.
        const unsupported = path.join(path.dirname(file.path), name).startsWith("..");
        return { path: file.path, line, message, unsupported };
      }
    }
    modules.push({ path: file.path, ...transpiled, links: Object.fromEntries(links) });
  }
  return modules;
}
