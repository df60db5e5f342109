import { Stream, subSeed } from "../../../chance";
import type { Edition } from "../engine/edition";
import { FIRST_OWN_STATE, ownStateIn, ownStateOf, surroundingsIn } from "../engine/own-state";
import { hasOppositeWalls, NEIGHBORHOODS, withExtras, withNeighbor } from "../engine/view";
import { isDescribed, type Species } from "../model/description";
import { compileRules } from "../model/rule-table";
import { birthStep, moveStep, Scenario, type Step } from "../protocol/scenario";

/** What a species' scenarios are made from. */
export interface TestTarget {
  readonly species: Species;
  readonly edition: Edition;
  readonly seed: string;
}

/** A scenario while it is being written. */
export class ScenarioBuilder {
  readonly steps: Step[] = [];
  readonly chance: Stream;
  private readonly seed: string;
  private readonly counts: readonly number[];
  private critters = 0;

  constructor(
    readonly target: TestTarget,
    name: string,
  ) {
    const { species, seed, edition } = target;
    this.seed = subSeed(seed, species.name, name);
    this.chance = new Stream(subSeed(this.seed, "script"));
    const top = isDescribed(species) ? compileRules(species.moves).topExtras : 0;
    const low = Array.from({ length: Math.max(12, top + 1) }, (_, count) => count);
    this.counts = edition.extras.hasInfectCount ? [0, 0, 0, 0, ...low, 25, 100, 1000] : [0];
  }

  /** By default, one that faces north and has infected nobody. Booleans take turns. */
  born(booleanArgument = this.nextBoolean(), ownState = FIRST_OWN_STATE): number {
    this.steps.push(birthStep(this.critters, booleanArgument, ownState));
    return this.critters++;
  }

  /** A critter with any heading and infect count, as one born by infection has. */
  bornAnyhow(): number {
    const ownState = ownStateOf(this.chance.below(4), this.chance.pick(this.counts));
    return this.born(this.nextBoolean(), ownState);
  }

  /** A critter whose heading and infect count are those of this view. */
  bornFor(view: number, booleanArgument = false): number {
    return this.born(booleanArgument, ownStateIn(view, this.target.edition));
  }

  /** The critter's own state takes the place of the view's. */
  move(critter: number, view: number): void {
    this.steps.push(moveStep(critter, surroundingsIn(view, this.target.edition)));
  }

  /** These four neighbors, with any threats or directions that they could have. */
  withAnyExtras(neighbors: number): number {
    const { extras } = this.target.edition;
    if (extras.hasInfectCount) return neighbors;
    return extras.possibleView(withExtras(neighbors, this.chance.below(256)));
  }

  anyView(front = this.chance.below(4)): number {
    for (;;) {
      const neighbors = withNeighbor(this.chance.below(NEIGHBORHOODS), 0, front);
      if (!hasOppositeWalls(neighbors)) return this.withAnyExtras(neighbors);
    }
  }

  scenario(steps: readonly Step[] = this.steps): Scenario {
    return new Scenario(this.seed, steps);
  }

  private nextBoolean(): boolean {
    return this.target.species.flag !== undefined && this.critters % 2 === 0;
  }
}

export function buildScenario(
  target: TestTarget,
  name: string,
  write: (builder: ScenarioBuilder) => void,
): Scenario {
  const builder = new ScenarioBuilder(target, name);
  write(builder);
  return builder.scenario();
}
