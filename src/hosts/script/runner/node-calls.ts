/*
 * What QuickJS lacks and Node works out for it: encodings and locales. Each call has no side
 * effect, and only JSON passes either way. Bytes are passed as Latin-1 text.
 */

import type { NodeCalls, NodeReply } from "../guest/node-text";

type Methods = Record<string, (...values: unknown[]) => unknown>;
type Formatter = new (locales: unknown, options: unknown) => Methods;

/** So that a mark does not depend on the language of the machine. */
const LOCALE = "en-US";
const LONGEST_REQUEST = 50_000;
const MOST_KEPT = 200;

const FORMATTERS = [
  "Collator",
  "DateTimeFormat",
  "DisplayNames",
  "ListFormat",
  "NumberFormat",
  "PluralRules",
  "RelativeTimeFormat",
];
const FORMATTER_METHOD = /^(format(Range)?(ToParts)?|select(Range)?|compare|of|resolvedOptions)$/;

function formatterOf(name: string): Formatter {
  if (!FORMATTERS.includes(name)) throw new TypeError(`Intl.${name} is not a constructor`);
  return Reflect.get(Intl, name) as Formatter;
}

function methodsOf(name: string): string[] {
  const members = Object.getOwnPropertyNames(formatterOf(name).prototype);
  return members.filter((member) => FORMATTER_METHOD.test(member));
}

function bytesOf(latin1: string): Buffer {
  return Buffer.from(String(latin1), "latin1");
}

const CALLS: NodeCalls = {
  members: () => ({
    buffer: Object.keys(Buffer.prototype as object),
    formatters: FORMATTERS.map((name) => [name, methodsOf(name)] as const),
  }),
  encode: (text: string, encoding?: BufferEncoding) =>
    Buffer.from(String(text), encoding).toString("latin1"),
  decode: (bytes: string, encoding?: BufferEncoding) => bytesOf(bytes).toString(encoding),
  decodeText: (bytes: string, label: string, options: object) =>
    new TextDecoder(label, options).decode(bytesOf(bytes)),
  encodingOf: (label?: string) => new TextDecoder(label).encoding,
  atob: (text: string) => atob(text),
  btoa: (text: string) => btoa(text),
  format(name: string, locales: unknown, options: unknown, method: string, ...values: unknown[]) {
    if (!methodsOf(name).includes(method)) throw new TypeError(`${method} is not a function`);
    return new (formatterOf(name))(locales ?? LOCALE, options)[method](...values);
  },
  formatDate(part: string, time: number, locales?: string, options?: object) {
    const method = part === "Date" || part === "Time" ? (`toLocale${part}String` as const) : null;
    return new Date(time)[method ?? "toLocaleString"](locales ?? LOCALE, options);
  },
};

/** A getter makes the same call thousands of times, and a formatter is slow to make. */
const kept = new Map<string, string>();

function replyTo(request: string): NodeReply {
  try {
    const [name, ...values] = JSON.parse(request) as [keyof NodeCalls, ...unknown[]];
    if (!Object.hasOwn(CALLS, name)) throw new TypeError("there is no such call");
    const call = CALLS[name] as Methods[string];
    return { value: call(...values.map((value) => value ?? undefined)) };
  } catch (thrown) {
    const { name, message } = thrown as Error;
    return { error: { name, message } };
  }
}

/** The request is a list of a call's name and its arguments. The answer is a `NodeReply`. */
export function answerNodeCall(request: string): string {
  if (request.length > LONGEST_REQUEST) return JSON.stringify({ tooLong: true });
  if (kept.size >= MOST_KEPT) kept.clear();
  const reply = kept.get(request) ?? JSON.stringify(replyTo(request));
  kept.set(request, reply);
  return reply;
}
