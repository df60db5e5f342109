import { listOf } from "../../../wording";
import type { EditionName } from "../engine/edition";
import { extrasOf, INFECT, OTHER, SAME } from "../engine/view";
import { BIRTH, COLOR, CRITTER_SHIFT, flagOf, MOVE } from "../protocol/scenario";
import { FAULT, SKIPPED, type Trace } from "../protocol/trace";
import type { Look, Shown } from "../model/description";
import { type Oracle, shownInWords } from "./oracle";

/** What has happened to one critter, as far as its looks can depend on it. */
export interface Life {
  readonly critter: number;
  readonly flag: boolean;
  moves: number;
  lastAnswer: number;
  firstCount: number;
  /** A bit for each SIGN of having infected that it has had. */
  signs: number;
  /** A move failed, so there is no telling what the critter has counted. */
  lost: boolean;
  /** The latest random look that it showed, and the period that it was for. */
  drawn?: Shown;
  drawnIn: number;
}

/** The ways in which a critter may conclude that it has infected. */
const SIGN = {
  answered: 1,
  answeredAtEnemy: 2,
  seenAtOnce: 4,
  seenLater: 8,
  counted: 16,
  metEnemy: 32,
};

/** One way to read a description. The last three make the usual wrong ones. */
export interface Reading {
  readonly look: Look;
  readonly sign?: number;
  /** Moves that the critter thinks it has made at birth. */
  readonly offset?: number;
  /** An action that it does not count as a move. */
  readonly deaf?: number;
  /** It stays at the end of its cycle. */
  readonly sticks?: boolean;
}

/** `movesCharged`: a critter that meant to infect, and answered something else, has paid for that. */
export function readingsOf(look: Look, edition: EditionName, movesCharged = false): Reading[] {
  if (look.kind !== "afterInfecting") return [{ look }];
  const counted = edition === "infect-count" ? [SIGN.counted] : [];
  const signs = [
    ...(look.changes === "onSight" ? [] : [SIGN.answered, SIGN.answeredAtEnemy]),
    ...(look.changes === "onAnswer" ? [] : [SIGN.seenAtOnce, SIGN.seenLater, ...counted]),
    ...(movesCharged ? [SIGN.metEnemy] : []),
  ];
  return signs.map((sign) => ({ look, sign }));
}

export function changesWithMoves(look: Look | undefined): boolean {
  return look !== undefined && look.kind !== "constant" && look.kind !== "flag";
}

function live(life: Life, view: number, answer: number, deaf: number | undefined): void {
  const front = view & 3;
  if (life.firstCount < 0) life.firstCount = extrasOf(view);
  if (extrasOf(view) > life.firstCount) life.signs |= SIGN.counted;
  if (front === SAME && life.lastAnswer === INFECT) life.signs |= SIGN.seenAtOnce;
  if (front === SAME && life.signs & SIGN.answered) life.signs |= SIGN.seenLater;
  if (front === OTHER) life.signs |= SIGN.metEnemy;
  if (answer === INFECT) life.signs |= SIGN.answered | (front === OTHER ? SIGN.answeredAtEnemy : 0);
  life.lost ||= answer === FAULT || answer === SKIPPED;
  life.lastAnswer = answer;
  life.moves += Number(answer !== deaf);
}

/** Calls `visit` for each time that the colour, or the text, was asked for. */
export function everyLook(
  { scenario, answers, views, texts }: Trace,
  ask: number,
  visit: (step: number, life: Life, shown: Shown | undefined) => void,
  { offset = 0, deaf }: Partial<Reading> = {},
): void {
  const lives: Life[] = [];
  for (let step = 0; step < answers.length; step++) {
    const word = scenario.words[2 * step];
    const critter = word >> CRITTER_SHIFT;
    const answer = answers[step];
    if ((word & 3) === BIRTH) {
      const flag = flagOf(scenario.words[2 * step + 1]);
      lives[critter] = {
        critter,
        flag,
        moves: offset,
        signs: 0,
        lost: false,
        lastAnswer: -1,
        firstCount: -1,
        drawn: undefined,
        drawnIn: -Infinity,
      };
    } else if ((word & 3) === MOVE) {
      live(lives[critter], views[step], answer, deaf);
    } else if ((word & 3) === ask && answer !== SKIPPED) {
      visit(step, lives[critter], answer < 0 ? undefined : ask === COLOR ? answer : texts[answer]);
    }
  }
}

export function periodOf(life: Life, every: number): number {
  return Math.floor(Math.max(0, life.moves) / every);
}

function allowedOf(
  { look, sign = 0, sticks }: Reading,
  life: Life,
  lost: boolean,
): readonly Shown[] {
  switch (look.kind) {
    case "constant":
      return [look.value];
    case "flag":
      return [life.flag ? look.ifTrue : look.ifFalse];
    case "cycle":
      if (sticks && periodOf(life, look.every) >= look.values.length) return look.values.slice(-1);
      return lost ? look.values : [look.values[periodOf(life, look.every) % look.values.length]];
    case "afterInfecting":
      return lost ? [look.first, look.then] : [life.signs & sign ? look.then : look.first];
    case "oneOf": {
      const since = periodOf(life, look.every) - life.drawnIn;
      if (lost || life.drawn === undefined) return look.values;
      if (since === 0) return [life.drawn];
      const forbidden = since === 1 && look.repeats === "forbidden";
      return forbidden ? look.values.filter((value) => value !== life.drawn) : look.values;
    }
  }
}

/** `frozen` says that the critter's own `getMove` never runs, so it cannot know that time passes. */
export function lookOracle(ask: number, reading: Reading, frozen = false): Oracle {
  const walk = (
    trace: Trace,
    visit: (step: number, right: boolean, allowed: readonly Shown[]) => void,
  ): void => {
    const { look } = reading;
    const see = (step: number, life: Life, shown: Shown | undefined): void => {
      const allowed = allowedOf(reading, life, life.lost || (frozen && life.moves > 0));
      const right = shown !== undefined && allowed.includes(shown);
      visit(step, right, allowed);
      if (right && look.kind === "oneOf") {
        life.drawn = shown;
        life.drawnIn = periodOf(life, look.every);
      }
    };
    everyLook(trace, ask, see, reading);
  };
  return {
    ask,
    wrongSteps(trace) {
      const wrong: number[] = [];
      walk(trace, (step, right) => right || wrong.push(step));
      return wrong;
    },
    expected(trace) {
      const expected = new Map<number, string>();
      walk(trace, (step, _, allowed) =>
        expected.set(step, listOf(allowed.map(shownInWords), "or")),
      );
      return expected;
    },
  };
}
