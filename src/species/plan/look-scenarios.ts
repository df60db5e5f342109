import { COLOR, type Getter, GETTERS, TEXT } from "../api/methods";
import { inSimulatorOrder, type Scenario, withGetterCalls } from "../protocol/scenario";
import type { ScenarioBuilder } from "./scenario-builder";

/** The same lives, with the getters called in different ways. */
export interface LookScenarios {
  /** With the getters called in the simulator's order. The first is always played, and those with no variants are long. */
  readonly inOrder: readonly Scenario[];
  /** The lives of the `inOrder` scenario with the same index, with the getters called often, or seldom. */
  readonly variants: readonly (readonly Scenario[])[];
  /** For a species whose looks change: a long life, with pauses in the getter calls. */
  readonly intermittent: readonly Scenario[];
}

/** The least length of the lives in the crowd, and of the long life. */
export const CROWD_ROUNDS = 50;
export const LONG_LIFE = 1100;
/** Enough pauses to tell a random look that has stopped changing from bad luck. */
const PAUSES = 300;

function variantsOf(builder: ScenarioBuilder): Scenario[] {
  const { chance, steps } = builder;
  const some = (count: number): Getter[] =>
    Array.from({ length: count }, () => chance.pick(GETTERS));
  const often = withGetterCalls(steps, () => [
    ...some(chance.below(100) === 0 ? 40 : 2),
    TEXT,
    COLOR,
  ]);
  const seldom = withGetterCalls(steps, () => some(Number(chance.below(4) === 0)));
  return [builder.scenario(often), builder.scenario(seldom)];
}

export function lookScenariosOf(
  short: readonly ScenarioBuilder[],
  long: ScenarioBuilder,
  intermittent: readonly Scenario[],
  recorded: readonly ScenarioBuilder[] = [],
): LookScenarios {
  return {
    inOrder: [...short, ...recorded, long].map((one) => one.scenario(inSimulatorOrder(one.steps))),
    variants: short.map(variantsOf),
    intermittent,
  };
}

/** Each pause in the getter calls spans at least `period` calls. `live` writes a life of that many calls. */
export function intermittentLife(
  builder: ScenarioBuilder,
  period: number,
  live: (calls: number) => void,
): Scenario {
  const watched = Array.from({ length: Math.min(PAUSES, Math.ceil(3000 / period)) }, () => [
    ...Array<boolean>(1 + builder.chance.below(period + 1)).fill(true),
    ...Array<boolean>(period + builder.chance.below(period)).fill(false),
  ]).flat();
  live(watched.length - 1);
  let step = 0;
  return builder.scenario(withGetterCalls(builder.steps, () => (watched[step++] ? GETTERS : [])));
}

/** The scenarios after the first, less those that exploring to this depth has covered. */
export function looksBeyond(looks: LookScenarios, depth: number): Scenario[] {
  const [, ...rest] = looks.inOrder;
  if (depth >= CROWD_ROUNDS)
    return depth >= LONG_LIFE ? [] : looks.inOrder.slice(looks.variants.length);
  return [...rest, ...looks.variants.flat(), ...looks.intermittent];
}
