import { Stream, subSeed } from "../../chance";
import { type ActionMethod, MOVE } from "../api/methods";
import type { Signature } from "../api/signature";
import { actionMethodsOf, type Family } from "../family";
import { birthStep, Scenario, type Step } from "../protocol/scenario";

/** What a species' scenarios are made from. */
export interface Target {
  readonly species: { readonly name: string };
  readonly signature: Signature;
  readonly family: Family;
  readonly seed: string;
}

/** A scenario while it is being written. */
export class ScenarioBuilder<T extends Target = Target> {
  readonly steps: Step[] = [];
  readonly chance: Stream;
  private readonly seed: string;
  /** Each method as often as it is to be called. */
  private readonly methods: readonly ActionMethod[];
  private critters = 0;

  constructor(
    readonly target: T,
    name: string,
  ) {
    const { seed, species, family } = target;
    this.seed = subSeed(seed, species.name, name);
    this.chance = new Stream(subSeed(this.seed, "script"));
    this.methods = actionMethodsOf(family).flatMap((method) => {
      const isCallback = family.methods[method].answers?.length === 1;
      return Array<ActionMethod>(method === MOVE ? 12 : isCallback ? 1 : 5).fill(method);
    });
  }

  /** The lists of arguments take turns, unless one is named. */
  born(argumentList = this.nextArguments(), ownState = 0): number {
    this.steps.push(birthStep(this.critters, argumentList, ownState));
    return this.critters++;
  }

  /** A critter with any own state, as one that is born in a world has. */
  bornAnyhow(): number {
    return this.born(this.nextArguments(), this.target.family.views.anyOwnState(this.chance));
  }

  /** The critter's own state takes the place of the view's. */
  call(critter: number, method: ActionMethod, view: number): void {
    const surroundings = this.target.family.views.surroundingsIn(view);
    this.steps.push({ critter, method, surroundings });
  }

  /** Any action method, in any surroundings. */
  callAnyhow(critter: number): void {
    const method = this.chance.pick(this.methods);
    this.call(critter, method, this.target.family.views.anySurroundings(this.chance, method));
  }

  scenario(steps: readonly Step[] = this.steps): Scenario {
    return new Scenario(this.seed, steps);
  }

  protected nextArguments(): number {
    return (this.critters + 1) % this.target.signature.argumentLists.length;
  }
}

/** Several critters take turns, and more are born when the first are well on their way. */
export function crowd(builder: ScenarioBuilder, rounds: number): void {
  const alive = [builder.born(), builder.born()];
  for (let round = 0; round < rounds; round++) {
    for (const critter of alive) if (builder.chance.below(5) > 0) builder.callAnyhow(critter);
    if (round % Math.ceil(rounds / 10) === 3) alive.push(builder.bornAnyhow());
    if (alive.length > 4) alive.splice(1, 1);
  }
}
