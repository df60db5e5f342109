import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type * as TypeScript from "typescript";
import { packagePath } from "../../../package-root";
import { NODE_GLOBALS, PACKAGE_NAME, type ScriptError } from "../modules";
import { resolve } from "./resolve";
import type { TypeScriptCompiler } from "./typescript";

/*
 * Checks types as `tsc --strict` does, whatever the student's tsconfig.json says. The types of Node
 * and of other packages are not at hand, so errors that come from their absence are left out.
 */

/** What an import of the course's own file, such as "./Critter", is checked against. */
const FRAMEWORK_FILE = "/framework.d.ts";

// The numbers are those of TypeScript's diagnostics.
const MISSING_TYPES = new Set([2307, 2580, 2581, 2582, 2584, 2591, 2592, 2593, 2882, 7016, 7017]);
const UNKNOWN_NAME = new Set([2304, 2503, 2552]);
const UNTYPED_PARAMETER = new Set([7006, 7031]);
/** A missing member, a missing `return`, a method that is not called, a test that cannot vary. */
const CHANGES_BEHAVIOUR = new Set([2339, 2551, 2355, 2366, 2349, 2367, 2774, 2662, 2663]);

/** The language's library and the API are parsed once for the process. */
const declarationFiles = new Map<string, TypeScript.SourceFile>();

function withSlashes(file: string): string {
  return file.replaceAll(path.sep, "/");
}

function typesOf(specifier: string): string {
  const { exports } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
    exports: Record<string, { types: string }>;
  };
  return withSlashes(packagePath(exports[specifier.replace(PACKAGE_NAME, ".")].types));
}

function hostFor(compiler: TypeScriptCompiler): TypeScript.CompilerHost {
  const { ts, project } = compiler;
  const library = withSlashes(ts.getDefaultLibFilePath({ target: ts.ScriptTarget.ESNext }));
  const trusted = [path.posix.dirname(library), withSlashes(packagePath("dist"))];
  const isTrusted = (name: string): boolean =>
    name.endsWith(".d.ts") && trusted.some((folder) => name.startsWith(`${folder}/`));
  const api = project.framework.findLast((name) => name.startsWith(PACKAGE_NAME));
  const framework = `export * from "${api}"; declare const own: any; type own = any; export default own;`;

  const targetOf = (name: string, from: string): string | undefined => {
    if (name.startsWith(PACKAGE_NAME) && project.framework.includes(name)) return typesOf(name);
    const file = compiler.fileAt(from);
    if (file === undefined) {
      const stem = path.posix.join(path.posix.dirname(from), name);
      return [`${stem}.d.ts`, `${stem}/index.d.ts`].find(
        (one) => isTrusted(one) && existsSync(one),
      );
    }
    const target = resolve(compiler, file, name);
    return typeof target === "string" ? FRAMEWORK_FILE : target && compiler.nameOf(target);
  };

  return {
    ...compiler.fileSystem,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    useCaseSensitiveFileNames: () => true,
    getCanonicalFileName: (name) => name,
    getNewLine: () => "\n",
    getDefaultLibFileName: () => library,
    writeFile: () => {},
    getSourceFile: (name, how) => {
      const text = name === FRAMEWORK_FILE ? framework : compiler.fileAt(name)?.text;
      if (text !== undefined) return ts.createSourceFile(name, text, how);
      if (!declarationFiles.has(name) && isTrusted(name) && existsSync(name)) {
        declarationFiles.set(name, ts.createSourceFile(name, readFileSync(name, "utf8"), how));
      }
      return declarationFiles.get(name);
    },
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => {
        const resolvedFileName = targetOf(text, from);
        const extension = /(\.d)?\.\w+$/.exec(resolvedFileName ?? "")?.[0];
        return {
          resolvedModule:
            resolvedFileName && extension ? { resolvedFileName, extension } : undefined,
        };
      }),
  };
}

function withoutMissingTypes(all: readonly TypeScript.Diagnostic[]): TypeScript.Diagnostic[] {
  const kept = all.filter(({ code, file, start = 0, length = 0 }) => {
    const name = file?.text.slice(start, start + length) ?? "";
    return !MISSING_TYPES.has(code) && !(UNKNOWN_NAME.has(code) && NODE_GLOBALS.has(name));
  });
  // A callback would have had its parameters' types from the missing declarations.
  return kept.length === all.length
    ? kept
    : kept.filter(({ code }) => !UNTYPED_PARAMETER.has(code));
}

/** The errors in the root file and the TypeScript that it imports. Likely causes come first. */
export function typeErrors(compiler: TypeScriptCompiler): ScriptError[] {
  const { ts, project } = compiler;
  const own = compiler.optionsFor(project.root);
  const declared = project.files.filter((file) => /\.d\.[mc]?ts$/.test(file.path));
  const program = ts.createProgram({
    rootNames: [project.root, ...declared].map((file) => compiler.nameOf(file)),
    host: hostFor(compiler),
    options: {
      strict: true,
      jsx: ts.JsxEmit.Preserve,
      noEmit: true,
      skipLibCheck: true,
      types: [],
      lib: ["lib.esnext.d.ts"],
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      allowJs: true,
      allowImportingTsExtensions: true,
      useDefineForClassFields: false,
      experimentalDecorators: compiler.hasLegacyDecorators(own),
    },
  });
  const errors = program.getSourceFiles().flatMap((source) => {
    const file = compiler.fileAt(source.fileName);
    if (file?.kind !== "typescript") return [];
    return withoutMissingTypes(program.getSemanticDiagnostics(source)).map((diagnostic) => ({
      ...compiler.errorOf(file, diagnostic),
      changesBehaviour: CHANGES_BEHAVIOUR.has(diagnostic.code),
    }));
  });
  return errors.sort((a, b) => Number(b.changesBehaviour) - Number(a.changesBehaviour));
}
