import { HostError } from "../../../hosts/fault";
import { COLOR, GETTERS, TEXT } from "../../../species/api/methods";
import type { Signature } from "../../../species/api/signature";
import {
  birthStep,
  methodBits,
  moveStep,
  Scenario,
  type Step,
} from "../../../species/protocol/scenario";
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
  readonly steps: Step[] = [];
  readonly argumentLists: number;
  readonly show?: (slot: number) => void;
  used = 0;

  constructor(
    species: LoggedSpecies,
    private readonly answers: Int32Array,
    private readonly edition: Edition,
  ) {
    this.argumentLists = species.signature.argumentLists.length;
    if (species.unlogged !== 0) return;
    this.show = (slot) => {
      this.next({ critter: slot, method: COLOR });
      this.next({ critter: slot, method: TEXT });
    };
  }

  born(slot: number, argumentList: number, heading: number, infectCount: number): void {
    const ownState = ownStateIn(ownStateOf(heading, infectCount), this.edition);
    this.next(birthStep(slot, argumentList, ownState));
  }

  move(slot: number, view: number): number {
    // A world that is only verified has millions of moves, and needs no steps.
    if (!this.show) return this.answers[this.used++];
    return this.next(moveStep(slot, surroundingsIn(view, this.edition)));
  }

  private next(step: Step): number {
    if (this.show) this.steps.push(step);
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
): { world: Simulator; steps: Step[][] } {
  const behaviors = species.map(
    (one, index) => new Replayed(one, log.students[index].answers, match.edition),
  );
  const world = playMatch(match, behaviors);
  const allUsed = behaviors.every(({ used }, index) => used === log.students[index].answers.length);
  if (world.digest !== log.digest || !allUsed) {
    throw new HostError("A host and the reference engine played the same world differently.");
  }
  return { world, steps: behaviors.map(({ steps }) => steps) };
}

/** What the species under test saw and did in a world, as a scenario that can be played again. */
export function traceOfWorld({ seed, match }: Trial, signature: Signature, log: WorldLog): Trace {
  const last = match.entrants.length - 1;
  const [steps] = replay(match, [{ signature, unlogged: 0 }], log).steps;
  return traceOf(
    new Scenario(entrantSeed(seed, last), steps),
    log.students[0],
    OwnStates.exact(match.edition),
  );
}
