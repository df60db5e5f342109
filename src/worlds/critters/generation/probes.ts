import {
  changingBirths,
  changingSurroundings,
  type Scenario,
  type Step,
} from "../../../species/protocol/scenario";
import { isPossibleView } from "../engine/edition";
import { ownStateOf } from "../engine/own-state";
import {
  extrasOf,
  hasOppositeWalls,
  neighborAt,
  NEIGHBORS,
  SIDES,
  withExtras,
  withNeighbor,
} from "../engine/view";
import { MoveBuilder, type TestTarget } from "./move-builder";

/** One scenario, and variants that each change one feature. Other answers show that it matters. */
export interface Probes {
  readonly base: Scenario;
  readonly variants: readonly { readonly feature: string; readonly scenario: Scenario }[];
}

export function probesOf(target: TestTarget): Probes {
  const { edition } = target;
  const builder = new MoveBuilder(target, "probes");
  for (let life = 0; life < 4; life++) {
    const critter = builder.born();
    for (let move = 0; move < 80; move++) builder.move(critter, builder.anyView());
  }
  const variant = (feature: string, change: (step: Step) => Step): Probes["variants"][number] => ({
    feature,
    scenario: builder.scenario(builder.steps.map(change)),
  });
  const sides = SIDES.map((name, side) =>
    variant(
      name,
      changingSurroundings((view) => {
        const neighbor = (neighborAt(view, side) + 1 + builder.chance.below(3)) % NEIGHBORS.length;
        const other = withNeighbor(view, side, neighbor);
        // A variant that lost a threat or a direction would differ in two things.
        return hasOppositeWalls(other) || !isPossibleView(other, edition) ? view : other;
      }),
    ),
  );
  const { extras } = edition;
  const direction = variant(
    "direction",
    changingBirths(() => ownStateOf(1)),
  );
  const otherExtras = extras.hasInfectCount
    ? changingBirths(() => ownStateOf(0, 11))
    : changingSurroundings((view) => extras.possibleView(withExtras(view, 255 - extrasOf(view))));
  return {
    base: builder.scenario(),
    variants: [...sides, direction, variant(extras.inWords, otherExtras)],
  };
}
