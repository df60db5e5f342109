import { failed, type Verdict } from "../../../grading/verdict";
import type { SourceLine } from "../../../source/file";
import { listOf } from "../../../wording";
import { MOVE } from "../../api/methods";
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
  const others = context.plan.family.methods
    .filter(({ answers = [] }, method) => method !== MOVE && answers.length > 1)
    .map(({ name }) => `${name}()`);
  const advice = others.length > 0 ? ` A getter must not call ${listOf(others, "or")}.` : "";
  const cause = { ...GETTER_EFFECT, words: GETTER_EFFECT.words + advice };
  return explainWrongAnswers(context, oracle, mismatches, { cause });
}
