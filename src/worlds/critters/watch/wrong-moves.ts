import { type Frame, isWrong } from "./frame";
import type { RoundAndSlot, Search } from "../../../species/watch/protocol";

/** The rounds in which each species moved wrongly or crashed. It outlives the frames themselves. */
export class WrongMoves {
  /** The latest round that it has been shown. */
  latest = -1;

  /** By species, or `undefined` for any: a round and then its first slot, for each such round. */
  private readonly found = new Map<number | undefined, number[]>();

  /** A round that it has had before is ignored. */
  add({ round, wrong, crash, species, mover, allowed, action }: Frame): void {
    if (round <= this.latest) return;
    this.latest = round;
    if (wrong !== undefined) {
      this.note(undefined, round, wrong);
      mover.forEach((kind, slot) => {
        if (isWrong(allowed[slot], action[slot])) this.note(kind, round, slot);
      });
    }
    if (crash === undefined) return;
    this.note(undefined, round, crash.slot);
    this.note(crash.species ?? species[crash.slot], round, crash.slot);
  }

  first({ from = 0, species }: Search = {}): RoundAndSlot | undefined {
    const pairs = this.found.get(species) ?? [];
    if (from > (pairs.at(-2) ?? -1)) return undefined;
    const at = pairs.findIndex((round, index) => index % 2 === 0 && round >= from);
    return { round: pairs[at], slot: pairs[at + 1] };
  }

  private note(species: number | undefined, round: number, slot: number): void {
    const pairs = this.found.get(species) ?? [];
    if (pairs.at(-2) !== round) pairs.push(round, slot);
    this.found.set(species, pairs);
  }
}
