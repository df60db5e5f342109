import type { Chance } from "../../../chance";
import type { Simplifications, Views } from "../../../species/family";
import { changingBirths, changingSurroundings } from "../../../species/protocol/scenario";
import type { Edition } from "../engine/edition";
import { ownStateIn, ownStateOf, OwnStates, surroundingsIn } from "../engine/own-state";
import {
  EMPTY,
  extrasOf,
  facing,
  frontOf,
  hasOppositeWalls,
  headingOf,
  NEIGHBORHOODS,
  OTHER,
  SAME,
  WALL,
  withExtras,
  withHeading,
  withNeighbor,
} from "../engine/view";
import { withExploredCount } from "../engine/view-masks";
import { InputClasses } from "../model-check/input-classes";
import { RuleOdds } from "../model-check/specification";

/** Infect counts for a critter that is born anyhow. */
const COUNTS = [0, 0, 0, 0, ...Array(12).keys(), 25, 100, 1000];

/** These four neighbors, with any threats or directions that they could have. */
export function withAnyExtras(neighbors: number, { extras }: Edition, chance: Chance): number {
  return extras.hasInfectCount
    ? neighbors
    : extras.possibleView(withExtras(neighbors, chance.below(256)));
}

export function anyView(edition: Edition, chance: Chance, front = chance.below(4)): number {
  for (;;) {
    const neighbors = withNeighbor(chance.below(NEIGHBORHOODS), 0, front);
    if (!hasOppositeWalls(neighbors)) return withAnyExtras(neighbors, edition, chance);
  }
}

export function viewsOf(edition: Edition): Views {
  const ownStates = OwnStates.exact(edition);
  const { hasInfectCount } = edition.extras;
  const [described, free] = [[], undefined].map(
    (moves) => new InputClasses({ name: "", moves }, edition),
  );
  return {
    masks: free.infoMasks,
    after: (view, action) => ownStates.after(view, action),
    ownStateIn: (view) => ownStateIn(view, edition),
    surroundingsIn: (view) => surroundingsIn(view, edition),
    anyOwnState: (chance) =>
      ownStateOf(chance.below(4), hasInfectCount ? COUNTS[chance.below(COUNTS.length)] : 0),
    anySurroundings: (chance) => anyView(edition, chance),
    plainSurroundings: () => [EMPTY, WALL, OTHER, SAME].map(facing),
    specificationFor: (read, isFree) => new RuleOdds(isFree ? free : described, read),
    nearestExplored: (view, read) =>
      hasInfectCount && extrasOf(read) > 0 ? withExploredCount(view) : view,
  };
}

export function simplificationsOf({ extras }: Edition): Simplifications {
  return {
    first: changingSurroundings((view) => facing(frontOf(view))),
    last: [
      changingBirths((ownState) => withExtras(ownState, 0)),
      changingBirths((ownState) => withHeading(ownState, 0)),
      changingSurroundings((view) => withExtras(view, 0)),
      ...[1, 2, 3].map((side) =>
        changingSurroundings((view) => extras.possibleView(withNeighbor(view, side, EMPTY))),
      ),
    ],
    otherStart: changingBirths((ownState) => withHeading(ownState, 3 - headingOf(ownState))),
  };
}
