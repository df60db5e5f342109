import type { Catalogue } from "../source/catalogue";
import type { Declaration, Parameter } from "../source/declaration";
import type { SourceLine } from "../source/file";
import type { Stop } from "./fault";
import type { SharedLock } from "./process/shared-lock";
import type { Reader, Writer } from "./process/wire";

export interface Limits {
  /** Processor time for one call of student code. */
  readonly callSeconds: number;
  /** Processor time for one batch of calls. */
  readonly batchSeconds: number;
  readonly memoryMegabytes: number;
}

/**
 * What a host needs from a world: the API that students use, and the driver that calls their code.
 */
export interface HostBindings {
  readonly java: {
    /** Folders of the sources that students compile against. */
    readonly api: readonly string[];
    /** Folders of the sources that run beside theirs. */
    readonly runtime: readonly string[];
    readonly driver: string;
    /** The API's classes, each with the members that an import may name. */
    readonly members: Readonly<Record<string, readonly string[]>>;
  };
  readonly script: {
    /** The compiled module that exports a `ScriptDriver` as `drive`. */
    readonly driver: string;
    /** File names, without an extension, whose import gives the API and not the student's copy. */
    readonly framework: readonly string[];
  };
}

export interface HostSettings {
  readonly hostBindings: HostBindings;
  readonly limits: Limits;
  /** How many processes of each kind may run. */
  readonly size: number;
  readonly lock: SharedLock;
}

export interface CompileError {
  readonly at: SourceLine;
  readonly message: string;
  /** The student's line, and the column in it, from 1. */
  readonly code?: { readonly text: string; readonly column?: number };
  /** What the error means, in a beginner's words. */
  readonly hint?: string;
}

export interface TypeCheckError extends CompileError {
  /** It is of a kind that makes running code go wrong, such as a misspelt member. */
  readonly changesBehaviour: boolean;
}

/** One class of a submission, with all that it needs, ready to be sent to its host. */
export interface Program {
  readonly host: Host;
  readonly declaration: Declaration;
  /** Nearest first. Absent for a script, whose superclasses are known only when it runs. */
  readonly ancestors?: readonly string[];
  readonly isAbstract: boolean;
  /** Absent where they cannot be read from the source. */
  readonly constructors?: readonly { isPublic: boolean; parameters: readonly Parameter[] }[];
  /** The files that it was built from. */
  readonly files: readonly string[];
  /** Each repair that it needed, as advice. */
  readonly notes: readonly string[];
  /** Only for TypeScript, which is run without this slow check. */
  typeErrors?(): Promise<TypeCheckError[]>;
  write(request: Writer): void;
  /** The student's file behind a class or module that the host names. */
  fileOf(unit: string): string | undefined;
}

export type Build =
  | { readonly kind: "built"; readonly program: Program }
  | { readonly kind: "failed"; readonly errors: readonly CompileError[] }
  /** The code may well be right, but this host cannot run it. */
  | { readonly kind: "unsupported"; readonly error: CompileError };

export type RunResult<T> = { readonly output: string } & (
  | { readonly kind: "answered"; readonly value: T }
  | { readonly kind: "stopped"; readonly stop: Stop }
);

export interface Request<T> {
  /** How many batches' worth of time it may take. */
  readonly batches?: number;
  write(request: Writer): void;
  read(reply: Reader): T;
}

/** Builds and runs untrusted code. It rejects only with a `HostError`. */
export interface Host {
  /** One build for each wanted class, so that a broken one costs the others nothing. */
  build(catalogue: Catalogue, wanted: readonly Declaration[]): Promise<Build[]>;
  run<T>(request: Request<T>): Promise<RunResult<T>>;
  close(): Promise<void>;
}
