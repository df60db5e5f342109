import { listOf, quote } from "../../../wording";
import { ACTIONS } from "../engine/view";
import { BIRTH, COLOR, CRITTER_SHIFT, MOVE } from "../protocol/scenario";
import { FAULT, NULL, SKIPPED, type Trace, UNDEFINED } from "../protocol/trace";
import { colorName } from "../model/colors";
import { isDescribed, type Shown, type Species } from "../model/description";
import { ReferenceModel, type PatternFault } from "../model/reference-model";
import { type RuleTable, compileRules } from "../model/rule-table";

/** Knows the right answers to one kind of question. */
export interface Oracle {
  readonly ask: number;
  /** The steps that were answered wrongly, in order. */
  wrongSteps(trace: Trace): number[];
  /** What each such question should have been answered, in words, by step. */
  expected(trace: Trace): Map<number, string>;
}

export interface Mismatch {
  readonly trace: Trace;
  readonly step: number;
}

export const METHODS = ["constructor", "getMove", "getColor", "toString"] as const;

export function shownInWords(value: Shown): string {
  return typeof value === "number" ? colorName(value) : quote(value);
}

export function answerInWords({ scenario, answers, texts }: Trace, step: number): string {
  const ask = scenario.words[2 * step] & 3;
  const answer = answers[step];
  if (answer === NULL || answer === UNDEFINED) return answer === NULL ? "null" : "undefined";
  if (answer === FAULT) return "(fails)";
  if (answer === SKIPPED || ask === BIRTH) return "";
  return ask === MOVE ? ACTIONS[answer] : shownInWords(ask === COLOR ? answer : texts[answer]);
}

/** Calls `visit` for each move that was asked, until it returns false. Says if none did. */
export function everyMove(
  trace: Trace,
  ruleTable: RuleTable,
  visit: (step: number, right: boolean, rule: number, allowed: number) => boolean | void,
  patternFault?: PatternFault,
): boolean {
  const { scenario, answers, views } = trace;
  const { words } = scenario;
  const reference = new ReferenceModel(ruleTable, scenario.critters, patternFault);
  for (let step = 0; step < answers.length; step++) {
    const word = words[2 * step];
    const answer = answers[step];
    if ((word & 3) === BIRTH) reference.born(word >> CRITTER_SHIFT);
    if ((word & 3) !== MOVE || answer === SKIPPED) continue;
    const allowed = reference.next(word >> CRITTER_SHIFT, views[step]);
    const right = answer >= 0 && ((allowed >> answer) & 1) === 1;
    if (visit(step, right, reference.rule, allowed) === false) return false;
  }
  return true;
}

export function ruleOracle(ruleTable: RuleTable): Oracle {
  return {
    ask: MOVE,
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
        expected.set(
          step,
          listOf(
            ACTIONS.filter((_, action) => (allowed >> action) & 1),
            "or",
          ),
        );
      });
      return expected;
    },
  };
}

const ANYTHING = ["a new critter", "any action", "any Color", "any text"];

/** For what the student decides: any answer will do, so long as there is one. */
export function freeOracle(ask: number): Oracle {
  /** The steps that ask it, and whose answers are less than `limit`. */
  const stepsBelow = ({ scenario: { words }, answers }: Trace, limit: number): number[] => {
    const found: number[] = [];
    for (let step = 0; step < answers.length; step++) {
      if (answers[step] < limit && (words[2 * step] & 3) === ask) found.push(step);
    }
    return found;
  };
  return {
    ask,
    wrongSteps: (trace) => stepsBelow(trace, 0).filter((step) => trace.answers[step] !== SKIPPED),
    expected: (trace) => new Map(stepsBelow(trace, Infinity).map((step) => [step, ANYTHING[ask]])),
  };
}

export function moveOracle(species: Species): Oracle {
  return isDescribed(species) ? ruleOracle(compileRules(species.moves)) : freeOracle(MOVE);
}

/** Each transcript's first wrong answer. */
export function firstMismatches(judge: Oracle, traces: readonly Trace[]): Mismatch[] {
  return traces.flatMap((trace) => {
    const asked = trace.scenario.asks & (1 << judge.ask);
    const step = asked ? judge.wrongSteps(trace).at(0) : undefined;
    return step === undefined ? [] : [{ trace, step }];
  });
}
