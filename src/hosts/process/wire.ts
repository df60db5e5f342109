import { HostError } from "../fault";

/*
 * Messages to and from hosts are frames: a length, then that many bytes. Numbers are little-endian
 * 32-bit integers.
 * Text (UTF-8), bytes and lists start with their length. Reader.java and Writer.java match.
 */

const MAX_FRAME_BYTES = 256 * 1024 * 1024;

/** V8 keeps a typed array this short on its heap, and asking for its buffer is slow. */
const SHORT_LIST_BYTES = 64;

/** The first number of every reply. */
export const REPLY = {
  answered: 0,
  /** The reply is good, but the host must not be used again. */
  final: 1,
  /** Earlier work has corrupted the host, so the request must go to a new one. */
  corrupted: 2,
} as const;

export class Writer {
  private buffer = Buffer.allocUnsafe(4096);
  private length = 4;

  int(value: number | boolean): this {
    this.reserve(4);
    this.length = this.buffer.writeInt32LE(Number(value), this.length);
    return this;
  }

  bytes(value: Uint8Array): this {
    this.int(value.length).reserve(value.length);
    this.buffer.set(value, this.length);
    this.length += value.length;
    return this;
  }

  text(value: string): this {
    return this.bytes(Buffer.from(value, "utf8"));
  }

  ints(values: Int32Array | readonly number[]): this {
    if (values instanceof Int32Array && values.byteLength > SHORT_LIST_BYTES) {
      return this.bytes(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    }
    this.int(4 * values.length);
    for (const value of values) this.int(value | 0);
    return this;
  }

  /** Adds all that another writer has written. */
  append(other: Writer): this {
    this.reserve(other.length);
    this.length += other.buffer.copy(this.buffer, this.length, 4, other.length);
    return this;
  }

  list<T>(items: readonly T[], write: (item: T) => unknown): this {
    this.int(items.length);
    items.forEach((item) => write(item));
    return this;
  }

  frame(): Buffer {
    this.buffer.writeInt32LE(this.length - 4, 0);
    return this.buffer.subarray(0, this.length);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.length + count));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }
}

export function garbled(): HostError {
  return new HostError("A host sent a message that the grader cannot read.");
}

export class Reader {
  private at = 0;

  constructor(private readonly buffer: Buffer) {}

  int(): number {
    return this.buffer.readInt32LE(this.pass(4));
  }

  /** The item whose index is next in the message. */
  oneOf<T>(items: readonly T[]): T {
    const index = this.int();
    if (index < 0 || index >= items.length) throw garbled();
    return items[index];
  }

  bytes(): Buffer {
    return this.buffer.subarray(this.pass(this.int()), this.at);
  }

  text(): string {
    return this.buffer.toString("utf8", this.pass(this.int()), this.at);
  }

  ints(): Int32Array {
    const size = this.int();
    if (size % 4 !== 0) throw garbled();
    const start = this.pass(size);
    // A copy, because the bytes need not be aligned.
    if (size > SHORT_LIST_BYTES) {
      return new Int32Array(new Uint8Array(this.buffer.subarray(start, this.at)).buffer);
    }
    const values = new Int32Array(size / 4);
    for (let at = 0; at < values.length; at++) values[at] = this.buffer.readInt32LE(start + 4 * at);
    return values;
  }

  list<T>(read: () => T): T[] {
    const count = this.int();
    if (count < 0 || count > this.buffer.length - this.at) throw garbled();
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  skipBytes(): void {
    this.pass(this.int());
  }

  /** What has not been read yet. */
  rest(): Buffer {
    return this.buffer.subarray(this.at);
  }

  /** Moves past that many bytes, and gives where they start. */
  private pass(count: number): number {
    if (count < 0 || count > this.buffer.length - this.at) throw garbled();
    return (this.at += count) - count;
  }
}

/** Gathers the chunks of a pipe into frames. */
export class Frames {
  private chunks: Buffer[] = [];
  private length = 0;
  private needed = 4;

  push(chunk: Buffer): Buffer[] {
    this.chunks.push(chunk);
    this.length += chunk.length;
    const frames: Buffer[] = [];
    while (this.length >= this.needed) {
      const all = this.chunks.length === 1 ? this.chunks[0] : Buffer.concat(this.chunks);
      const end = 4 + all.readInt32LE(0);
      if (end < 4 || end > MAX_FRAME_BYTES) throw garbled();
      const complete = all.length >= end;
      if (complete) frames.push(all.subarray(4, end));
      this.chunks = [complete ? all.subarray(end) : all];
      this.length = this.chunks[0].length;
      this.needed = complete ? 4 : end;
    }
    return frames;
  }
}
