import { passed, type Verdict } from "../../grading/verdict";
import type { Method } from "../api/methods";

/** Something wrong that a check saw. Whether it costs points, and where, is for blame.ts to say. */
export interface Symptom {
  readonly kind:
    /** The method answers wrongly or had to be stopped, however the getters are called. */
    | "wrong"
    /** It answers rightly under one order of getter calls, and wrongly under another. */
    | "wrong-with-getter-calls"
    /** It answers the same life differently when the getters are called differently. */
    | "varies-with-getter-calls"
    | "unfair"
    /** Its random choices are fair only if a getter is called between the moves. */
    | "unfair-without-getter-calls"
    | "unoriginal"
    /** Its wrong answers leave too few right ones to judge its odds, or its originality. */
    | "odds-unknown"
    | "originality-unknown"
    | "wrong-in-world"
    | "stopped-in-world";
  readonly method: Method;
  /** Another method whose wrong answers account for all of these. */
  readonly sameFaultAs?: Method;
  /** What the student is told. Shrinking is slow, so this is called only if the symptom is charged. */
  explain(): Verdict | Promise<Verdict>;
}

/** What one check saw. */
export interface Observation {
  readonly symptoms: readonly Symptom[];
  /** The check's verdict if nothing is charged to it, where there is more to say than `passed`. */
  readonly otherwise?: Verdict;
}

export const NOTHING_WRONG: Observation = { symptoms: [] };

export function observed(
  kind: Symptom["kind"],
  method: Method,
  explain: Symptom["explain"] = passed,
  sameFaultAs?: Method,
): Observation {
  return { symptoms: [{ kind, method, explain, sameFaultAs }] };
}

export function isWrong({ symptoms }: Observation): boolean {
  return symptoms.some(({ kind }) => kind === "wrong");
}
