import type { Declaration } from "./declaration";
import type { SourceFile } from "./file";

/** A declaration, before it is ranked among others of its name. */
export interface Candidate {
  readonly declaration: Declaration;
  /**
   * Can be looked up but is not listed: a second name for a class, or a module that may hold none.
   */
  readonly unlisted?: boolean;
}

/** A class that the file is named for, but that cannot be read from its text. */
export function opaqueDeclaration(name: string, file: SourceFile): Declaration {
  return { name, file, line: 1, isAbstract: false, constructors: [], methods: [], opaque: true };
}
