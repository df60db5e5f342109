import {
  type Attribute,
  ClassTooLarge,
  type ConstantPool,
  Cursor,
  malformed,
  readAttributes,
  sized,
  words,
  writeAttributes,
} from "./class-file";

/* A method's instructions, as in chapter 6 of the Java Virtual Machine Specification. */

export const OP = {
  ldcWide: 0x13,
  iinc: 0x84,
  tableSwitch: 0xaa,
  lookupSwitch: 0xab,
  getStatic: 0xb2,
  invokeStatic: 0xb8,
  invokeDynamic: 0xba,
  new: 0xbb,
  wide: 0xc4,
  gotoWide: 0xc8,
} as const;

/** Bytes for each opcode, sixteen a row. 0 where it varies. */
const LENGTHS = [
  "1111111111111111",
  "2323322222111111",
  "1111111111111111",
  "1111112222211111",
  "1111111111111111",
  "1111111111111111",
  "1111111111111111",
  "1111111111111111",
  "1111311111111111",
  "1111111113333333",
  "3333333332001111",
  "1133333335532311",
  "3311043355",
].join("");

export interface Code {
  readonly maxStack: number;
  readonly maxLocals: number;
  readonly code: Buffer;
  /** Start, end, handler and exception class. */
  readonly handlers: readonly (readonly number[])[];
  readonly attributes: readonly Attribute[];
}

export function readCode(bytes: Buffer): Code {
  const cursor = new Cursor(bytes);
  return {
    maxStack: cursor.number(2),
    maxLocals: cursor.number(2),
    code: cursor.take(cursor.number(4)),
    handlers: cursor.list(() => [0, 0, 0, 0].map(() => cursor.number(2))),
    attributes: readAttributes(cursor),
  };
}

/** Where a switch keeps its jumps, and where it ends. */
function switchJumps(code: Buffer, at: number): { jumps: number[]; end: number } {
  const start = (at + 4) & ~3;
  const table = code[at] === OP.tableSwitch;
  if (start + (table ? 12 : 8) > code.length) throw malformed();
  const second = code.readInt32BE(start + 4);
  const count = table ? code.readInt32BE(start + 8) - second + 1 : second;
  const end = table ? start + 12 + 4 * count : start + 8 + 8 * count;
  if (count < 0 || end > code.length) throw malformed();
  const cases = Array.from({ length: count }, (_, index) => start + 12 + index * (table ? 4 : 8));
  return { jumps: [start, ...cases], end };
}

function isSwitch(op: number): boolean {
  return op === OP.tableSwitch || op === OP.lookupSwitch;
}

/** The offset of every instruction. */
export function instructionsOf(code: Buffer): number[] {
  const offsets: number[] = [];
  for (let at = 0; at < code.length;) {
    offsets.push(at);
    if (isSwitch(code[at])) at = switchJumps(code, at).end;
    else if (code[at] === OP.wide) at += code[at + 1] === OP.iinc ? 6 : 4;
    else at += Number(LENGTHS[code[at]]);
    if (!(at <= code.length)) throw malformed();
  }
  return offsets;
}

/** A multiple of four, so that the padding inside each switch stays right. */
export const PREFIX_LENGTH = 8;

interface Shift {
  /** Where a jump to this offset must now land: on the prefix, if there is one. */
  entry(offset: number): number;
  instruction(offset: number): number;
}

function moveJumps(code: Buffer, shift: Shift): Buffer {
  const moved = Buffer.from(code);
  for (const at of instructionsOf(code)) {
    const op = code[at];
    const distance = (old: number): number => shift.entry(at + old) - shift.instruction(at);
    if ((op >= 0x99 && op <= 0xa8) || op === 0xc6 || op === 0xc7) {
      const jump = distance(code.readInt16BE(at + 1));
      if (Math.abs(jump) > 0x7fff) throw new ClassTooLarge();
      moved.writeInt16BE(jump, at + 1);
    } else if (op === OP.gotoWide || isSwitch(op)) {
      for (const field of op === OP.gotoWide ? [at + 1] : switchJumps(code, at).jumps) {
        moved.writeInt32BE(distance(code.readInt32BE(field)) | 0, field);
      }
    }
  }
  return moved;
}

function moveFrames(bytes: Buffer, shift: Shift): Buffer {
  const cursor = new Cursor(bytes);
  const type = (): Buffer => {
    const tag = cursor.number(1);
    if (tag < 7) return Buffer.of(tag);
    const operand = cursor.number(2);
    // Tag 8 names the `new` instruction that made a value.
    return Buffer.concat([Buffer.of(tag), words(tag === 8 ? shift.instruction(operand) : operand)]);
  };
  const types = (): Buffer[] => {
    const list = cursor.list(type);
    return [words(list.length), ...list];
  };
  let before = -1;
  let after = -1;
  const frames = cursor.list(() => {
    const short = cursor.number(1);
    before += 1 + (short < 128 ? short % 64 : cursor.number(2));
    // The short forms hold their distance in the tag, so each is written in its long form.
    const kind = short < 64 ? 251 : short < 128 ? 247 : short;
    const distance = shift.entry(before) - after - 1;
    after = shift.entry(before);
    const count = kind === 247 ? 1 : Math.max(0, kind - 251);
    const rest = kind === 255 ? [...types(), ...types()] : Array.from({ length: count }, type);
    return Buffer.concat([Buffer.of(kind), words(distance), ...rest]);
  });
  return Buffer.concat([words(frames.length), ...frames]);
}

function moveLines(bytes: Buffer, shift: Shift): Buffer {
  const cursor = new Cursor(bytes);
  const lines = cursor.list(() => words(shift.entry(cursor.number(2)), cursor.number(2)));
  return Buffer.concat([words(lines.length), ...lines]);
}

/**
 * A Code attribute in which each prefix runs before the instruction at its offset, however that is
 * reached. A prefix may use one slot of the stack and must leave the stack as it was.
 */
export function withPrefixes(
  pool: ConstantPool,
  { maxStack, maxLocals, code, handlers, attributes }: Code,
  prefixes: ReadonlyMap<number, Buffer>,
): Buffer {
  const offsets = [...prefixes.keys()].sort((a, b) => a - b);
  const entry = (offset: number): number =>
    offset + PREFIX_LENGTH * offsets.filter((prefixed) => prefixed < offset).length;
  const shift = { entry, instruction: (offset: number) => entry(offset + 1) - 1 };
  if (entry(code.length) > 0xffff) throw new ClassTooLarge();

  const moved = moveJumps(code, shift);
  const pieces = [0, ...offsets].flatMap((start, index) => [
    ...(index === 0 ? [] : [prefixes.get(start) as Buffer]),
    moved.subarray(start, offsets[index]),
  ]);
  // The other attributes only name local variables, for debuggers.
  const kept = attributes.flatMap(({ nameIndex, bytes }) => {
    const name = pool.text(nameIndex);
    if (name === "StackMapTable") return [{ nameIndex, bytes: moveFrames(bytes, shift) }];
    return name === "LineNumberTable" ? [{ nameIndex, bytes: moveLines(bytes, shift) }] : [];
  });
  return Buffer.concat([
    words(maxStack + 1, maxLocals),
    sized(Buffer.concat(pieces)),
    words(handlers.length),
    ...handlers.map(([start, end, to, type]) => words(entry(start), entry(end), entry(to), type)),
    ...writeAttributes(kept),
  ]);
}
