/** What a matcher returns to Jest. */
export interface MatcherResult {
  readonly pass: boolean;
  message(): string;
}

/** The matcher passes if there is no `fault`. `unexpected` is the message for `.not`. */
export function matcherResult(fault: string | undefined, unexpected: string): MatcherResult {
  return { pass: fault === undefined, message: () => fault ?? unexpected };
}
