const PAGE_BYTES = 65_536;
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

/**
 * A copy of the used part of WebAssembly's memory. Between calls, that is all of QuickJS's state.
 * The allocator keeps a mark above its highest block, so nothing in use lies past the last mark.
 */
export class Checkpoint {
  private copies: Buffer[];

  constructor(private readonly memory: WebAssembly.Memory) {
    this.copies = this.copy();
  }

  restore(): void {
    this.copies.forEach((copy, index) => this.put(index, copy));
  }

  /** Goes back to the checkpoint, and moves it to the end of `work`. */
  extend<T>(work: () => T): T {
    for (let index = 0; index < this.pageCount; index++) {
      this.put(index, this.copies[index] ?? EMPTY_PAGE);
    }
    const made = work();
    this.copies = this.copy();
    return made;
  }

  private get pageCount(): number {
    return this.memory.buffer.byteLength / PAGE_BYTES;
  }

  private page(index: number): Buffer {
    return Buffer.from(this.memory.buffer, index * PAGE_BYTES, PAGE_BYTES);
  }

  // Most pages are stack that is never reached, and reading those is quicker than writing them.
  private put(index: number, contents: Buffer): void {
    const page = this.page(index);
    if (!page.equals(contents)) page.set(contents);
  }

  private copy(): Buffer[] {
    const copies = Array.from({ length: this.pageCount }, (_, index) => {
      const page = this.page(index);
      return page.equals(EMPTY_PAGE) ? EMPTY_PAGE : Buffer.from(page);
    });
    return copies.slice(0, copies.findLastIndex((copy) => copy !== EMPTY_PAGE) + 1);
  }
}
