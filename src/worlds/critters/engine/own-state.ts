import type { Edition } from "./edition";
import {
  extrasOf,
  frontOf,
  headingAfter,
  headingOf,
  INFECT,
  MOST_EXTRAS,
  OTHER,
  withExtras,
  withHeading,
} from "./view";

/*
 * A view has two parts. The critter's own state, its heading and infect count, follows from its own
 * past. Its surroundings are the rest. Each part is held as a view in which the other part is zero.
 */

/** Facing north, with nobody infected. */
export const FIRST_OWN_STATE = 0;

export function ownStateOf(heading: number, infectCount = 0): number {
  return withExtras(withHeading(0, heading), infectCount);
}

export function ownStateIn(view: number, { extras }: Edition): number {
  return ownStateOf(headingOf(view), extras.hasInfectCount ? extrasOf(view) : 0);
}

export function surroundingsIn(view: number, edition: Edition): number {
  return view ^ ownStateIn(view, edition);
}

export function viewOf(surroundings: number, ownState: number): number {
  return surroundings | ownState;
}

/** Outside a world, every such attempt counts as an infection. */
export function infects(view: number, action: number): boolean {
  return action === INFECT && frontOf(view) === OTHER;
}

/** The own states that a search or a scenario tells apart. CritterDriver.java follows the same. */
export class OwnStates {
  /** Counts above `topCount` are taken for `topCount`. */
  constructor(
    private readonly tracksHeading: boolean,
    readonly topCount: number,
  ) {}

  static exact({ extras }: Edition): OwnStates {
    return new OwnStates(true, extras.hasInfectCount ? MOST_EXTRAS : 0);
  }

  /** A critter that is born by infection can start in any of them. */
  all(): number[] {
    const headings = this.tracksHeading ? [0, 1, 2, 3] : [0];
    const counts = Array.from({ length: this.topCount + 1 }, (_, count) => count);
    return counts.flatMap((count) => headings.map((heading) => ownStateOf(heading, count)));
  }

  after(view: number, action: number): number {
    const heading = this.tracksHeading ? headingAfter(headingOf(view), action) : 0;
    const count = extrasOf(view) + Number(infects(view, action));
    return ownStateOf(heading, Math.min(count, this.topCount));
  }
}
