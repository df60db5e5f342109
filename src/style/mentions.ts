import type { Span } from "../source/edits";
import type { SourceFile } from "../source/file";

/**
 * Searches the text of a submission, so that files with syntax errors count too. A match in a
 * comment or of an unrelated name only ever withholds a finding.
 */
export class Mentions {
  private readonly words = new Map<SourceFile, Map<string, number[]>>();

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
    const index = this.words.get(file) ?? indexOf(file.text);
    this.words.set(file, index);
    return index.get(word) ?? [];
  }
}

function indexOf(text: string): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const match of text.matchAll(/[\p{L}\p{M}\p{N}_$]+/gu)) {
    const offsets = index.get(match[0]) ?? [];
    offsets.push(match.index);
    index.set(match[0], offsets);
  }
  return index;
}
