import type { Declaration } from "./declaration";
import type { SourceFile } from "./file";

/** A declaration, before it is weighed against others of its name. */
export interface Candidate {
  readonly declaration: Declaration;
  /** Can be looked up but is not listed: a second name for a class, or a module that may hold none. */
  readonly unlisted?: boolean;
}

/** Stands for a class that the file's name promises and its text does not show. */
export function opaqueDeclaration(name: string, file: SourceFile): Declaration {
  return { name, file, line: 1, isAbstract: false, constructors: [], methods: [], opaque: true };
}
