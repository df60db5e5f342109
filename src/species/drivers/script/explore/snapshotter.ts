/*
 * Runs inside QuickJS, and can import nothing. It reads the state of student code and writes it
 * back. source/hidden-state.ts has ruled out the kinds of state that a script cannot see.
 */

type Fields = Record<string, unknown>;

/** What one object held. */
interface Saved {
  readonly object: object;
  readonly keys: string[];
  readonly values: unknown[];
  /** A map's or a set's keys and values in turn, or an array's length. */
  readonly contents: unknown[] | number | undefined;
}

/** Two have the same key when no code could tell the states apart. */
export interface Snapshot {
  readonly key: string;
  readonly root: unknown;
  readonly saved: readonly Saved[];
}

const { keys: keysOf, values: valuesOf, getPrototypeOf, getOwnPropertyDescriptors, is } = Object;
const { isArray } = Array;
const MOST_OBJECTS = 200;
const LONGEST_KEY = 8000;
const CONTAINERS = [Object, Array, Map, Set, Int8Array, Uint8Array, Int32Array, Uint32Array];

function contentsOf(object: object): Saved["contents"] {
  if (isArray(object)) return object.length;
  return object instanceof Map || object instanceof Set
    ? [...object.entries()].flat<unknown[][]>()
    : undefined;
}

function savedOf(object: object): Saved {
  return { object, keys: keysOf(object), values: valuesOf(object), contents: contentsOf(object) };
}

function isUnchanged({ object, keys, values, contents }: Saved): boolean {
  const now = keysOf(object);
  if (now.length !== keys.length) return false;
  for (let at = 0; at < now.length; at++) {
    if (now[at] !== keys[at] || !is((object as Fields)[now[at]], values[at])) return false;
  }
  if (typeof contents !== "object")
    return contents === undefined || contents === contentsOf(object);
  const held = contentsOf(object) as unknown[];
  return held.length === contents.length && held.every((one, at) => is(one, contents[at]));
}

function writeBack(saved: Saved): void {
  if (isUnchanged(saved)) return;
  const { object, keys, values, contents } = saved;
  if (typeof contents === "number") (object as unknown[]).length = contents;
  const now = keysOf(object);
  // The order of keys can be seen, so those from the first that differs are made anew.
  let same = 0;
  while (same < now.length && now[same] === keys[same]) same++;
  for (let at = same; at < now.length; at++) delete (object as Fields)[now[at]];
  for (let at = 0; at < keys.length; at++) (object as Fields)[keys[at]] = values[at];
  if (typeof contents !== "object") return;
  (object as Set<unknown>).clear();
  for (let at = 0; at < contents.length; at += 2) {
    if (object instanceof Map) Map.prototype.set.call(object, contents[at], contents[at + 1]);
    else Set.prototype.add.call(object, contents[at]);
  }
}

function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export class Snapshotter {
  /** Whether any snapshot has found the statics changed. */
  sharedChanged = false;
  readable = true;

  /** Everything that was there before any critter was, by a number of its own. */
  private readonly known = new Map<unknown, number>([[null, 0]]);
  private readonly prototypes = new Set<unknown>([null]);
  private readonly statics: Saved[] = [];
  /** Objects that nobody is likely to store state in. They are looked at once, at the end. */
  private readonly quiet: Saved[] = [];

  /** Made before the student's code is loaded. Instances of `Ignored` all count as alike. */
  constructor(
    api: readonly object[],
    private readonly Ignored: abstract new (...values: never[]) => object,
  ) {
    for (const { prototype } of CONTAINERS) this.prototypes.add(prototype);
    const globals = valuesOf(getOwnPropertyDescriptors(globalThis)).map(
      ({ value }) => value as unknown,
    );
    for (const object of [globalThis, ...globals.filter(isObject), ...api]) this.watch(object);
    for (const object of api) {
      valuesOf(object)
        .filter(isObject)
        .forEach((constant) => this.watch(constant));
      if (typeof object === "function") this.prototypes.add(object.prototype);
    }
    for (const prototype of this.prototypes) if (prototype) this.watch(prototype);
  }

  /** Learns the statics: all that the modules' top levels reach, once they are loaded. */
  learn(roots: readonly unknown[]): void {
    const queue = [...roots];
    for (const object of queue) {
      if (!isObject(object) || this.known.has(object)) continue;
      this.known.set(object, this.known.size);
      const saved = savedOf(object);
      const isCode = typeof object === "function" || this.prototypes.has(object);
      (isCode && saved.keys.length === 0 ? this.quiet : this.statics).push(saved);
      const members = getOwnPropertyDescriptors(object) as Partial<PropertyDescriptorMap>;
      const own: unknown = typeof object === "function" && members.prototype?.value;
      if (isObject(own) && this.isPlain(own)) this.prototypes.add(own);
      for (const member of valuesOf(members)) queue.push(member?.value);
      if (typeof saved.contents === "object") queue.push(...saved.contents);
      if (typeof object === "function") queue.push(getPrototypeOf(object));
    }
    this.readable =
      this.statics.length <= MOST_OBJECTS &&
      this.statics.every(({ object }) => typeof object === "function" || this.isPlain(object));
  }

  /** Undefined if the state is too large, or cannot be read. `last` is kept if it still holds. */
  take(root: unknown, last?: Snapshot): Snapshot | undefined {
    if (last && this.holds(last)) return last;
    const changed = this.statics.filter((saved) => !isUnchanged(saved));
    this.sharedChanged ||= changed.length > 0;
    const objects = changed.map(({ object }) => object);
    let readable = true;
    const nameOf = (value: unknown): string => {
      if (typeof value === "number") return is(value, -0) ? "-0," : `${value},`;
      if (typeof value === "string") return `${value.length}"${value}`;
      if (!isObject(value)) return `${typeof value}${String(value)},`;
      const known = this.known.get(value);
      if (known !== undefined) return `k${known},`;
      if (value instanceof this.Ignored) return "v,";
      readable &&= this.prototypes.has(getPrototypeOf(value)) && objects.length < MOST_OBJECTS;
      const index = objects.indexOf(value);
      return `o${index >= 0 ? index : objects.push(value) - 1},`;
    };
    let key = `${objects.map(nameOf).join("")};${nameOf(root)}`;
    const saved: Saved[] = [];
    for (const object of objects) {
      if (!readable || key.length > LONGEST_KEY) return undefined;
      const one = savedOf(object);
      const { keys, values, contents } = one;
      saved.push(one);
      key += `{${this.known.get(getPrototypeOf(object))}:`;
      for (let at = 0; at < keys.length; at++) key += `${keys[at]}\0${nameOf(values[at])}`;
      key += typeof contents === "object" ? `|${contents.map(nameOf).join("")}` : `|${contents}`;
    }
    return readable && key.length <= LONGEST_KEY ? { key, root, saved } : undefined;
  }

  /** A quick test that nothing has changed since. It errs towards false. */
  holds({ saved }: Snapshot): boolean {
    return !this.sharedChanged && saved.every(isUnchanged) && this.statics.every(isUnchanged);
  }

  /** Writes the state back into the very objects that it was read from. */
  restore(snapshot?: Snapshot): unknown {
    if (this.sharedChanged) this.statics.forEach(writeBack);
    snapshot?.saved.forEach(writeBack);
    return snapshot?.root;
  }

  /** For a step whose state is not wanted, so that the next restore still undoes it. */
  noteStatics(): void {
    this.sharedChanged ||= !this.statics.every(isUnchanged);
  }

  /** Whether state has been put where snapshots do not look, such as in a new global. */
  missedState(): boolean {
    return !this.quiet.every(isUnchanged);
  }

  private watch(object: object): void {
    if (this.known.has(object)) return;
    this.known.set(object, this.known.size);
    this.quiet.push(savedOf(object));
  }

  /** Its class is made only of the student's own and of those whose state can be read. */
  private isPlain(object: object): boolean {
    const above = getPrototypeOf(object) as object | null;
    if (above === null || this.prototypes.has(above)) return true;
    const type: unknown = Object.getOwnPropertyDescriptor(above, "constructor")?.value;
    return (
      typeof type === "function" && !/\[native code\]/.test(String(type)) && this.isPlain(above)
    );
  }
}
