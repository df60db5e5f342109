import { BIRTH } from "../protocol/scenario";
import type { CheckContext } from "./collection/context";
import { explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import { NOTHING_WRONG, type Observation, observed } from "./observation";
import { firstMismatches, freeOracle } from "./oracles/oracle";

export function observeBirths(context: CheckContext): Observation {
  const stop = context.stops.get(BIRTH);
  if (stop) return observed("wrong", BIRTH, () => explainStopped(context, stop));
  const oracle = freeOracle(BIRTH);
  const mismatches = firstMismatches(oracle, context.traces);
  if (mismatches.length === 0) return NOTHING_WRONG;
  return observed("wrong", BIRTH, () => explainWrongAnswers(context, oracle, mismatches));
}
