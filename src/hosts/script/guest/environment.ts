/*
 * Runs inside QuickJS, before any student code: the parts of Node that a first program expects,
 * with random numbers and time taken from the grader's stream. It can import nothing.
 */

type Factory = (exports: unknown, require: (name: string) => unknown, module: unknown) => void;
type Links = Record<string, number | string | undefined>;

export interface Loaded {
  readonly exports: unknown;
  /** Its top-level classes and constants, if the driver has added code that exports them. */
  readonly bindings?: unknown[];
}

const globals = globalThis as Record<string, unknown>;
const { stringify, parse } = JSON;
// Student code can replace any global.
const { Date: RealDate, Error, Proxy, String } = globalThis;
const modules: { factory: Factory; links: Links; module?: Loaded }[] = [];

let [x, y, z, w] = [0, 0, 0, 0];
let draws = 0;
let clock = 1_243_915_200_000;
let refusal: Error | undefined;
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

/** The clock jumps by a random amount, so that whatever is made from it varies like chance. */
function now(): number {
  return (clock += 1 + (next() >>> 16));
}

/** Can be imported, named and passed around. Any real use of it is refused. */
function forbidden(name: string, allowed: Record<PropertyKey, unknown> = {}): unknown {
  const refuse = (): never => {
    const error = new Error(name);
    refusal ??= error;
    throw error;
  };
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get: (_, key) => {
      if (Object.hasOwn(allowed, key)) return allowed[key];
      if (key === "__esModule") return true;
      if (typeof key === "symbol" || name.includes(".env")) return refuse();
      // sucrase makes a call of an imported function through `call`.
      return forbidden(key === "default" || key === "call" ? name : `${name}.${key}`);
    },
  });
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

function randomInt(first: number, second?: number): number {
  const [from, to] = second === undefined ? [0, first] : [first, second];
  return from + Math.floor(fraction() * (to - from));
}

function getRandomValues(values: Uint32Array): Uint32Array {
  for (let index = 0; index < values.length; index++) values[index] = next();
  return values;
}

function assert(holds: unknown, message = "Assertion failed"): void {
  if (!holds) throw new Error(message);
}

/** The parts of Node's own modules that have no side effects. */
function nodeModule(name: string): unknown {
  const label = `the module ${stringify(name)}`;
  const bare = name.replace(/^node:/, "");
  if (bare === "crypto") {
    const members = { randomInt, getRandomValues };
    return forbidden(label, { ...members, default: forbidden(label, members) });
  }
  if (bare !== "assert" && bare !== "assert/strict") return forbidden(label);
  const comparing =
    (same: (a: unknown, b: unknown) => boolean, wanted: boolean) =>
    (a: unknown, b: unknown, message?: string): void =>
      assert(same(a, b) === wanted, message);
  const loosely = (a: unknown, b: unknown): boolean => Object.is(a, b) || String(a) === String(b);
  return Object.assign(assert, {
    ok: assert,
    strict: assert,
    fail: (message?: string) => assert(false, message),
    equal: comparing(bare === "assert" ? loosely : Object.is, true),
    notEqual: comparing(bare === "assert" ? loosely : Object.is, false),
    strictEqual: comparing(Object.is, true),
    notStrictEqual: comparing(Object.is, false),
  });
}

/** `print` returns whether there is room for more. */
export function start(print: (text: string) => boolean, ...state: number[]): void {
  [x, y, z, w] = state;
  Math.random = fraction;
  globals.crypto = forbidden("crypto", { getRandomValues });
  RealDate.now = now;
  globals.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, values, subclass) =>
      Reflect.construct(target, values.length > 0 ? values : [now()], subclass) as object,
  });
  globals.performance = { now: () => now() - 1_243_915_200_000 + Math.random() };
  globals.structuredClone = cloned;

  let room = true;
  const write = (text: unknown): boolean => (room &&= print(String(text).slice(0, 8192))) || true;
  const log = (...values: unknown[]): void => {
    if (room) write(`${values.map(shown).join(" ")}\n`);
  };
  globals.console = new Proxy({}, { get: (_, key) => (key === "assert" ? () => {} : log) });
  globals.process = forbidden("process", { stdout: { write }, stderr: { write }, argv: [] });
  for (const name of "fetch setTimeout setInterval prompt alert Worker WebSocket".split(" ")) {
    globals[name] = forbidden(name);
  }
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
    return link in api ? { __esModule: true, ...api, default: api[link] } : api;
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
  const kind = refusal ? "refused" : "thrown";
  refusal = undefined;
  if (!(error instanceof Error)) return `${kind}\u0001${shown(error).slice(0, 300)}\u0001`;
  const text = kind === "refused" ? error.message : `${error.name}: ${error.message}`;
  return `${kind}\u0001${text.slice(0, 300)}\u0001${String(error.stack).slice(0, 20_000)}`;
}

export function drawCount(): number {
  return draws;
}
