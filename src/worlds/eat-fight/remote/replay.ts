import { HostError } from "../../../hosts/fault";
import { type ActionMethod, BIRTH, COLOR, type Method, TEXT } from "../../../species/api/methods";
import { SEE_THROUGH } from "../../../species/api/values";
import type { Answers } from "../../../species/protocol/trace";
import type { Animal, Behavior } from "../engine/animal";
import type { Simulator } from "../engine/simulator";
import { type Match, playMatch } from "../model/match";
import type { WorldLog } from "./worlds-request";

/** One logged call. `given` is a birth's list of arguments, or a fight's opponent. */
export type CallListener = (
  animal: Animal,
  method: Method,
  index: number,
  given?: number | string,
) => void;

/** What the others see of a critter whose `toString` fails. */
export const NO_TEXT = "?";

/** Gives a student's logged answers back to the engine. */
export class Replayed implements Behavior {
  used = 0;
  private color = 0;

  constructor(
    readonly argumentLists: number,
    readonly log: Answers,
    private readonly listener: CallListener,
  ) {}

  born(animal: Animal, argumentList: number): void {
    this.next(animal, BIRTH, argumentList);
  }

  act(animal: Animal, method: ActionMethod, opponent?: string): number {
    return this.next(animal, method, opponent);
  }

  textOf(animal: Animal): string {
    const answer = this.next(animal, TEXT);
    return answer < 0 ? NO_TEXT : this.log.texts[answer];
  }

  show(animal: Animal): void {
    this.color = this.next(animal, COLOR);
  }

  /** Of the critter that was shown last. */
  colorOf(): number {
    return Math.max(0, this.color) % SEE_THROUGH;
  }

  private next(animal: Animal, method: Method, given?: number | string): number {
    if (this.used === this.log.answers.length) throw playedDifferently();
    this.listener(animal, method, this.used, given);
    return this.log.answers[this.used++];
  }
}

function playedDifferently(): HostError {
  return new HostError("A host and the reference engine played the same world differently.");
}

/** `listenerFor` is given the number of a student's species among the hosted ones. */
export function replayedIn(
  match: Match,
  log: WorldLog,
  listenerFor: (student: number) => CallListener,
): Replayed[] {
  return match.entrants
    .filter(({ reference }) => !reference)
    .map(
      ({ argumentLists }, student) =>
        new Replayed(argumentLists, log.students[student], listenerFor(student)),
    );
}

/** Plays a host's world again in the reference engine, which must come to the same end. */
export function replay(
  match: Match,
  log: WorldLog,
  listenerFor: (student: number) => CallListener,
): Simulator {
  const students = replayedIn(match, log, listenerFor);
  const world = playMatch(match, students);
  if (world.digest !== log.digest || students.some((one) => one.used < one.log.answers.length))
    throw playedDifferently();
  return world;
}
