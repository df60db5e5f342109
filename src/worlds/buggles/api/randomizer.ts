import { BuggleException } from "../engine/board";

/** The generator of `java.util.Random`, so that one seed gives the same numbers in both languages. */
const MULTIPLIER = 0x5deece66dn;

export class Randomizer {
  #state: bigint;

  constructor(seed = Math.floor(Math.random() * 2 ** 48)) {
    if (!Number.isInteger(seed)) throw new BuggleException("Randomizer: not a whole number");
    this.#state = BigInt(seed) ^ MULTIPLIER;
  }

  /** Both ends are included. */
  intBetween(lo: number, hi: number): number {
    if (!Number.isInteger(lo) || !Number.isInteger(hi) || hi < lo) {
      throw new BuggleException(`intBetween: no range runs from ${lo} to ${hi}`);
    }
    this.#state = (this.#state * MULTIPLIER + 11n) & 0xffffffffffffn;
    return lo + (Math.abs(Number(this.#state >> 16n) | 0) % (hi - lo + 1));
  }

  flip(): boolean {
    return this.intBetween(0, 1) === 0;
  }
}
