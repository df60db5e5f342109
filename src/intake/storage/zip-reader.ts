import { RandomAccessReader } from "yauzl";
import type { Bytes } from "./item";

const READ_AHEAD = 32 * 1024;

/** Feeds yauzl, which asks for a few dozen bytes at a time, from larger reads. */
export class ZipReader extends RandomAccessReader {
  private block: { start: number; data: Buffer } = { start: 0, data: Buffer.alloc(0) };

  constructor(private readonly bytes: Bytes) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null) => void,
  ): void {
    this.range(position, length).then((data) => {
      data.copy(buffer, offset);
      callback(null);
    }, callback);
  }

  private async range(position: number, length: number): Promise<Buffer> {
    let { start, data } = this.block;
    if (position < start || position + length > start + data.length) {
      start = position;
      data = await this.bytes.read(position, Math.max(length, READ_AHEAD));
      if (data.length < length) throw new Error("The zip ends early.");
      this.block = { start, data };
    }
    return data.subarray(position - start, position - start + length);
  }
}
