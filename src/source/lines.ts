/** Converts between offsets in a text and its 1-based lines. */
export class Lines {
  private readonly starts = [0];
  private readonly indents: string[] = [];

  constructor(private readonly text: string) {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      this.starts.push(at + 1);
    }
  }

  lineAt(offset: number): number {
    let low = 0;
    let high = this.starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** The white space that begins the line holding `offset`. */
  indentAt(offset: number): string {
    const line = this.lineAt(offset);
    return (this.indents[line] ??= this.text.slice(this.startOf(line)).split(/[^ \t]/, 1)[0]);
  }
}
