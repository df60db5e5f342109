/*
 * Runs inside QuickJS, the first time that student code needs Node's classes for bytes, encodings
 * or locales. Node itself does the work, in runner/node-calls.ts. It can import nothing.
 */

export interface NodeCalls {
  /** The names of the methods of a Buffer, and of each class of Intl. */
  members: () => { buffer: string[]; formatters: (readonly [string, string[]])[] };
  encode: (text: string, encoding?: BufferEncoding) => string;
  decode: (bytes: string, encoding?: BufferEncoding) => string;
  decodeText: (bytes: string, label: string, options: object) => string;
  encodingOf: (label?: string) => string;
  atob: (text: string) => string;
  btoa: (text: string) => string;
  format: (
    name: string,
    locales: unknown,
    options: unknown,
    method: string,
    ...values: unknown[]
  ) => unknown;
  formatDate: (part: string, time: number, locales?: string, options?: object) => string;
}

export interface NodeReply {
  readonly value?: unknown;
  readonly error?: { readonly name: string; readonly message: string };
  readonly tooLong?: boolean;
}

/** Makes a value whose use is refused, but for the members of `allowed`. */
type Forbid = (name: string, allowed?: object) => unknown;

export interface TextGlobals {
  readonly Buffer: { alloc(size: number): Uint8Array };
  readonly TextEncoder: unknown;
  readonly TextDecoder: unknown;
  readonly Intl: unknown;
  readonly atob: unknown;
  readonly btoa: unknown;
}

const ERRORS: Record<string, ErrorConstructor | undefined> = { RangeError, TypeError };

let askNode: (request: string) => string;
let forbid: Forbid;

export function connect(ask: typeof askNode, forbidden: Forbid): void {
  [askNode, forbid] = [ask, forbidden];
}

function refuse(name: string): never {
  return (forbid(name) as () => never)();
}

function call<Name extends keyof NodeCalls>(
  name: Name,
  ...values: Parameters<NodeCalls[Name]>
): ReturnType<NodeCalls[Name]> {
  // JSON has no form for these numbers, and Intl reads them from text.
  const request = JSON.stringify([name, ...values], (_, value: unknown) =>
    typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))
      ? String(value)
      : value,
  );
  const { value, error, tooLong } = JSON.parse(askNode(request)) as NodeReply;
  if (tooLong) refuse("a very long text in a call of Node");
  if (error) throw new (ERRORS[error.name] ?? Error)(error.message);
  return value as ReturnType<NodeCalls[Name]>;
}

function encoded(text: string, encoding?: BufferEncoding): Uint8Array {
  return Uint8Array.from(call("encode", text, encoding), (letter) => letter.charCodeAt(0));
}

function latin1Of(data: ArrayBuffer | ArrayBufferView): string {
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

class Bytes extends Uint8Array {
  override toString(encoding?: BufferEncoding, start?: number, end?: number): string {
    return call("decode", latin1Of(this.subarray(start, end)), encoding);
  }

  /** Unlike an array's, it shares its bytes. */
  override slice(start?: number, end?: number): Uint8Array<ArrayBuffer> {
    return this.subarray(start, end);
  }

  equals(other: Uint8Array): boolean {
    return latin1Of(this) === latin1Of(other);
  }
}

function addNumberMethods(): void {
  for (const type of ["UInt8", "Int8", "UInt16", "Int16", "UInt32", "Int32"]) {
    const plain = type.replace("UInt", "Uint") as "Uint32";
    for (const order of type.endsWith("8") ? [""] : ["BE", "LE"]) {
      const read = function (this: Bytes, offset = 0): number {
        const view = new DataView(this.buffer, this.byteOffset, this.length);
        return view[`get${plain}`](offset, order === "LE");
      };
      for (const name of [type, plain]) Reflect.set(Bytes.prototype, `read${name}${order}`, read);
    }
  }
}

/** A method that is not here must not look like the student's mistake. */
function refuseOtherMethods(names: readonly string[]): void {
  for (const name of names.filter((one) => !Object.hasOwn(Bytes.prototype, one))) {
    if (name === "subarray") continue;
    const inherited = Reflect.get(Uint8Array.prototype, name) as unknown;
    Reflect.set(Bytes.prototype, name, function (this: Bytes, ...values: unknown[]): unknown {
      // Such as `fill` and `indexOf`, which are an array's as long as they are given a number.
      return typeof inherited === "function" && typeof values[0] === "number"
        ? (inherited.apply(this, values) as unknown)
        : refuse(`Buffer's ${name}`);
    });
  }
}

function from(source: string | Iterable<number> | ArrayBuffer, ...rest: never[]): Bytes {
  if (typeof source === "string") return new Bytes(encoded(source, rest[0]));
  return source instanceof ArrayBuffer ? new Bytes(source, ...rest) : new Bytes(source);
}

const BUFFER = {
  from,
  alloc: (size: number, fill = 0) => new Bytes(size).fill(fill),
  byteLength: (source: string, encoding: never) => from(source, encoding).length,
  concat(parts: Uint8Array[], length?: number): Bytes {
    const all = parts.flatMap((part) => [...part]);
    return Bytes.from({ length: length ?? all.length }, (_, index) => all[index]) as Bytes;
  },
  isBuffer: (value: unknown) => value instanceof Bytes,
  [Symbol.hasInstance]: (value: unknown) => value instanceof Bytes,
};

class TextEncoder {
  readonly encoding = "utf-8";

  encode(text = ""): Uint8Array {
    return encoded(text);
  }

  encodeInto(): never {
    return refuse("TextEncoder's encodeInto");
  }
}

class TextDecoder {
  readonly encoding: string;

  constructor(
    label?: string,
    private readonly options: object = {},
  ) {
    this.encoding = call("encodingOf", label);
  }

  decode(data = new ArrayBuffer(0), options?: { stream?: boolean }): string {
    if (options?.stream) refuse("TextDecoder's streams");
    return call("decodeText", latin1Of(data), this.encoding, this.options);
  }
}

/** As in Node, it works with or without `new`, and its methods can be passed around. */
function formatterClass(name: string, methods: readonly string[]): unknown {
  function Formatter(locales?: unknown, options?: unknown): object {
    const settings = options ? { ...options } : undefined;
    const formatter = Object.create(Formatter.prototype as object) as Record<string, unknown>;
    for (const method of methods) {
      formatter[method] = (...values: unknown[]): unknown => {
        if (name === "DateTimeFormat") values = [values[0] ?? Date.now(), values[1]].map(Number);
        if (name === "ListFormat") values = [[...((values[0] ?? []) as string[])]];
        return call("format", name, locales, settings, method, ...values);
      };
    }
    return formatter;
  }
  const supportedLocalesOf = forbid(`Intl.${name}.supportedLocalesOf`);
  return Object.assign(Formatter, { supportedLocalesOf });
}

export function makeGlobals(): TextGlobals {
  const { buffer, formatters } = call("members");
  addNumberMethods();
  refuseOtherMethods(buffer);
  const classes = formatters.map(([name, methods]) => [name, formatterClass(name, methods)]);
  return {
    Buffer: forbid("Buffer", BUFFER) as typeof BUFFER,
    TextEncoder,
    TextDecoder,
    Intl: forbid("Intl", Object.fromEntries(classes) as object),
    atob: (text: string) => call("atob", String(text)),
    btoa: (text: string) => call("btoa", String(text)),
  };
}

/** What a method such as `toLocaleString` gives for a date, a number or a string. */
export function inLocale(method: string, self: unknown, values: never[]): unknown {
  const [first, second, third] = values;
  if (method === "localeCompare")
    return call("format", "Collator", second, third, "compare", String(self), String(first));
  if (self instanceof Date) {
    const part = method.slice("toLocale".length, -"String".length);
    return call("formatDate", part, self.getTime(), first, second);
  }
  return call("format", "NumberFormat", first, second, "format", self);
}
