import { MOVE } from "../../../species/api/methods";
import { ScenarioBuilder, type Target } from "../../../species/plan/scenario-builder";
import type { Scenario } from "../../../species/protocol/scenario";
import type { Edition } from "../engine/edition";
import { ownStateIn } from "../engine/own-state";
import { withExtras } from "../engine/view";
import { familyOf } from "../family/family";
import { anyView, withAnyExtras } from "../family/views";
import { isDescribed, signatureOf, type Species } from "../model/description";
import { compileRules } from "../model/rule-table";

export interface TestTarget extends Target {
  readonly species: Species;
  readonly edition: Edition;
}

export function targetOf(species: Species, edition: Edition, seed: string): TestTarget {
  return { species, edition, seed, signature: signatureOf(species), family: familyOf(edition) };
}

/** A scenario of moves while it is being written. */
export class MoveBuilder extends ScenarioBuilder<TestTarget> {
  /** Its infect count may also be any that its rules name. */
  override bornAnyhow(): number {
    const { species, edition, family } = this.target;
    const top =
      isDescribed(species) && edition.extras.hasInfectCount
        ? compileRules(species.moves).topExtras
        : 0;
    const ownState = family.views.anyOwnState(this.chance);
    const named = top > 0 && this.chance.below(2) === 0;
    return this.born(
      undefined,
      named ? withExtras(ownState, this.chance.below(top + 1)) : ownState,
    );
  }

  /** A critter whose heading and infect count are those of this view. */
  bornFor(view: number, argumentList = 0): number {
    const { signature, edition } = this.target;
    return this.born(argumentList % signature.argumentLists.length, ownStateIn(view, edition));
  }

  move(critter: number, view: number): void {
    this.call(critter, MOVE, view);
  }

  withAnyExtras(neighbors: number): number {
    return withAnyExtras(neighbors, this.target.edition, this.chance);
  }

  anyView(front?: number): number {
    return anyView(this.target.edition, this.chance, front);
  }
}

export function buildScenario(
  target: TestTarget,
  name: string,
  write: (builder: MoveBuilder) => void,
): Scenario {
  const builder = new MoveBuilder(target, name);
  write(builder);
  return builder.scenario();
}
