import { HostError } from "../../../hosts/fault";
import { BIRTH, COLOR, GETTERS, type Method, MOVE, TEXT } from "../../../species/api/methods";
import type { Signature } from "../../../species/api/signature";
import { callWord, methodBits, Scenario } from "../../../species/protocol/scenario";
import { type Trace, traceOf } from "../../../species/protocol/trace";
import type { HostedSpecies } from "../../../species/remote/requests";
import type { Edition } from "../engine/edition";
import { ownStateIn, ownStateOf, OwnStates, surroundingsIn } from "../engine/own-state";
import type { Behavior, Simulator } from "../engine/simulator";
import { entrantSeed, type Match, playMatch, type Trial } from "../model/match";
import type { WorldLog } from "./worlds-request";

type LoggedSpecies = Pick<HostedSpecies, "signature" | "unlogged">;

/** Gives a student's logged answers back to the engine, and notes what each was an answer to. */
class Replayed implements Behavior {
  /** The steps, as a scenario holds them. */
  readonly words: Int32Array;
  readonly argumentLists: number;
  readonly show?: (slot: number) => void;
  used = 0;

  constructor(
    species: LoggedSpecies,
    private readonly answers: Int32Array,
    private readonly edition: Edition,
  ) {
    this.argumentLists = species.signature.argumentLists.length;
    this.words = new Int32Array(species.unlogged === 0 ? 2 * answers.length : 0);
    if (species.unlogged !== 0) return;
    this.show = (slot) => {
      this.next(slot, COLOR, 0);
      this.next(slot, TEXT, 0);
    };
  }

  born(slot: number, argumentList: number, heading: number, infectCount: number): void {
    const ownState = ownStateIn(ownStateOf(heading, infectCount), this.edition);
    this.next(slot, BIRTH, ownState | argumentList);
  }

  move(slot: number, view: number): number {
    // A world that is only verified has millions of moves, and needs no steps.
    if (!this.show) return this.answers[this.used++];
    return this.next(slot, MOVE, surroundingsIn(view, this.edition));
  }

  private next(slot: number, method: Method, argument: number): number {
    if (this.show) {
      this.words[2 * this.used] = callWord(slot, method);
      this.words[2 * this.used + 1] = argument;
    }
    return this.answers[this.used++];
  }
}

/** The getters are the methods whose answers a caller may leave out of a log. */
export const LOOKS_UNLOGGED = methodBits(GETTERS);

/**
 * Plays a host's world again in the reference engine, which must see what the host saw. A species
 * that was logged in full also gets the steps that its answers belong to.
 */
export function replay(
  match: Match,
  species: readonly LoggedSpecies[],
  log: WorldLog,
): { world: Simulator; words: Int32Array[] } {
  const behaviors = species.map(
    (one, index) => new Replayed(one, log.students[index].answers, match.edition),
  );
  const world = playMatch(match, behaviors);
  const allUsed = behaviors.every(({ used }, index) => used === log.students[index].answers.length);
  if (world.digest !== log.digest || !allUsed) {
    throw new HostError("A host and the reference engine played the same world differently.");
  }
  return { world, words: behaviors.map(({ words }) => words) };
}

/** What the species under test saw and did in a world, as a scenario that can be played again. */
export function traceOfWorld({ seed, match }: Trial, signature: Signature, log: WorldLog): Trace {
  const last = match.entrants.length - 1;
  const [words] = replay(match, [{ signature, unlogged: 0 }], log).words;
  return traceOf(
    new Scenario(entrantSeed(seed, last), words),
    log.students[0],
    OwnStates.exact(match.edition),
  );
}
