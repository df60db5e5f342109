import path from "node:path/posix";
import type * as TypeScript from "typescript";
import type { ScriptError } from "../modules";
import type { Progress } from "./progress";
import type { Project, ProjectFile } from "./project";

/** Where the compiler is told that the submission is. No path under it reaches the disk. */
const FOLDER = "/submission/";
const CONFIG = /^[tj]sconfig.*\.json$/;
/** The third parameter of a decorator that was written for `experimentalDecorators`. */
const LEGACY_DECORATOR = /\b(Typed)?PropertyDescriptor\b|\bdescriptor\.value\b/;

let loaded: typeof TypeScript | undefined;

/**
 * The TypeScript compiler, looking at one project. Loading it takes longer than grading a
 * submission, so only code that needs it asks for `ts`.
 */
export class TypeScriptCompiler {
  readonly fileSystem = {
    useCaseSensitiveFileNames: true,
    getCurrentDirectory: (): string => FOLDER,
    fileExists: (name: string): boolean => this.fileAt(name) !== undefined,
    readFile: (name: string): string | undefined => this.fileAt(name)?.text,
    readDirectory: (): string[] => [],
  };

  constructor(
    readonly project: Project,
    private readonly progress: Progress,
  ) {}

  get ts(): typeof TypeScript {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- its callers are synchronous
    return (loaded ??= this.progress.untimed(() => require("typescript") as typeof TypeScript));
  }

  nameOf(file: ProjectFile): string {
    return FOLDER + file.path;
  }

  fileAt(name: string): ProjectFile | undefined {
    return this.project.files.find((file) => this.nameOf(file) === name);
  }

  /** The options in the nearest tsconfig.json above the file, if one was handed in. */
  optionsFor(file: ProjectFile): TypeScript.CompilerOptions | undefined {
    const rank = ({ path: name }: ProjectFile): number =>
      path.dirname(`/${name}`).length + (path.basename(name) === "tsconfig.json" ? 0.5 : 0);
    const [config] = this.project.files
      .filter(({ path: name }) => CONFIG.test(path.basename(name)))
      .filter(({ path: name }) => file.path.startsWith(name.replace(/[^/]*$/, "")))
      .sort((a, b) => rank(b) - rank(a));
    if (config === undefined) return undefined;
    const host = { ...this.fileSystem, onUnRecoverableConfigFileDiagnostic: () => {} };
    return this.ts.getParsedCommandLineOfConfigFile(this.nameOf(config), {}, host)?.options;
  }

  /** Where no tsconfig.json was handed in, the decorators themselves have to show it. */
  hasLegacyDecorators(options: TypeScript.CompilerOptions | undefined): boolean {
    if (options) return options.experimentalDecorators === true;
    return this.project.files.some(({ text }) => LEGACY_DECORATOR.test(text));
  }

  errorOf(file: ProjectFile, diagnostic: TypeScript.Diagnostic): ScriptError {
    const lines = file.text.slice(0, diagnostic.start).split("\n");
    return {
      path: file.path,
      line: lines.length,
      column: lines[lines.length - 1].length + 1,
      message: this.ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n"),
    };
  }
}
