import { Stream, subSeed } from "../../../chance";
import { type EditionName, possibleView } from "../engine/edition";
import { EXTRAS_SHIFT, neighborAt, OPEN_VIEW, WALL, withNeighbor } from "../engine/view";
import { isDescribed, type Species } from "../model/description";
import { compileRules } from "../model/rule-table";
import {
  BIRTH,
  birthDetail,
  MOVE,
  type Scenario,
  scenarioOf,
  type Step,
} from "../protocol/scenario";

/** What a species' scenarios are made from. */
export interface TestTarget {
  readonly species: Species;
  readonly edition: EditionName;
  readonly seed: string;
}

export function facing(front: number): number {
  return withNeighbor(OPEN_VIEW, 0, front);
}

/** Only a world one square wide has these, and a student's own strategy need not allow for one. */
export function hasOppositeWalls(view: number): boolean {
  return [0, 1].some(
    (side) => neighborAt(view, side) === WALL && neighborAt(view, side + 2) === WALL,
  );
}

/** A scenario while it is being written. */
export class ScenarioBuilder {
  readonly steps: Step[] = [];
  readonly chance: Stream;
  private readonly seed: string;
  private readonly counts: readonly number[];
  private critters = 0;

  constructor(
    readonly stage: TestTarget,
    name: string,
  ) {
    const { species, seed, edition } = stage;
    this.seed = subSeed(seed, species.name, name);
    this.chance = new Stream(subSeed(this.seed, "script"));
    const top = isDescribed(species) ? compileRules(species.moves).topExtras : 0;
    const low = Array.from({ length: Math.max(12, top + 1) }, (_, count) => count);
    this.counts = edition === "infect-count" ? [0, 0, 0, 0, ...low, 25, 100, 1000] : [0];
  }

  /** A critter that faces north and has infected nobody. Polar and black bears take turns. */
  born(detail = birthDetail(this.nextFlag())): number {
    this.steps.push({ critter: this.critters, ask: BIRTH, detail });
    return this.critters++;
  }

  /** A critter with any heading and infect count, as one born by infection has. */
  bornAnyhow(): number {
    return this.born(
      birthDetail(this.nextFlag(), this.chance.below(4), this.chance.pick(this.counts)),
    );
  }

  move(critter: number, view: number): void {
    this.steps.push({ critter, ask: MOVE, detail: view });
  }

  /** These four neighbors, with any threats or directions that they could have. */
  withAnyExtras(neighbors: number): number {
    const { edition } = this.stage;
    if (edition === "infect-count") return neighbors;
    return possibleView(neighbors | (this.chance.below(256) << EXTRAS_SHIFT), edition);
  }

  anyView(front = this.chance.below(4)): number {
    for (;;) {
      const neighbors = withNeighbor(this.chance.below(256), 0, front);
      if (!hasOppositeWalls(neighbors)) return this.withAnyExtras(neighbors);
    }
  }

  scenario(steps: readonly Step[] = this.steps): Scenario {
    return scenarioOf(this.seed, steps);
  }

  private nextFlag(): boolean {
    return this.stage.species.flag !== undefined && this.critters % 2 === 0;
  }
}

export function buildScenario(
  stage: TestTarget,
  name: string,
  write: (script: ScenarioBuilder) => void,
): Scenario {
  const script = new ScenarioBuilder(stage, name);
  write(script);
  return script.scenario();
}
