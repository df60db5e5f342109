import type { Verdict } from "../../../grading/verdict";
import { BIRTH, GETTERS, type Method } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { MethodStop } from "../remote/critter-under-test";
import type { CheckContext } from "./collection/context";
import { explainStopped, explainWrongAnswers } from "./feedback/wrong-answer";
import { nearestLookOracle } from "./looks";
import type { Observation, Symptom } from "./observation";
import { moveOracle } from "./oracles/move-oracle";
import { firstMismatches, freeOracle } from "./oracles/oracle";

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
  const oracles = [
    freeOracle(BIRTH),
    moveOracle(context.plan.species),
    ...GETTERS.map((getter) => nearestLookOracle(context, getter)),
  ];
  const symptoms = oracles.flatMap((oracle): Symptom[] => {
    const { method } = oracle;
    const stop = stops.get(method);
    if (stop)
      return [
        {
          kind: "stopped-in-world",
          method,
          explain: () => inAWorld(explainStopped(context, stop)),
        },
      ];
    const mismatches = firstMismatches(oracle, traces);
    const explain = async (): Promise<Verdict> =>
      inAWorld(await explainWrongAnswers(context, oracle, mismatches));
    return mismatches.length === 0 ? [] : [{ kind: "wrong-in-world", method, explain }];
  });
  return { symptoms };
}
