import { type ActionSet, actionsInWords, allows } from "../../engine/action-set";
import { isDescribed, type Species } from "../../model/description";
import { type PatternFault, ReferenceModel } from "../../model/reference-model";
import { compileRules, type RuleTable } from "../../model/rule-table";
import { BIRTH, MOVE } from "../../protocol/scenario";
import { SKIPPED, type Trace } from "../../protocol/trace";
import { freeOracle, type Oracle } from "./oracle";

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

export function moveOracle(species: Species): Oracle {
  return isDescribed(species) ? ruleOracle(compileRules(species.moves)) : freeOracle(MOVE);
}
