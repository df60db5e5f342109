import { weaklyMemoized } from "../../../memoized";
import { MOVE } from "../../../species/api/methods";
import type { Trace } from "../../../species/protocol/trace";
import { total } from "../../../verification/statistics";
import { actionSetOf, allows, ANY_ACTION } from "../engine/action-set";
import { ACTIONS, NEIGHBORHOODS, neighborsOf } from "../engine/view";
import type { Rule } from "../model/description";
import { compileRules, NO_RULE, type RuleTable } from "../model/rule-table";
import { NEAR } from "./model-likeness";
import { drawsOf } from "./oracles/draws";
import { everyMove } from "./oracles/move-oracle";

/** A number for an action among these neighbors. */
function caseOf(neighbors: number, action: number): number {
  return neighbors * ACTIONS.length + action;
}

/** The cases that the rules never allow, whatever the critter's heading, extras and past. */
const forbiddenCasesOf = weaklyMemoized(({ table, choices }: RuleTable): number[] => {
  const sets = choices.map(({ actions }) => actionSetOf(actions));
  const possible = new Array<number>(NEIGHBORHOODS).fill(0);
  table.forEach((rule, view) => {
    possible[neighborsOf(view)] |= rule === NO_RULE ? ANY_ACTION : sets[rule];
  });
  return possible.flatMap((set, neighbors) =>
    ACTIONS.flatMap((_, action) => (allows(set, action) ? [] : caseOf(neighbors, action))),
  );
});

function countCases(traces: readonly Trace[]): Int32Array {
  const counts = new Int32Array(caseOf(NEIGHBORHOODS, 0));
  for (const { scenario, answers, views } of traces) {
    for (const step of scenario.callsOf(MOVE)) {
      if (answers[step] >= 0) counts[caseOf(neighborsOf(views[step]), answers[step])]++;
    }
  }
  return counts;
}

/**
 * How like an animal's rules the critter of these traces is: 1 if it cannot be told from that
 * animal, and 0 if it is not even near.
 */
export function ruleLikenessOf(traces: readonly Trace[]): (rules: readonly Rule[]) => number {
  const moves = total(traces.map(({ scenario, answers }) => answers.length - scenario.critters));
  const isNear = (unlike: number): boolean => moves - unlike >= NEAR * moves;
  const counts = countCases(traces);
  return (rules) => {
    const ruleTable = compileRules(rules);
    // The counts rule out most animals, at a small part of the cost of following every move.
    if (!isNear(total(forbiddenCasesOf(ruleTable).map((one) => counts[one])))) return 0;
    let unlike = 0;
    const staysNear = traces.every((trace) =>
      everyMove(trace, ruleTable, (step, right) => {
        if (!right && trace.answers[step] >= 0) unlike++;
        return isNear(unlike);
      }),
    );
    if (!staysNear) return 0;
    // Where the animal tosses a coin, any choice agrees with it. What counts is how it is made.
    const oneLife = traces.filter(({ scenario }) => scenario.critters === 1);
    const kinds = ruleTable.choices.flatMap(({ weights }, rule) =>
      weights.length === 0
        ? []
        : oneLife.map((life) => drawsOf(life, ruleTable, rule).unfairness?.kind),
    );
    if (kinds.includes("surroundings")) return 0;
    return kinds.some(Boolean) ? NEAR : Math.max(NEAR, 1 - unlike / moves);
  };
}
