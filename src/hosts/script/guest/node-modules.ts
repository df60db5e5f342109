/*
 * Runs inside QuickJS, the first time that student code imports one of Node's modules. It has the
 * members that first programs use and that have no side effects. It can import nothing.
 */

import type { TextGlobals } from "./node-text";

export interface RandomSource {
  /** 32 random bits. */
  next(): number;
  fraction(): number;
}

const INSPECT_DEPTH = 2;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function inspectAt(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (!isObject(value) || value instanceof Error) return String(value);
  const type = (value.constructor as { name: string } | undefined)?.name ?? "Object";
  if (depth > INSPECT_DEPTH) return `[${type}]`;
  const inner = (item: unknown): string => inspectAt(item, depth + 1);
  const spaced = (items: string[]): string => (items.length === 0 ? "" : ` ${items.join(", ")} `);
  if (Array.isArray(value)) return `[${spaced(value.map(inner))}]`;
  if (value instanceof Set) return `Set(${value.size}) {${spaced([...value].map(inner))}}`;
  if (value instanceof Map) {
    const pairs = [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`);
    return `Map(${value.size}) {${spaced(pairs)}}`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `${type === "Object" ? "" : `${type} `}{${spaced(fields)}}`;
}

function inspect(value: unknown): string {
  return inspectAt(value, 0);
}
inspect.custom = Symbol.for("nodejs.util.inspect.custom");

function format(...values: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
  const filled = plain(values.shift() ?? "").replace(/%[sdifjoO%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (values.length === 0) return mark;
    const value = values.shift();
    if (mark === "%d" || mark === "%f") return String(Number(value));
    if (mark === "%i") return String(Math.trunc(Number(value)));
    if (mark === "%j") return JSON.stringify(value);
    if (mark !== "%s") return inspect(value);
    const hasOwnText = isObject(value) && value.toString !== Object.prototype.toString;
    return hasOwnText && !Array.isArray(value) ? (value as Error).toString() : plain(value);
  });
  return [filled, ...values.map(plain)].join(" ");
}

function isDeepStrictEqual(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Date) return Number(a) === Number(b);
  const entriesOf = (value: object): [unknown, unknown][] =>
    value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  const [ours, theirs] = [entriesOf(a), entriesOf(b)];
  const isInTheirs = (entry: unknown[]): boolean =>
    theirs.some((other) => other.every((part, index) => isDeepStrictEqual(part, entry[index])));
  return ours.length === theirs.length && ours.every(isInTheirs);
}

function assertModule(isStrict: boolean): object {
  const assert = (holds: unknown, message = "Assertion failed"): void => {
    if (!holds) throw new Error(message);
  };
  const comparing =
    (same: (a: unknown, b: unknown) => boolean, wanted: boolean) =>
    (a: unknown, b: unknown, message?: string): void =>
      assert(same(a, b) === wanted, message);
  const loosely = (a: unknown, b: unknown): boolean => Object.is(a, b) || String(a) === String(b);
  return Object.assign(assert, {
    ok: assert,
    strict: assert,
    fail: (message?: string) => assert(false, message),
    equal: comparing(isStrict ? Object.is : loosely, true),
    notEqual: comparing(isStrict ? Object.is : loosely, false),
    strictEqual: comparing(Object.is, true),
    notStrictEqual: comparing(Object.is, false),
    deepEqual: comparing(isDeepStrictEqual, true),
    deepStrictEqual: comparing(isDeepStrictEqual, true),
    notDeepStrictEqual: comparing(isDeepStrictEqual, false),
  });
}

function cryptoModule(random: RandomSource, text: () => TextGlobals): object {
  const getRandomValues = <T extends Uint8Array>(values: T): T => {
    for (let index = 0; index < values.length; index++) values[index] = random.next();
    return values;
  };
  const randomBytes = (count: number): Uint8Array => getRandomValues(text().Buffer.alloc(count));
  const randomUUID = (): string =>
    [...getRandomValues(new Uint8Array(16))]
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join("")
      .replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
  const randomInt = (first: number, second?: number): number => {
    const [from, to] = second === undefined ? [0, first] : [first, second];
    return from + Math.floor(random.fraction() * (to - from));
  };
  const webcrypto = { getRandomValues, randomUUID };
  return { ...webcrypto, webcrypto, randomBytes, randomInt, randomFillSync: getRandomValues };
}

type Listener = (...values: unknown[]) => void;

class EventEmitter {
  static readonly EventEmitter = EventEmitter;
  private subscriptions: { event: unknown; listener: Listener; once: boolean }[] = [];

  on(event: unknown, listener: Listener, once = false): this {
    this.subscriptions = [...this.subscriptions, { event, listener, once }];
    return this;
  }

  once(event: unknown, listener: Listener): this {
    return this.on(event, listener, true);
  }

  off(event: unknown, listener: Listener): this {
    const last = this.subscriptions.findLast((s) => s.event === event && s.listener === listener);
    this.subscriptions = this.subscriptions.filter((one) => one !== last);
    return this;
  }

  emit(event: unknown, ...values: unknown[]): boolean {
    const due = this.subscriptions.filter((one) => one.event === event);
    this.subscriptions = this.subscriptions.filter((one) => !(one.once && due.includes(one)));
    for (const { listener } of due) listener.apply(this, values);
    return due.length > 0;
  }
}
Object.assign(EventEmitter.prototype, {
  addListener: Reflect.get(EventEmitter.prototype, "on"),
  removeListener: Reflect.get(EventEmitter.prototype, "off"),
});

/** What the module of that name has here, if anything. */
export function membersOf(
  name: string,
  random: RandomSource,
  text: () => TextGlobals,
): object | undefined {
  switch (name) {
    case "assert":
    case "assert/strict":
      return assertModule(name !== "assert");
    case "buffer":
      return { Buffer: text().Buffer, atob: text().atob, btoa: text().btoa };
    case "crypto":
      return cryptoModule(random, text);
    case "events":
      return EventEmitter;
    case "os":
      return { EOL: "\n", platform: () => "linux" };
    case "perf_hooks":
      return { performance };
    case "util":
      return {
        inspect,
        format,
        isDeepStrictEqual,
        debuglog: () => () => {},
        get TextEncoder() {
          return text().TextEncoder;
        },
        get TextDecoder() {
          return text().TextDecoder;
        },
      };
    default:
      return undefined;
  }
}
