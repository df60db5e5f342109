import { memoized } from "../memoized";
import { groupBy } from "../order";
import type { Span } from "../source/edits";
import type { SourceFile } from "../source/file";

/**
 * Searches the text of a submission, so that files with syntax errors count too. A match in a
 * comment or of an unrelated name only ever withholds a finding.
 */
export class Mentions {
  private readonly wordsIn = memoized(({ text }: SourceFile) =>
    groupBy(text.matchAll(/[\p{L}\p{M}\p{N}_$]+/gu), ([word]) => word),
  );

  constructor(private readonly files: readonly SourceFile[]) {}

  /** Whether the word occurs anywhere but in that span of that file. */
  outside(word: string, home: SourceFile, { start, end }: Span): boolean {
    return this.files.some((file) =>
      this.offsetsOf(word, file).some((at) => file !== home || at < start || at >= end),
    );
  }

  isExtended(className: string): boolean {
    return this.files.some((file) =>
      this.offsetsOf(className, file).some((at) =>
        /\bextends\s+[\w.]*$/.test(file.text.slice(Math.max(0, at - 80), at)),
      ),
    );
  }

  private offsetsOf(word: string, file: SourceFile): readonly number[] {
    return (
      this.wordsIn(file)
        .get(word)
        ?.map(({ index }) => index) ?? []
    );
  }
}
