/** Offsets into a text, the end excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Blanks its span, then puts `insert` after it. */
export interface Edit extends Span {
  readonly insert?: string;
}

/** Every line keeps its number. An edit that begins inside an earlier one is dropped. */
export function edited(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, insert = "" } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    const blanks = text.slice(start, end).replace(/[^\n]+/g, (run) => " ".repeat(run.length));
    result += text.slice(done, start) + blanks + insert;
    done = end;
  }
  return result + text.slice(done);
}
