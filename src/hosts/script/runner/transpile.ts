import { SourceMap, type SourceMapPayload } from "node:module";
import type { Transform } from "sucrase";
import { asFunction, lineAt, type Module, type ScriptError, sourceLineOf } from "../modules";
import type { Interpreter } from "./interpreter";
import { transform } from "./libraries";
import type { ProjectFile } from "./project";
import type { TypeScriptCompiler } from "./typescript";

/*
 * Turns one file into CommonJS. Sucrase loads in a moment and is tried first. The TypeScript
 * compiler takes whatever sucrase cannot, and words the syntax errors.
 */

export type Transpiled = Pick<Module, "code" | "lines">;

/** Sucrase drops a namespace without a word. */
const NAMESPACE = /\b(namespace|module)\s+[\w$.]+\s*\{/;
/** Native fields would overwrite these with undefined, which targets before ES2022 do not. */
const NEEDS_ASSIGNED_FIELDS =
  /constructor\s*\([^)]*\b(private|public|protected|readonly)\s|\b(protected|override)\s[\w\s]+[!?]?:[^=;(\n]*(;|$)/m;
/** A field with no value, which in a class with a parent of the student's own may be the parent's. */
const BARE_FIELD = /^\s*((public|readonly)\s+)*\w+[!?]?:[^=;(\n]*;/m;
const OWN_PARENT = /\bextends\s+(?!Critter\b)\w/;
const JSX = /<\/[\w.]*>|\/>/;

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

/**
 * Neither transpiler checks all of the grammar, so QuickJS does. Code that closes the function
 * around it would run outside any timed call, and cannot also be a method's body.
 */
function checked(
  file: ProjectFile,
  { code: given, lines }: Transpiled,
  interpreter: Interpreter,
): Transpiled | ScriptError {
  const code = given.replaceAll("import.meta", '({ url: "" })');
  const error =
    errorIn(`({ m(exports, require, module) {${code}\n} })`, interpreter, true) ??
    errorIn(asFunction(code), interpreter, false);
  if (error === undefined) return { code, lines };
  const line = sourceLineOf({ lines }, Number(/m:(\d+)/.exec(error.stack ?? "")?.[1] ?? 1));
  const at = { path: file.path, line: Math.min(line, lineAt(file.text, Infinity)) };
  // A module may await at its top level, but here it is loaded in one go.
  const awaits = !errorIn(`({ async m(exports, require, module) {${code}\n} })`, interpreter, true);
  return awaits && /\bawait\b/.test(code)
    ? { ...at, message: "the grader cannot run an await outside a function", unsupported: true }
    : { ...at, message: error.message ?? "the code is too large" };
}

function needsAssignedFields(text: string): boolean {
  return NEEDS_ASSIGNED_FIELDS.test(text) || (OWN_PARENT.test(text) && BARE_FIELD.test(text));
}

function bySucrase({ text, kind }: ProjectFile): Transpiled | undefined {
  const typed = kind === "typescript";
  if (typed && NAMESPACE.test(text)) return undefined;
  const transforms: Transform[] = typed ? ["typescript", "imports"] : ["imports"];
  const disableESTransforms = !(typed && needsAssignedFields(text));
  try {
    return { code: transform(text, { transforms, disableESTransforms }).code, lines: [] };
  } catch {
    return undefined;
  }
}

function byTypeScript(file: ProjectFile, compiler: TypeScriptCompiler): Transpiled | ScriptError {
  const { ts } = compiler;
  const own = compiler.optionsFor(file);
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(file.text, {
    fileName: file.kind === "typescript" ? "module.ts" : "module.js",
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      sourceMap: true,
      removeComments: true,
      useDefineForClassFields: own?.useDefineForClassFields ?? false,
      experimentalDecorators: compiler.hasLegacyDecorators(own),
    },
  });
  const error = diagnostics?.find((diagnostic) => diagnostic.file !== undefined);
  if (error) {
    const found = compiler.errorOf(file, error);
    // What does not parse in a .tsx file may be JSX, which is right on the student's machine.
    const mayBeJsx = /\.tsx$/i.test(file.path) && JSX.test(file.text);
    return mayBeJsx ? { ...found, message: "the grader cannot run JSX", unsupported: true } : found;
  }
  const map = new SourceMap(JSON.parse(sourceMapText ?? "") as SourceMapPayload);
  const lines = outputText.split("\n").map((text, index) => {
    const entry = map.findEntry(index, text.length - text.trimStart().length);
    return "originalLine" in entry ? entry.originalLine + 1 : 1;
  });
  return { code: outputText, lines };
}

function fromJson({ path, text }: ProjectFile): Transpiled | ScriptError {
  try {
    JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const line = lineAt(text, Number(/position (\d+)/.exec(message)?.[1] ?? 0));
    return { path, line, message: "this is not valid JSON" };
  }
  return { code: `module.exports = JSON.parse(${JSON.stringify(text)});`, lines: [] };
}

export function transpile(
  given: ProjectFile,
  compiler: TypeScriptCompiler,
  interpreter: Interpreter,
): Transpiled | ScriptError {
  if (given.kind === "data") return fromJson(given);
  const file = { ...given, text: given.text.replace(/^#!.*/, "") };
  const quick = bySucrase(file);
  const accepted = quick && checked(file, quick, interpreter);
  if (accepted && "code" in accepted) return accepted;
  try {
    const full = byTypeScript(file, compiler);
    return "code" in full ? checked(file, full, interpreter) : full;
  } catch (error) {
    if (error instanceof RangeError) {
      return { path: file.path, line: 1, message: "the code is nested too deeply" };
    }
    // The compiler has failed one of its own assertions, so nothing is known about the code.
    return { path: file.path, line: 1, message: "the grader cannot build this", unsupported: true };
  }
}
