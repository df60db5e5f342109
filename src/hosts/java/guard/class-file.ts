import { HostError } from "../../fault";

/* Reads and writes class files, as in chapter 4 of the Java Virtual Machine Specification. */

export function malformed(): HostError {
  return new HostError("The compiler gave a class file that the grader cannot read.");
}

export class Cursor {
  at = 0;

  constructor(private readonly buffer: Buffer) {}

  take(count: number): Buffer {
    if (count > this.buffer.length - this.at) throw malformed();
    return this.buffer.subarray(this.at, (this.at += count));
  }

  /** An unsigned big-endian number of that many bytes. */
  number(size: 1 | 2 | 4): number {
    if (size > this.buffer.length - this.at) throw malformed();
    return this.buffer.readUIntBE((this.at += size) - size, size);
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.number(2); left > 0; left--) items.push(read());
    return items;
  }
}

/** The class is valid, but the guard's additions take it past a limit of the format. */
export class ClassTooLarge extends Error {}

function fitting(word: number): number {
  if (word > 0xffff) throw new ClassTooLarge();
  return word;
}

/** Two bytes for each number. */
export function words(...values: readonly number[]): Buffer {
  const buffer = Buffer.allocUnsafe(2 * values.length);
  values.forEach((value, index) => buffer.writeUInt16BE(fitting(value), 2 * index));
  return buffer;
}

export function sized(bytes: Buffer): Buffer {
  return Buffer.concat([words(bytes.length >>> 16, bytes.length & 0xffff), bytes]);
}

export const TAG = {
  utf8: 1,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  field: 9,
  method: 10,
  interfaceMethod: 11,
  nameAndType: 12,
  methodHandle: 15,
  invokeDynamic: 18,
} as const;

// prettier-ignore
const CONSTANT_SIZES: Readonly<Record<number, number | undefined>> = {
  3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4,
};

export interface Constant {
  readonly tag: number;
  /** Without the length, for text. */
  readonly bytes: Buffer;
  /** The bytes as text, kept once they have been decoded. */
  text?: string;
}

export interface MemberName {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

export class ConstantPool {
  /** Index 0, and the one after a long or a double, hold nothing. */
  readonly entries: (Constant | undefined)[] = [undefined];

  constructor(cursor: Cursor) {
    const count = cursor.number(2);
    while (this.entries.length < count) {
      const tag = cursor.number(1);
      const size = tag === TAG.utf8 ? cursor.number(2) : CONSTANT_SIZES[tag];
      if (size === undefined) throw malformed();
      this.entries.push({ tag, bytes: cursor.take(size), text: undefined });
      if (tag === TAG.long || tag === TAG.double) this.entries.push(undefined);
    }
  }

  /** The number at `offset` in an entry that must have one of these tags. */
  word(index: number, offset: number, ...tags: readonly number[]): number {
    const entry = this.entries[index];
    if (entry === undefined || !tags.includes(entry.tag)) throw malformed();
    return entry.bytes.readUInt16BE(offset);
  }

  text(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== TAG.utf8) throw malformed();
    return (entry.text ??= entry.bytes.toString("utf8"));
  }

  className(index: number): string {
    return this.text(this.word(index, 0, TAG.class));
  }

  member(index: number): MemberName {
    const tags = [TAG.field, TAG.method, TAG.interfaceMethod];
    const nameAndType = this.word(index, 2, ...tags);
    return {
      owner: this.className(this.word(index, 0, ...tags)),
      name: this.text(this.word(nameAndType, 0, TAG.nameAndType)),
      descriptor: this.text(this.word(nameAndType, 2, TAG.nameAndType)),
    };
  }

  add(tag: number, bytes: Buffer): number {
    return this.entries.push({ tag, bytes }) - 1;
  }

  addText(text: string): number {
    return this.add(TAG.utf8, Buffer.from(text, "utf8"));
  }

  addClass(name: string): number {
    return this.add(TAG.class, words(this.addText(name)));
  }

  /** A method entry that is not yet in the pool. */
  method({ owner, name, descriptor }: MemberName): Constant {
    const nameAndType = words(this.addText(name), this.addText(descriptor));
    const bytes = words(this.addClass(owner), this.add(TAG.nameAndType, nameAndType));
    return { tag: TAG.method, bytes };
  }

  write(): Buffer {
    const { entries } = this;
    const most = entries.reduce((size, entry) => size + 3 + (entry?.bytes.length ?? 0), 2);
    const written = Buffer.allocUnsafe(most);
    let at = written.writeUInt16BE(fitting(entries.length));
    for (const entry of entries) {
      if (entry === undefined) continue;
      written[at++] = entry.tag;
      if (entry.tag === TAG.utf8) at = written.writeUInt16BE(fitting(entry.bytes.length), at);
      written.set(entry.bytes, at);
      at += entry.bytes.length;
    }
    return written.subarray(0, at);
  }
}

export interface Attribute {
  readonly nameIndex: number;
  bytes: Buffer;
}

export interface Member {
  flags: number;
  nameIndex: number;
  readonly descriptorIndex: number;
  readonly attributes: readonly Attribute[];
}

export interface ClassFile {
  readonly version: Buffer;
  readonly pool: ConstantPool;
  readonly flags: number;
  readonly thisIndex: number;
  superIndex: number;
  readonly interfaces: readonly number[];
  readonly fields: readonly Member[];
  readonly methods: Member[];
  readonly attributes: readonly Attribute[];
}

export const FLAG = {
  public: 0x1,
  static: 0x8,
  final: 0x10,
  interface: 0x200,
  abstract: 0x400,
  synthetic: 0x1000,
  enum: 0x4000,
} as const;

export function readAttributes(cursor: Cursor): Attribute[] {
  return cursor.list(() => ({ nameIndex: cursor.number(2), bytes: cursor.take(cursor.number(4)) }));
}

export function writeAttributes(attributes: readonly Attribute[]): Buffer[] {
  const written = attributes.flatMap(({ nameIndex, bytes }) => [words(nameIndex), sized(bytes)]);
  return [words(attributes.length), ...written];
}

export function attributeOf(
  pool: ConstantPool,
  holder: { readonly attributes: readonly Attribute[] },
  name: string,
): Attribute | undefined {
  return holder.attributes.find(({ nameIndex }) => pool.text(nameIndex) === name);
}

export function readClassFile(bytes: Buffer): ClassFile {
  const cursor = new Cursor(bytes);
  const member = (): Member => ({
    flags: cursor.number(2),
    nameIndex: cursor.number(2),
    descriptorIndex: cursor.number(2),
    attributes: readAttributes(cursor),
  });
  const version = cursor.take(8);
  if (version.readUInt32BE(0) !== 0xcafebabe) throw malformed();
  return {
    version,
    pool: new ConstantPool(cursor),
    flags: cursor.number(2),
    thisIndex: cursor.number(2),
    superIndex: cursor.number(2),
    interfaces: cursor.list(() => cursor.number(2)),
    fields: cursor.list(member),
    methods: cursor.list(member),
    attributes: readAttributes(cursor),
  };
}

export function writeClassFile(file: ClassFile): Buffer {
  const members = (list: readonly Member[]): Buffer[] => [
    words(list.length),
    ...list.flatMap(({ flags, nameIndex, descriptorIndex, attributes }) => [
      words(flags, nameIndex, descriptorIndex),
      ...writeAttributes(attributes),
    ]),
  ];
  return Buffer.concat([
    file.version,
    file.pool.write(),
    words(file.flags, file.thisIndex, file.superIndex, file.interfaces.length, ...file.interfaces),
    ...members(file.fields),
    ...members(file.methods),
    ...writeAttributes(file.attributes),
  ]);
}
