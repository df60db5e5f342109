import type { Judge } from "../../../species/checks/judge";
import { type Mismatch, remembering } from "../../../species/checks/oracle";
import type { Diagnosis } from "../../../species/family";
import type { Scenario } from "../../../species/protocol/scenario";
import type { Trace } from "../../../species/protocol/trace";
import type { Edition } from "../engine/edition";
import type { TestPlan } from "../generation/test-plan";
import { type Described, hasRandomRule } from "../model/description";
import { moveMutants, orderInWords } from "../model/move-mutants";
import { compileRules } from "../model/rule-table";
import { everyMove, ruleOracle } from "./oracles/move-oracle";

/** The share of the description's rules that the critter follows every time that they apply. */
function creditOf(species: Described, traces: readonly Trace[]): number {
  const ruleTable = compileRules(species.moves);
  const followed = species.moves.map((): boolean | undefined => undefined);
  for (const trace of traces) {
    everyMove(trace, ruleTable, (_, right, rule) => {
      if (rule < followed.length) followed[rule] = right && (followed[rule] ?? true);
    });
  }
  const reachable = new Set(ruleTable.table.filter((rule) => rule < followed.length)).size;
  // A fault where no rule applies must still cost something.
  return Math.min(followed.filter(Boolean).length, reachable - 1) / reachable;
}

/** The mutant that behaves as the critter does in every trace. */
function diagnoseMoves(
  species: Described,
  edition: Edition,
  { trace, step }: Mismatch,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const mutant = moveMutants(species, edition).find(({ rules, patternFault }) =>
    traces.every((one) => everyMove(one, compileRules(rules), (_, right) => right, patternFault)),
  );
  if (mutant === undefined) return undefined;
  // Several orders can behave alike, so name the two rules that meet in the counterexample.
  const words =
    mutant.id === "rule-order" && orderInWords(species.moves, mutant.rules, trace.views[step]);
  return { diagnosis: mutant.id, words: `Your ${species.name} ${words || mutant.words}` };
}

/** Holds a species' moves to its rule table. */
export function movesJudge(plan: TestPlan, species: Described): Judge {
  const oracle = remembering(ruleOracle(compileRules(species.moves)));
  const scenariosBeyond = (): Scenario[] =>
    plan.fairness.flatMap(({ lives, newborns }) => [...lives, newborns]);
  return {
    changes: true,
    usesArguments: false,
    oracle: () => oracle,
    diagnose: (_, shown, traces) => diagnoseMoves(species, plan.edition, shown, traces),
    credit: (traces) => creditOf(species, traces),
    odds: hasRandomRule(species) ? { scenariosBeyond } : undefined,
  };
}
