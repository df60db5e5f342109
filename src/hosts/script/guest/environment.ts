/*
 * Runs inside QuickJS, before any student code: the parts of Node that a first program expects,
 * with random numbers and time taken from the grader's stream. It can import nothing.
 */

type NodeModules = typeof import("./node-modules");
type NodeText = typeof import("./node-text");
type TextGlobals = import("./node-text").TextGlobals;
type Factory = (exports: unknown, require: (name: string) => unknown, module: unknown) => void;
type Links = Record<string, number | string | undefined>;

export interface Loaded {
  readonly exports: unknown;
  /** Its top-level classes and constants, if the driver has added code that exports them. */
  readonly bindings?: unknown[];
}

/** The clock starts within some weeks after this day in 2009. */
const EARLIEST_MS = 1_243_915_200_000;
/** How far the clock moves each time that it is read. SeededClock.java has the same clock. */
const MS_A_READ = 0.016;

/** What is known to reach files, the network, processes, threads, windows or the engine. */
const DENIED_MODULES =
  /^the module "(node:)?(fs|net|https?|http2|dgram|dns|tls|child_process|cluster|worker_threads|readline|repl|tty|vm|v8|inspector|prompt-sync|readline-sync)["/]/;
const DENIED_PROCESS = /^process\.(exit|kill|abort|stdin|binding|dlopen|chdir|mainModule)/;
const DENIED_GLOBALS = ["fetch", "prompt", "alert", "confirm", "Worker", "WebSocket"];
const TEXT_GLOBALS = ["Buffer", "TextEncoder", "TextDecoder", "Intl", "atob", "btoa"] as const;
/** QuickJS has these, but they ignore the locale and the options. */
const LOCALE_METHODS = [
  ["Date", "toLocaleString"],
  ["Date", "toLocaleDateString"],
  ["Date", "toLocaleTimeString"],
  ["Number", "toLocaleString"],
  ["String", "localeCompare"],
] as const;

const globals = globalThis as Record<string, unknown>;
const { stringify, parse } = JSON;
const { hasOwn } = Object;
// Student code can replace any global.
const { Date: RealDate, Error, Proxy, String } = globalThis;
const modules: { factory: Factory; links: Links; module?: Loaded }[] = [];

let [x, y, z, w] = [0, 0, 0, 0];
let draws = 0;
let clockReads = 0;
let startMs = 0;
let elapsedMs = 0;
let refusal: Error | undefined;
let loadNodeModules: Factory;
let nodeModules: NodeModules | undefined;
let loadNodeText: () => NodeText;
let nodeText: NodeText | undefined;
let madeTextGlobals: TextGlobals | undefined;
let wanted: { index: number; name: string; ownFile: boolean };
let fed: (() => number | undefined) | undefined;
let api: Record<string, unknown> = {};

function next(): number {
  const t = x ^ (x << 11);
  x = y;
  y = z;
  z = w;
  draws++;
  return (w ^= (w >>> 19) ^ t ^ (t >>> 8));
}

/** As on a real machine, many calls in a row see the same millisecond. */
function now(): number {
  clockReads++;
  return startMs + Math.floor((elapsedMs += MS_A_READ));
}

/** Its last digits are as good as random. */
function preciseMs(): number {
  return (elapsedMs += MS_A_READ) + ((next() >>> 0) / 2 ** 32) * MS_A_READ;
}

/** Can be imported, named and passed around. Any real use of it is refused. */
function forbidden(name: string, allowed: object = {}): unknown {
  const refuse = (): never => {
    const error = new Error(name);
    refusal ??= error;
    throw error;
  };
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get: (_, key) => {
      if (hasOwn(allowed, key)) return allowed[key as never];
      if (key === "__esModule") return true;
      if (typeof key === "symbol") return refuse();
      // sucrase makes a call of an imported function through `call`.
      return key === "default" || key === "call"
        ? forbidden(name, allowed)
        : forbidden(`${name}.${key}`);
    },
  });
}

function kindOfRefusal(name: string): string {
  // The student's own file is missing, as it would be under Node.
  if (name.startsWith('the module ".')) return "thrown";
  const isDenied = DENIED_MODULES.test(name) || DENIED_PROCESS.test(name);
  return isDenied || DENIED_GLOBALS.includes(name.split(".")[0]) ? "refused" : "unlisted";
}

function shown(value: unknown): string {
  try {
    if (typeof value === "object" && !(value instanceof Error)) return stringify(value);
    return String(value);
  } catch {
    return "[object]";
  }
}

function cloned(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(cloned);
  if (value instanceof Set) return new Set(cloned([...value]) as unknown[]);
  if (value instanceof Map) return new Map(cloned([...value]) as [unknown, unknown][]);
  return Object.fromEntries(cloned(Object.entries(value)) as [string, unknown][]);
}

function fraction(): number {
  return fed?.() ?? ((next() >>> 6) * 134217728 + (next() >>> 5)) / 9007199254740992;
}

function textGlobals(): TextGlobals {
  return (madeTextGlobals ??= (nodeText ??= loadNodeText()).makeGlobals());
}

/** Few programs use them, so they are made on first use. */
function addTextGlobals(): void {
  for (const name of TEXT_GLOBALS) {
    Object.defineProperty(globals, name, {
      configurable: true,
      get: () => textGlobals()[name],
      set: (value: unknown) =>
        Object.defineProperty(globals, name, { value, writable: true, enumerable: true }),
    });
  }
  for (const [type, method] of LOCALE_METHODS) {
    Reflect.set(globalThis[type].prototype, method, function (this: unknown, ...values: never[]) {
      return (nodeText ??= loadNodeText()).inLocale(method, this, values);
    });
  }
}

function nodeModule(name: string): unknown {
  const bare = name.replace(/^node:/, "");
  if (bare === "process" || bare === "console") return globals[bare];
  if (nodeModules === undefined) loadNodeModules((nodeModules = {} as NodeModules), nodeModule, {});
  const members = nodeModules.membersOf(bare, { next, fraction }, textGlobals);
  return typeof members === "function"
    ? members
    : forbidden(`the module ${stringify(name)}`, members);
}

function hrtime([seconds, nanos] = [0, 0]): number[] {
  const total = Math.floor(preciseMs() * 1e6) - seconds * 1e9 - nanos;
  return [Math.floor(total / 1e9), total % 1e9];
}
hrtime.bigint = (): bigint => BigInt(Math.floor(preciseMs() * 1e6));

/** `print` returns whether there is room for more. */
export function start(
  print: (text: string) => boolean,
  askNode: (request: string) => string,
  node: Factory,
  text: Factory,
  ...state: number[]
): void {
  [x, y, z, w] = state;
  startMs = EARLIEST_MS + (x >>> 0);
  loadNodeModules = node;
  loadNodeText = () => {
    const loaded = {} as NodeText;
    text(loaded, nodeModule, {});
    loaded.connect(askNode, forbidden);
    return loaded;
  };
  addTextGlobals();
  Math.random = fraction;
  Object.defineProperty(globals, "crypto", { get: () => nodeModule("crypto"), configurable: true });
  Object.assign(globals, { global: globals, __dirname: "/", __filename: "/module.js" });
  // TypeScript compiles `using` to a call of the method with this key.
  (Symbol as { dispose?: symbol }).dispose ??= Symbol("Symbol.dispose");
  RealDate.now = now;
  globals.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, values, subclass) =>
      Reflect.construct(target, values.length > 0 ? values : [now()], subclass) as object,
  });
  globals.performance = { now: preciseMs, timeOrigin: startMs };
  globals.structuredClone = cloned;

  let room = true;
  const write = (text: unknown): boolean => (room &&= print(String(text).slice(0, 8192))) || true;
  const log = (...values: unknown[]): void => {
    if (room) write(`${values.map(shown).join(" ")}\n`);
  };
  globals.console = new Proxy({}, { get: (_, key) => (key === "assert" ? () => {} : log) });
  globals.process = forbidden("process", {
    stdout: { write },
    stderr: { write },
    argv: [],
    env: {},
    platform: "linux",
    pid: 1,
    cwd: () => "/",
    uptime: () => preciseMs() / 1000,
    hrtime,
  });
  for (const name of DENIED_GLOBALS) globals[name] = forbidden(name);
}

export function define(factory: Factory, links: string): void {
  modules.push({
    factory,
    links: Object.assign(Object.create(null) as Links, parse(links) as Links),
  });
}

export function useApi(exports: Record<string, unknown>): void {
  api = exports;
}

export function load(index: number): unknown {
  const entry = modules[index];
  if (entry.module) return entry.module.exports;
  const module = (entry.module = { exports: {} });
  const require = (name: string): unknown => {
    const link = entry.links[name];
    if (typeof link === "number") return load(link);
    if (link === undefined) return nodeModule(name);
    return { __esModule: true, ...api, default: link in api ? api[link] : api };
  };
  try {
    entry.factory.call(module.exports, module.exports, require, module);
  } catch (error) {
    entry.module = undefined;
    throw error;
  }
  return module.exports;
}

/** Says which class the student's program is for, and the index and path of its module. */
export function want(index: number, name: string, file: string): void {
  const ownFile = file.toLowerCase().split("/").pop()?.startsWith(name.toLowerCase()) === true;
  wanted = { index, name, ownFile };
}

/** That class, exported by name or as the default. The first call runs the student's module. */
export function studentClass(): unknown {
  const { index, name, ownFile } = wanted;
  const exported = load(index) as Record<string, unknown> | undefined;
  const main = typeof exported === "function" ? exported : exported?.default;
  const isMain = typeof main === "function" && (ownFile || main.name === name);
  return exported?.[name] ?? (isMain ? main : undefined);
}

/** Undefined for one that has not been loaded. */
export function studentModules(): (Loaded | undefined)[] {
  return modules.slice(wanted.index).map(({ module }) => module);
}

/** Forgets the state of the student's modules. They run again when they are next loaded. */
export function unloadStudent(): void {
  for (let at = wanted.index; at < modules.length; at++) modules[at].module = undefined;
}

/** From now on `source` supplies random fractions. Where it gives undefined, the stream does. */
export function feed(source: () => number | undefined): void {
  fed = source;
}

/** Ends a call that returned. It throws if the code hid a refusal by catching it. */
export function done(): void {
  if (refusal) throw refusal;
}

/** Ends a call that threw. Returns its kind, its text and its stack, with U+0001 between. */
export function explain(thrown: unknown): string {
  const error = refusal ?? thrown;
  const kind = refusal ? kindOfRefusal(refusal.message) : "thrown";
  const wasRefused = refusal !== undefined;
  refusal = undefined;
  if (!(error instanceof Error)) return `${kind}\u0001${shown(error).slice(0, 300)}\u0001`;
  const prefix = kind !== "thrown" ? "" : wasRefused ? "Error: cannot find " : `${error.name}: `;
  const text = prefix + error.message;
  return `${kind}\u0001${text.slice(0, 300)}\u0001${String(error.stack).slice(0, 20_000)}`;
}

/** How often student code has read anything that varies: a random number or the clock. */
export function drawCount(): number {
  return draws + clockReads;
}

export function clockReadCount(): number {
  return clockReads;
}
