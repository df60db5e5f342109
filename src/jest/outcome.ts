/** What a matcher returns to Jest. */
export interface MatcherOutcome {
  readonly pass: boolean;
  message(): string;
}

/** `fault` is absent when all is well. `unexpected` is then the message for `.not`. */
export function outcomeOf(fault: string | undefined, unexpected: string): MatcherOutcome {
  return { pass: fault === undefined, message: () => fault ?? unexpected };
}
