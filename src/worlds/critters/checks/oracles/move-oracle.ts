import { BIRTH, MOVE } from "../../../../species/api/methods";
import type { Oracle } from "../../../../species/checks/oracle";
import { SKIPPED, type Trace } from "../../../../species/protocol/trace";
import { type ActionSet, actionsInWords, allows } from "../../engine/action-set";
import { type PatternFault, ReferenceModel } from "../../model/reference-model";
import type { RuleTable } from "../../model/rule-table";

/** Holds each move to the reference model, until `visit` returns false. Returns false if it did. */
export function everyMove(
  { scenario, answers, views }: Trace,
  ruleTable: RuleTable,
  visit: (step: number, right: boolean, rule: number, allowed: ActionSet) => boolean | void,
  patternFault?: PatternFault,
): boolean {
  const reference = new ReferenceModel(ruleTable, scenario.critters, patternFault);
  for (let step = 0; step < answers.length; step++) {
    const method = scenario.methodAt(step);
    if (method === BIRTH) reference.born(scenario.critterAt(step));
    if (method !== MOVE || answers[step] === SKIPPED) continue;
    const allowed = reference.next(scenario.critterAt(step), views[step]);
    if (visit(step, allows(allowed, answers[step]), reference.rule, allowed) === false)
      return false;
  }
  return true;
}

export function ruleOracle(ruleTable: RuleTable): Oracle {
  return {
    method: MOVE,
    wrongSteps(trace) {
      const wrong: number[] = [];
      everyMove(trace, ruleTable, (step, right) => {
        if (!right) wrong.push(step);
      });
      return wrong;
    },
    expected(trace) {
      const expected = new Map<number, string>();
      everyMove(trace, ruleTable, (step, _right, _rule, allowed) => {
        expected.set(step, actionsInWords(allowed));
      });
      return expected;
    },
  };
}
