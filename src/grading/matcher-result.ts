/** What a matcher returns to Jest. */
export interface MatcherResult {
  readonly pass: boolean;
  message(): string;
}

/** `fault` is absent when all is well. `unexpected` is then the message for `.not`. */
export function matcherResult(fault: string | undefined, unexpected: string): MatcherResult {
  return { pass: fault === undefined, message: () => fault ?? unexpected };
}
