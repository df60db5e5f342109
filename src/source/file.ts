export type Language = "java" | "typescript" | "javascript";

export interface SourceFile {
  /** Where the student would look for it: relative to the submission, with forward slashes. */
  readonly path: string;
  readonly language: Language;
  /** Decoded, with no byte order mark and `\n` line ends. Line numbers are the original's. */
  readonly text: string;
}

/** Plain text. It is a type apart, so that nothing which reads code can be handed one. */
export type TextDocument = Omit<SourceFile, "language">;

export interface SourceLine {
  readonly file: string;
  readonly line?: number;
}
