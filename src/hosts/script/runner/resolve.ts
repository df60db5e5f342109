import { isBuiltin } from "node:module";
import path from "node:path/posix";
import { extensionPattern } from "../../../source/file-names";
import { PACKAGE_NAME } from "../modules";
import type { ProjectFile } from "./project";
import type { TypeScriptCompiler } from "./typescript";

const EXTENSION = new RegExp(`\\.(${extensionPattern("typescript", "javascript")})(\\.txt)?$`, "i");

function withoutExtension(file: string): string {
  return file.replace(EXTENSION, "");
}

/** Without what a course platform or a browser adds to tell copies apart. */
function plainName(file: string): string {
  return path
    .basename(withoutExtension(file))
    .replace(/(-\d+|-[\da-f-]{36}| ?\(\d+\))+(?=(\.json)?$)/, "")
    .toLowerCase();
}

function resolvedByTypeScript(
  compiler: TypeScriptCompiler,
  from: ProjectFile,
  name: string,
): ProjectFile | undefined {
  const { ts } = compiler;
  // This mode accepts the imports of all the others.
  const options = {
    ...compiler.optionsFor(from),
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    resolveJsonModule: true,
    allowJs: true,
    noDtsResolution: true,
  };
  const found = ts.resolveModuleName(name, compiler.nameOf(from), options, compiler.fileSystem);
  return compiler.fileAt(found.resolvedModule?.resolvedFileName ?? "");
}

/** What an import means: a file of the submission, or the name of a file of the framework. */
export function resolve(
  compiler: TypeScriptCompiler,
  from: ProjectFile,
  name: string,
): ProjectFile | string | undefined {
  const { files, framework } = compiler.project;
  const base = path.basename(withoutExtension(name));
  const isPackage = name === PACKAGE_NAME || name.startsWith(`${PACKAGE_NAME}/`);
  if (isPackage ? framework.includes(name) : framework.includes(base)) return base;

  // The usual import names one file, and needs no compiler.
  const named =
    /^\..*[^./]$/.test(name) && path.join(path.dirname(from.path), withoutExtension(name));
  const [exact, rival] = files.filter((file) => withoutExtension(file.path) === named);
  if (exact && !rival) return exact;

  // Course platforms flatten folders and rename files, and some disks ignore letter case.
  const alike = files.filter((file) => plainName(file.path) === plainName(name));
  if (name.startsWith("node:") || (isBuiltin(name) && alike.length === 0)) return undefined;
  const renamed = alike.length === 1 && !isBuiltin(name) ? alike[0] : undefined;
  return resolvedByTypeScript(compiler, from, name) ?? (renamed === from ? undefined : renamed);
}
