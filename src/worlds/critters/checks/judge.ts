import { listOf, quote } from "../../../wording";
import { ACTIONS } from "../engine/view";
import { BIRTH, COLOR, CRITTER_SHIFT, MOVE } from "../scenarios/scenario";
import { FAULT, NULL, SKIPPED, type Transcript, UNDEFINED } from "../scenarios/transcript";
import { colorName } from "../species/colors";
import { isDescribed, type Shown, type Species } from "../species/description";
import { Follower, type Quirk } from "../species/follower";
import { type Rulebook, rulebookOf } from "../species/rulebook";

/** Knows the right answers to one kind of question. */
export interface Judge {
  readonly ask: number;
  /** The steps that were answered wrongly, in order. */
  wrongSteps(transcript: Transcript): number[];
  /** What each such question should have been answered, in words, by step. */
  expected(transcript: Transcript): Map<number, string>;
}

export interface Mismatch {
  readonly transcript: Transcript;
  readonly step: number;
}

export const METHODS = ["constructor", "getMove", "getColor", "toString"] as const;

export function shownInWords(value: Shown): string {
  return typeof value === "number" ? colorName(value) : quote(value);
}

export function answerInWords({ scenario, answers, texts }: Transcript, step: number): string {
  const ask = scenario.words[2 * step] & 3;
  const answer = answers[step];
  if (answer === NULL || answer === UNDEFINED) return answer === NULL ? "null" : "undefined";
  if (answer === FAULT) return "(fails)";
  if (answer === SKIPPED || ask === BIRTH) return "";
  return ask === MOVE ? ACTIONS[answer] : shownInWords(ask === COLOR ? answer : texts[answer]);
}

/** Calls `visit` for each move that was asked, until it returns false. Says if none did. */
export function everyMove(
  transcript: Transcript,
  rulebook: Rulebook,
  visit: (step: number, right: boolean, rule: number, allowed: number) => boolean | void,
  quirk?: Quirk,
): boolean {
  const { scenario, answers, views } = transcript;
  const { words } = scenario;
  const follower = new Follower(rulebook, scenario.critters, quirk);
  for (let step = 0; step < answers.length; step++) {
    const word = words[2 * step];
    const answer = answers[step];
    if ((word & 3) === BIRTH) follower.born(word >> CRITTER_SHIFT);
    if ((word & 3) !== MOVE || answer === SKIPPED) continue;
    const allowed = follower.next(word >> CRITTER_SHIFT, views[step]);
    const right = answer >= 0 && ((allowed >> answer) & 1) === 1;
    if (visit(step, right, follower.rule, allowed) === false) return false;
  }
  return true;
}

export function movesJudge(rulebook: Rulebook): Judge {
  return {
    ask: MOVE,
    wrongSteps(transcript) {
      const wrong: number[] = [];
      everyMove(transcript, rulebook, (step, right) => {
        if (!right) wrong.push(step);
      });
      return wrong;
    },
    expected(transcript) {
      const expected = new Map<number, string>();
      everyMove(transcript, rulebook, (step, _right, _rule, allowed) => {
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
export function freeJudge(ask: number): Judge {
  /** The steps that ask it, and whose answers are less than `limit`. */
  const stepsBelow = ({ scenario: { words }, answers }: Transcript, limit: number): number[] => {
    const found: number[] = [];
    for (let step = 0; step < answers.length; step++) {
      if (answers[step] < limit && (words[2 * step] & 3) === ask) found.push(step);
    }
    return found;
  };
  return {
    ask,
    wrongSteps: (transcript) =>
      stepsBelow(transcript, 0).filter((step) => transcript.answers[step] !== SKIPPED),
    expected: (transcript) =>
      new Map(stepsBelow(transcript, Infinity).map((step) => [step, ANYTHING[ask]])),
  };
}

export function judgeOfMoves(species: Species): Judge {
  return isDescribed(species) ? movesJudge(rulebookOf(species.moves)) : freeJudge(MOVE);
}

/** Each transcript's first wrong answer. */
export function firstMismatches(judge: Judge, transcripts: readonly Transcript[]): Mismatch[] {
  return transcripts.flatMap((transcript) => {
    const asked = transcript.scenario.asks & (1 << judge.ask);
    const step = asked ? judge.wrongSteps(transcript).at(0) : undefined;
    return step === undefined ? [] : [{ transcript, step }];
  });
}
