import type { Chance } from "../../../chance";

/** Every random choice that the simulator makes. Simulator.java draws the same numbers in the same order. */
export class Draws {
  constructor(private readonly chance: Chance) {}

  below(bound: number): number {
    return this.chance.below(bound);
  }

  /** Fisher and Yates's shuffle, in place. */
  shuffle<Item>(items: Item[]): void {
    for (let last = items.length - 1; last > 0; last--) {
      const drawn = this.below(last + 1);
      const item = items[drawn];
      items[drawn] = items[last];
      items[last] = item;
    }
  }

  attackerWinsTie(): boolean {
    return this.below(2) === 0;
  }

  sleepRounds(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  squareAmong(squares: readonly number[]): number {
    return squares[this.below(squares.length)];
  }

  /** At least one square must be free. */
  freeSquare(squares: number, isFree: (square: number) => boolean): number {
    for (;;) {
      const square = this.below(squares);
      if (isFree(square)) return square;
    }
  }
}
