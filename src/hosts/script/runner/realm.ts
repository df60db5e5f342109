import { readFileSync } from "node:fs";
import path from "node:path";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { StreamState } from "../../../chance";
import { FAULT_KINDS, type Fault, type Stop } from "../../fault";
import type { Writer } from "../../process/wire";
import {
  asFunction,
  type Module,
  NODE_GLOBALS,
  type ScriptProgram,
  sourceLineOf,
} from "../modules";
import type { Lease, Interpreter } from "./interpreter";
import { answerNodeCall } from "./node-calls";
import type { Progress } from "./progress";

/** A world's compiled modules that run inside QuickJS. They may import each other by file name. */
export interface Guest {
  readonly files: readonly string[];
  /** The one that students import. */
  readonly api: string;
  /** The one that exports `start(environment, reached)` and `ask(a, …)`. */
  readonly main: string;
}

/** What a guest may call of environment.ts. */
export type GuestEnvironment = Pick<typeof import("../guest/environment"), "studentClass" | "done">;

export class ScriptFault {
  constructor(
    readonly kind: Fault["kind"],
    readonly detail: string,
    readonly file = "",
    readonly line = 0,
  ) {}

  writeTo(reply: Writer): void {
    reply.int(FAULT_KINDS.indexOf(this.kind)).text(this.detail).text(this.file).int(this.line);
  }
}

/** Student code has left QuickJS in no state to go on. */
export class Stopped extends Error {
  constructor(readonly reason: Stop["reason"]) {
    super(reason);
  }
}

/** The guest shortens its texts too, but with methods that student code can replace. */
const MAX_DETAIL_LENGTH = 300;
const OWN_FILES = ["environment.js", "node-modules.js", "node-text.js"];
const guestModules = new WeakMap<Guest, Module[]>();
let ownCode: string[] | undefined;

function readOwnFile(name: string): string {
  return readFileSync(path.join(__dirname, "../guest", name), "utf8");
}

function modulesOf(guest: Guest): Module[] {
  const known = guestModules.get(guest);
  if (known) return known;
  const modules = guest.files.map((file) => {
    const code = readFileSync(file, "utf8");
    const names = [...code.matchAll(/require\("(.*?)"\)/g)].map(([, name]) => name);
    const indexOf = (name: string): number =>
      guest.files.indexOf(path.resolve(path.dirname(file), `${name}.js`));
    const links = Object.fromEntries(names.map((name) => [name, indexOf(name)]));
    return { path: file, code, lines: [], links };
  });
  guestModules.set(guest, modules);
  return modules;
}

function compiled(context: QuickJSContext, code: string, name: string): QuickJSHandle {
  return context.unwrapResult(context.evalCode(asFunction(code), name, { type: "global" }));
}

/** One student's program in a QuickJS runtime of its own, with new globals and module state. */
export class Realm {
  private readonly lease: Lease;
  private readonly context: QuickJSContext;
  private readonly environment: QuickJSHandle;
  private readonly askHandle: QuickJSHandle;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly progress: Progress,
    guest: Guest,
    private readonly program: ScriptProgram,
    stream: StreamState,
  ) {
    const own = modulesOf(guest);
    this.lease = interpreter.lease(guest, (fresh) => [
      fresh.newFunction("print", (text) =>
        progress.print(fresh.getString(text)) ? fresh.true : fresh.false,
      ),
      fresh.newFunction("askNode", (request) =>
        fresh.newString(answerNodeCall(fresh.getString(request))),
      ),
      fresh.newFunction("reached", (step) => progress.reached(fresh.getNumber(step))),
      ...(ownCode ??= OWN_FILES.map(readOwnFile)).map((code) => compiled(fresh, code, "grader")),
      ...own.map(({ code }) => compiled(fresh, code, "grader")),
    ]);
    const [print, askNode, reached, setUp, nodeModules, nodeText, ...factories] =
      this.lease.handles;
    const context = (this.context = this.lease.context);
    const keep = <T extends QuickJSHandle>(handle: T): T => this.lease.scope.manage(handle);
    const number = (value: number): QuickJSHandle => keep(context.newNumber(value));

    this.environment = keep(context.newObject());
    keep(context.unwrapResult(context.callFunction(setUp, context.undefined, this.environment)));
    this.call(
      this.environment,
      "start",
      print,
      askNode,
      nodeModules,
      nodeText,
      ...stream.map(number),
    );

    // The world's modules come first, so the student's links move up by their count.
    [...own, ...program.modules].forEach(({ code, links }, index) => {
      const shift = index < own.length ? 0 : own.length;
      const shifted = JSON.stringify(links, (_, link: unknown) =>
        typeof link === "number" ? link + shift : link,
      );
      const factory = factories[index] ?? keep(compiled(context, code, `student-${index - shift}`));
      this.call(this.environment, "define", factory, keep(context.newString(shifted)));
    });
    const load = (file: string): QuickJSHandle =>
      this.call(this.environment, "load", number(guest.files.indexOf(file)));
    this.call(this.environment, "useApi", load(guest.api));
    const main = load(guest.main);
    const className = keep(context.newString(program.className));
    const file = keep(context.newString(program.modules[0].path));
    this.call(this.environment, "want", number(own.length), className, file);
    this.call(main, "start", this.environment, reached);
    this.askHandle = keep(context.getProp(main, "ask"));
  }

  /** One timed call of the guest's `ask`, which answers with a number or a string. */
  ask(
    method: number,
    batch: number,
    step: number,
    a: number | string,
    ...rest: number[]
  ): number | string | ScriptFault {
    const { context } = this;
    this.progress.beginCall(method, batch, step);
    const values = [typeof a === "string" ? context.newString(a) : context.newNumber(a)];
    for (const value of rest) values.push(context.newNumber(value));
    const result = context.callFunction(this.askHandle, context.undefined, values);
    for (const value of values) value.dispose();
    let answer;
    if (result.error) answer = this.faultOf(result.error);
    else {
      answer = context.getNumber(result.value);
      // The guest starts every string with a letter, so that none reads as a number.
      if (Number.isNaN(answer)) answer = context.getString(result.value);
    }
    result.dispose();
    this.progress.endCall();
    return answer;
  }

  /** Frees it, and returns how often it drew from its stream and read its clock. */
  close(): { draws: number; clockReads: number } {
    const [all, clockReads] = ["drawCount", "clockReadCount"].map(
      (name) => this.context.getNumber(this.call(this.environment, name)) | 0,
    );
    this.lease.end();
    return { draws: all - clockReads, clockReads };
  }

  private call(target: QuickJSHandle, name: string, ...values: QuickJSHandle[]): QuickJSHandle {
    return this.lease.scope.manage(
      this.context.unwrapResult(this.context.callMethod(target, name, values)),
    );
  }

  private faultOf(thrown: QuickJSHandle): ScriptFault {
    const result = this.context.callMethod(this.environment, "explain", [thrown]);
    const text = result.error ? "" : this.context.getString(result.value);
    result.dispose();
    const [kind, detail = "an exception", stack = ""] = text.split("\u0001");
    // With no memory left for an error, QuickJS throws null.
    const full = this.interpreter.nearlyFull && (detail === "null" || text === "");
    if (full || /^InternalError: (out of memory|string too long)/.test(detail)) {
      throw new Stopped("memory");
    }
    const frames = [...stack.matchAll(/\bstudent-(\d+):(\d+)/g)];
    const overflow = /^\w+Error: stack overflow/.test(detail);
    const [, unit, line] = (overflow ? frames[Math.min(frames.length - 1, 4)] : frames[0]) ?? [];
    const module = this.program.modules[Number(unit)] as Module | undefined;
    const at = [module?.path, module && sourceLineOf(module, Number(line) | 0)] as const;
    const missing = /^ReferenceError: '?(\w+)'? is not defined/.exec(detail)?.[1] ?? "";
    if (NODE_GLOBALS.has(missing)) return new ScriptFault("unlisted", missing, ...at);
    const known = overflow
      ? "recursion"
      : kind === "refused" || kind === "unlisted"
        ? kind
        : "thrown";
    return new ScriptFault(known, detail.slice(0, MAX_DETAIL_LENGTH), ...at);
  }
}
