import type { Branch } from "./state-graph";

/** One input, which stands for all that both the program and its specification treat alike. */
export interface InputClass {
  readonly input: number;
  /** The part of the specification that decides the answer. */
  readonly rule: number;
}

/** What a program should do, as a deterministic machine that follows its inputs and answers. */
export interface Specification {
  /** The states that a life may start in. */
  readonly starts: readonly number[];
  /** The state after a birth with these arguments. By default it is the start itself. */
  afterBirth?(start: number, birth: number): number;
  classesOf(branch: Branch, state: number): readonly InputClass[];
  /** Undefined where the life goes beyond what is to be searched. */
  after(state: number, inputClass: InputClass, answer: number): number | undefined;
}

export interface AnswerSpecification extends Specification {
  allows(state: number, inputClass: InputClass, answer: number): boolean;
}

export interface OddsSpecification extends Specification {
  /** Answers are the numbers below this. */
  readonly answerCount: number;
  /** The chance that each answer should have. Undefined where nothing is left to chance. */
  oddsOf(state: number, inputClass: InputClass): ReadonlyMap<number, number> | undefined;
}
