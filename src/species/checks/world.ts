import type { Verdict } from "../../grading/verdict";
import type { Method } from "../api/methods";
import { methodsOf } from "../family";
import type { Trace } from "../protocol/trace";
import type { MethodStop } from "../remote/critter-under-test";
import type { CheckContext } from "./context";
import { explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import type { Observation, Symptom } from "./observation";
import { firstMismatches } from "./oracle";

/** What a species did in full simulations. */
export interface Worlds {
  readonly traces: readonly Trace[];
  /** All the methods that had been stopped by the end of them. */
  readonly stops: ReadonlyMap<Method, MethodStop>;
}

function inAWorld(verdict: Verdict): Verdict {
  return { ...verdict, message: `${verdict.message}\nThis came up in a full simulation.` };
}

export function observeWorlds(context: CheckContext, { traces, stops }: Worlds): Observation {
  const symptoms = methodsOf(context.plan.family).flatMap((method): Symptom[] => {
    const stop = stops.get(method);
    if (stop) {
      const explain = (): Verdict => inAWorld(explainStopped(context, stop));
      return [{ kind: "stopped-in-world", method, explain }];
    }
    const oracle = context.oracleOf(method);
    const mismatches = firstMismatches(oracle, traces);
    const explain = async (): Promise<Verdict> =>
      inAWorld(await explainWrongAnswers(context, oracle, mismatches));
    return mismatches.length === 0 ? [] : [{ kind: "wrong-in-world", method, explain }];
  });
  return { symptoms };
}
