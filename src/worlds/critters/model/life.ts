import { infects } from "../engine/own-state";
import { extrasOf, frontOf, INFECT, OTHER, SAME } from "../engine/view";
import type { InfectionSign, Life, Reading } from "./reading";

/** Follows one critter's moves, and keeps what one reading of its look depends on. */
export class LifeTracker implements Life {
  moves: number;
  hasInfected = false;

  private lastAction = -1;
  private hasAnsweredInfect = false;
  private firstCount = -1;

  constructor(
    private readonly reading: Partial<Reading>,
    readonly argumentList: number,
  ) {
    this.moves = reading.offset ?? 0;
  }

  /** The same for two lives whose looks can never differ again. */
  get key(): string {
    const { argumentList, moves, hasInfected, lastAction, hasAnsweredInfect, firstCount } = this;
    const signs = this.reading.sign &&
      !hasInfected && [
        lastAction === INFECT,
        hasAnsweredInfect,
        this.reading.sign === "countRose" && firstCount,
      ];
    return [argumentList, moves, signs].join();
  }

  copy(): LifeTracker {
    return Object.assign(new LifeTracker(this.reading, this.argumentList), this);
  }

  moved(view: number, action: number): void {
    const { sign, uncountedAction } = this.reading;
    if (this.firstCount < 0) this.firstCount = extrasOf(view);
    this.hasInfected ||= sign !== undefined && this.shows(sign, view, action);
    this.hasAnsweredInfect ||= action === INFECT;
    this.lastAction = action;
    if (action !== uncountedAction) this.moves++;
  }

  private shows(sign: InfectionSign, view: number, action: number): boolean {
    switch (sign) {
      case "answered":
        return action === INFECT;
      case "answeredAtEnemy":
        return infects(view, action);
      case "sawOwnKindAtOnce":
        return frontOf(view) === SAME && this.lastAction === INFECT;
      case "sawOwnKindLater":
        return frontOf(view) === SAME && this.hasAnsweredInfect;
      case "countRose":
        return extrasOf(view) > this.firstCount;
      case "metEnemy":
        return frontOf(view) === OTHER;
    }
  }
}
