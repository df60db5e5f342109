import { HostError } from "../fault";

/*
 * Hosts speak in frames: a length, then that many bytes. Numbers are little-endian 32-bit integers.
 * Text (UTF-8), bytes and lists start with their length. Reader.java and Writer.java match.
 */

export const LONGEST_FRAME = 256 * 1024 * 1024;

/** The first number of every reply. */
export const REPLY = {
  answered: 0,
  /** The reply is good, but the host must not be used again. */
  lastWords: 1,
  /** Earlier work has spoiled the host, so the request must go to a new one. */
  spoiled: 2,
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
    const array = values instanceof Int32Array ? values : Int32Array.from(values);
    return this.bytes(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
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
    return this.take(4).readInt32LE(0);
  }

  /** The item whose index is next in the message. */
  oneOf<T>(items: readonly T[]): T {
    const index = this.int();
    if (index < 0 || index >= items.length) throw garbled();
    return items[index];
  }

  bytes(): Buffer {
    return this.take(this.int());
  }

  text(): string {
    return this.bytes().toString("utf8");
  }

  ints(): Int32Array {
    const bytes = this.bytes();
    if (bytes.length % 4 !== 0) throw garbled();
    // A copy, because the bytes need not be aligned.
    return new Int32Array(new Uint8Array(bytes).buffer);
  }

  list<T>(read: () => T): T[] {
    const count = this.int();
    if (count < 0 || count > this.buffer.length - this.at) throw garbled();
    return Array.from({ length: count }, () => read());
  }

  private take(count: number): Buffer {
    if (count < 0 || count > this.buffer.length - this.at) throw garbled();
    return this.buffer.subarray(this.at, (this.at += count));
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
      if (end < 4 || end > LONGEST_FRAME) throw garbled();
      const complete = all.length >= end;
      if (complete) frames.push(all.subarray(4, end));
      this.chunks = [complete ? all.subarray(end) : all];
      this.length = this.chunks[0].length;
      this.needed = complete ? 4 : end;
    }
    return frames;
  }
}
