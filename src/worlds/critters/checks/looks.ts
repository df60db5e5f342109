import { memoized } from "../../../memoized";
import type { Getter } from "../../../species/api/methods";
import { lookInWords } from "../../../species/checks/feedback/diagnoses";
import type { Judge, OddsJudge } from "../../../species/checks/judge";
import { type Oracle, remembering } from "../../../species/checks/oracle";
import type { Scenario } from "../../../species/protocol/scenario";
import type { Trace } from "../../../species/protocol/trace";
import { lookDraws } from "../generation/look-scenarios";
import type { TestPlan } from "../generation/test-plan";
import type { Look } from "../model/description";
import { changesWithMoves, lapOf, type RandomLook, readingsOf } from "../model/reading";
import { clockVerdict } from "./feedback/clock";
import { diagnoseLook } from "./feedback/look-diagnosis";
import { missedChanges, unevenLookOdds } from "./look-odds";
import { lookOracle } from "./oracles/look-oracle";

/** Of the readings that the assignment allows, the one that the critter comes nearest to. */
function nearestOracle(oracles: readonly Oracle[], inOrder: readonly Trace[]): Oracle {
  if (oracles.length === 1) return oracles[0];
  const wrong = oracles.map((oracle) => inOrder.flatMap((one) => oracle.wrongSteps(one)).length);
  return oracles[wrong.indexOf(Math.min(...wrong))];
}

/** Holds a colour or a text to its description. */
export function lookJudge(plan: TestPlan, getter: Getter, look: Look): Judge {
  let draws: Scenario | undefined;
  const odds = (random: RandomLook): OddsJudge => ({
    // Where two changes were not even worked out, the odds rest on counting alone.
    scenariosBeyond: (depth) =>
      depth > 0 && depth >= lapOf(random) ? [] : [(draws ??= lookDraws(plan, getter))],
    uneven: (context) => {
      const subject = lookInWords(plan, getter);
      const traces = context.tracesOf([...context.plan.looks.inOrder, ...(draws ? [draws] : [])]);
      const uneven = unevenLookOdds(subject, getter, random, traces);
      return uneven && (clockVerdict(subject, traces) ?? uneven);
    },
    missedChanges: (context) => missedChanges(context, getter, random),
  });
  const oraclesIf = memoized((movesAreWrong: boolean) =>
    memoized((lacksGetMove: boolean) =>
      readingsOf(look, plan.edition, movesAreWrong).map((reading) =>
        remembering(lookOracle(getter, reading, lacksGetMove)),
      ),
    ),
  );
  return {
    changes: changesWithMoves(look),
    usesArguments: look.kind === "flag" || look.kind === "argument",
    oracle: ({ movesAreWrong, lacksGetMove, inOrder }) =>
      nearestOracle(oraclesIf(movesAreWrong)(lacksGetMove), inOrder),
    diagnose: (_, shown, traces) => diagnoseLook(plan, getter, look, shown, traces),
    odds: look.kind === "oneOf" ? odds(look) : undefined,
  };
}
