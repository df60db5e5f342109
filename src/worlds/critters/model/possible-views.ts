import { type Edition, isPossibleView } from "../engine/edition";
import { OwnStates, viewOf } from "../engine/own-state";
import { NEIGHBORHOODS, withExtras } from "../engine/view";
import type { Rule } from "./description";

export function readsHeading(rules: readonly Rule[]): boolean {
  return rules.some(({ when }) => when.some(({ direction }) => direction));
}

/** All the views that some rules could tell apart. */
export class PossibleViews {
  readonly ownStates: OwnStates;
  private readonly surroundings: number[] = [];

  constructor(rules: readonly Rule[], topExtras: number, edition: Edition) {
    const topCount = edition.extras.hasInfectCount ? topExtras : 0;
    this.ownStates = new OwnStates(readsHeading(rules), topCount);
    for (let extras = 0; extras <= topExtras - topCount; extras++) {
      for (let neighbors = 0; neighbors < NEIGHBORHOODS; neighbors++) {
        const view = withExtras(neighbors, extras);
        if (isPossibleView(view, edition)) this.surroundings.push(view);
      }
    }
  }

  viewsFrom(ownState: number): number[] {
    return this.surroundings.map((surroundings) => viewOf(surroundings, ownState));
  }

  allViews(): number[] {
    return this.ownStates.all().flatMap((ownState) => this.viewsFrom(ownState));
  }
}
