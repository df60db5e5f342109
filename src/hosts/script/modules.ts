import { garbled, type Reader, type Writer } from "../process/wire";

/** The first number of a request, after the limits. */
export const TASK = { drive: 0, link: 1 } as const;

export const PACKAGE_NAME = "critter-grader";

/** One file as CommonJS, with its lines where the student's are. */
export interface Module {
  readonly path: string;
  readonly code: string;
  /** What each import means: another module's index, or the name of a file of the framework. */
  readonly links: Readonly<Record<string, number | string>>;
}

export interface LinkError {
  readonly path: string;
  readonly line: number;
  readonly message: string;
  readonly unsupported: boolean;
}

/** The wanted class's own module comes first. */
export interface ScriptProgram {
  readonly className: string;
  readonly modules: readonly Module[];
}

export function writeModules(message: Writer, modules: readonly Module[]): void {
  message.list(modules, ({ path, code, links }) => {
    message.text(path).text(code).text(JSON.stringify(links));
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
