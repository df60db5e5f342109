import { garbled, type Reader, type Writer } from "../process/wire";

/** The first number of a request, after the limits. */
export const TASK = { drive: 0, link: 1, typeCheck: 2 } as const;

export const PACKAGE_NAME = "critter-grader";

/** What a script can name under Node without an import, beyond the language's own library. */
export const NODE_GLOBALS: ReadonlySet<string> = new Set(
  `AbortController Blob Buffer CustomEvent Event EventTarget Intl NodeJS TextDecoder TextEncoder URL
   URLSearchParams WebAssembly __dirname __filename atob btoa clearImmediate clearInterval
   clearTimeout console crypto exports fetch global module performance process queueMicrotask
   require setImmediate setInterval setTimeout structuredClone`.split(/\s+/),
);

/** One file as CommonJS. */
export interface Module {
  readonly path: string;
  readonly code: string;
  /** For each line of the code, the student's. Empty where no line has moved. */
  readonly lines: readonly number[];
  /** What each import means: another module's index, or the name of a file of the framework. */
  readonly links: Readonly<Record<string, number | string>>;
}

export interface ScriptError {
  readonly path: string;
  readonly line: number;
  readonly column?: number;
  readonly message: string;
  /** The code may well be right, but the grader cannot run it. */
  readonly unsupported?: boolean;
  /** It is a type error of a kind that makes running code go wrong. */
  readonly changesBehaviour?: boolean;
}

export function writeError(message: Writer, error: ScriptError): void {
  message
    .text(error.path)
    .int(error.line)
    .int(error.column ?? 0)
    .text(error.message);
  message.int(error.unsupported ?? false).int(error.changesBehaviour ?? false);
}

export function readError(message: Reader): ScriptError {
  return {
    path: message.text(),
    line: message.int(),
    column: message.int() || undefined,
    message: message.text(),
    unsupported: message.int() === 1,
    changesBehaviour: message.int() === 1,
  };
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** The line of the student's file that a line of a module's code comes from. */
export function sourceLineOf({ lines }: Pick<Module, "lines">, line: number): number {
  return lines[line - 1] ?? line;
}

/** The wanted class's own module comes first. */
export interface ScriptProgram {
  readonly className: string;
  readonly modules: readonly Module[];
}

export function writeModules(message: Writer, modules: readonly Module[]): void {
  message.list(modules, ({ path, code, lines, links }) => {
    message.text(path).text(code).ints(lines).text(JSON.stringify(links));
  });
}

function linksIn(json: string): Module["links"] {
  try {
    return JSON.parse(json) as Module["links"];
  } catch {
    throw garbled();
  }
}

export function readModules(message: Reader): Module[] {
  return message.list(() => ({
    path: message.text(),
    code: message.text(),
    lines: [...message.ints()],
    links: linksIn(message.text()),
  }));
}

export function readProgram(request: Reader): ScriptProgram {
  return { className: request.text(), modules: readModules(request) };
}

/** Everything is on the first line, so that line numbers do not move. */
export function asFunction(code: string): string {
  return `(function (exports, require, module) {${code}\n})`;
}
