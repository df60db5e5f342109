import { failed, type Verdict } from "../../../grading/verdict";
import type { SourceLine } from "../../../source/file";
import type { CheckContext } from "../context";
import type { Mismatch, Oracle } from "../oracle";
import { GETTER_EFFECT } from "./diagnoses";
import { explainWrongAnswers } from "./wrong-answer";

/** `seen` is a sentence on what the critter did. */
export function getterEffectVerdict(seen: string, at: SourceLine | undefined): Verdict {
  return failed(`${seen}\n${GETTER_EFFECT.words}`, { diagnosis: GETTER_EFFECT.diagnosis, at });
}

/** For answers that are wrong only when the getters are called in some ways. */
export function explainGetterEffect(
  context: CheckContext,
  oracle: Oracle,
  mismatches: readonly Mismatch[],
): Promise<Verdict> {
  return explainWrongAnswers(context, oracle, mismatches, { cause: GETTER_EFFECT });
}
