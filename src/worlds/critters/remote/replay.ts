import { HostError } from "../../../hosts/fault";
import type { EditionName } from "../engine/edition";
import type { Behavior, Simulator } from "../engine/simulator";
import { scriptedPart } from "../engine/own-state";
import { BIRTH, birthDetail, COLOR, MOVE, type Step, TEXT } from "../protocol/scenario";
import { type Match, playMatch } from "../model/match";
import type { HostedSpecies, WorldLog } from "./requests";

/** Gives a student's logged answers back to the engine, and notes what each was an answer to. */
class Replayed implements Behavior {
  readonly steps: Step[] = [];
  readonly takesBoolean: boolean;
  readonly show?: (slot: number) => void;
  used = 0;

  constructor(
    species: HostedSpecies,
    private readonly answers: Int32Array,
    private readonly edition: EditionName,
  ) {
    this.takesBoolean = species.takesBoolean;
    if (species.unlogged !== 0) return;
    this.show = (slot) => {
      this.next(slot, COLOR, 0);
      this.next(slot, TEXT, 0);
    };
  }

  born(slot: number, flag: boolean, heading: number, infectCount: number): void {
    const counted = this.edition === "infect-count" ? infectCount : 0;
    this.next(slot, BIRTH, birthDetail(flag, heading, counted));
  }

  move(slot: number, view: number): number {
    return this.next(slot, MOVE, scriptedPart(view, this.edition));
  }

  private next(critter: number, ask: number, detail: number): number {
    if (this.show) this.steps.push({ critter, ask, detail });
    return this.answers[this.used++];
  }
}

/** Looks are the questions that a caller may leave out of a log. */
export const LOOKS_UNLOGGED = (1 << COLOR) | (1 << TEXT);

/**
 * Plays a host's world again in the reference engine, which must see what the host saw. A species
 * that was logged in full also gets the steps that its answers belong to.
 */
export function replay(
  match: Match,
  species: readonly HostedSpecies[],
  log: WorldLog,
): { world: Simulator; steps: Step[][] } {
  const behaviors = species.map(
    (one, index) => new Replayed(one, log.students[index].answers, match.edition.name),
  );
  const world = playMatch(match, behaviors);
  const allUsed = behaviors.every(({ used }, index) => used === log.students[index].answers.length);
  if (world.digest !== log.digest || !allUsed) {
    throw new HostError("A host and the reference engine played the same world differently.");
  }
  return { world, steps: behaviors.map(({ steps }) => steps) };
}
