import type { SourceFile } from "./file";

export interface Parameter {
  /** As written, where it is written. */
  readonly type?: string;
  /** Has a default value or a `?`, or is a rest parameter. */
  readonly optional: boolean;
}

export interface Method {
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly Parameter[];
  readonly isStatic: boolean;
  readonly isPublic: boolean;
}

/** A top-level class, interface, enum or record. */
export interface Declaration {
  readonly name: string;
  readonly file: SourceFile;
  readonly line: number;
  /** The simple name after `extends`. */
  readonly superclass?: string;
  /** True for an interface too. */
  readonly isAbstract: boolean;
  /** As written: empty when the class declares none. */
  readonly constructors: readonly Method[];
  readonly methods: readonly Method[];
  /**
   * The source does not show what the class is like, so a missing superclass or member means
   * nothing.
   */
  readonly opaque?: true;
  /** Can be looked up but is not listed: a second name for a class, or a module that may hold none. */
  readonly unlisted?: boolean;
}

/** A class that the file is named for, but that cannot be read from its text. */
export function opaqueDeclaration(name: string, file: SourceFile): Declaration {
  return { name, file, line: 1, isAbstract: false, constructors: [], methods: [], opaque: true };
}
