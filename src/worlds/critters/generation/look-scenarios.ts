import { OTHER, SAME } from "../engine/view";
import type { Look } from "../model/description";
import {
  COLOR,
  type Getter,
  GETTERS,
  inSimulatorOrder,
  type Scenario,
  TEXT,
  withGetterCalls,
} from "../protocol/scenario";
import { crowd, FEW_CRITTERS } from "./move-scenarios";
import { ScenarioBuilder, type TestTarget } from "./scenario-builder";

/* The same lives, with the getters called in different ways. */

export interface LookScenarios {
  /** With the getters called in the simulator's order. */
  readonly inOrder: readonly Scenario[];
  /** The lives of the `inOrder` scenario with the same index, with the getters called often, or seldom. */
  readonly variants: readonly (readonly Scenario[])[];
  /** For a species whose looks change: a long life, with pauses in the getter calls. */
  readonly intermittent: readonly Scenario[];
}

const LONG_LIFE = 1100;
const CROWD_ROUNDS = 50;
/** Enough pauses to tell a random look that has stopped changing from bad luck. */
const PAUSES = 300;
/** Enough that a first colour with odds of 1/2 for 1/3 is all but sure to be caught. */
const NEWBORNS = 1200;

function lapOf(look: Look | undefined): number {
  if (look?.kind === "cycle") return look.every * look.values.length;
  return look?.kind === "oneOf" && look.every < Infinity ? look.every : 0;
}

/** Enemies are rare at first, and one that has been infected is often seen to have changed. */
function shortLife(builder: ScenarioBuilder, moves: number): void {
  const critter = builder.bornAnyhow();
  let front = -1;
  for (let move = 0; move < moves; move++) {
    const converted = front === OTHER && builder.chance.below(2) === 0;
    front = converted ? SAME : builder.chance.below(builder.chance.below(2) === 0 ? 3 : 4);
    builder.move(critter, builder.anyView(front));
  }
}

/** Each pause in the getter calls spans at least one change of look. */
function intermittentLife(target: TestTarget, period: number): Scenario {
  const builder = new ScenarioBuilder(target, "glimpses");
  const watched = Array.from({ length: Math.min(PAUSES, Math.ceil(3000 / period)) }, () => [
    ...Array<boolean>(1 + builder.chance.below(period + 1)).fill(true),
    ...Array<boolean>(period + builder.chance.below(period)).fill(false),
  ]).flat();
  shortLife(builder, watched.length - 1);
  let step = 0;
  return builder.scenario(withGetterCalls(builder.steps, () => (watched[step++] ? GETTERS : [])));
}

export function lookScenarios(target: TestTarget): LookScenarios {
  const { color, text } = target.species;
  const lap = Math.max(lapOf(color), lapOf(text));
  const lives: [string, (builder: ScenarioBuilder) => void][] = [
    ["looks in a crowd", (builder) => crowd(builder, Math.max(CROWD_ROUNDS, 2 * lap + 10))],
    [
      "short lives",
      (builder) => {
        const count =
          color?.kind === "afterInfecting" || text?.kind === "afterInfecting" ? 40 : FEW_CRITTERS;
        for (let life = 0; life < count; life++) shortLife(builder, 12);
      },
    ],
  ];
  const builders = lives.map(([name, write]) => {
    const builder = new ScenarioBuilder(target, name);
    write(builder);
    return builder;
  });
  const variants = builders.map((builder) => {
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
  });

  const long = new ScenarioBuilder(target, "long life");
  shortLife(long, Math.max(LONG_LIFE, 3 * lap));
  const random = [color, text].filter((look) => look?.kind === "oneOf");
  if (random.length > 0) {
    const period = Math.max(...random.map(lapOf));
    for (let life = 0; life < NEWBORNS; life++)
      shortLife(long, life * period < 2400 ? 2 * period : 0);
  }
  const inOrder = [...builders, long].map((one) => one.scenario(inSimulatorOrder(one.steps)));
  const periods = [color, text].flatMap((look) =>
    look && "every" in look && look.every < Infinity ? [look.every] : [],
  );
  return {
    inOrder,
    variants,
    intermittent: [...new Set(periods)].map((period) => intermittentLife(target, period)),
  };
}

/** The scenarios after the first, less those that exploring to this depth has covered. */
export function looksBeyond(looks: LookScenarios, depth: number): Scenario[] {
  const [, ...rest] = looks.inOrder;
  if (depth >= CROWD_ROUNDS) return depth >= LONG_LIFE ? [] : rest.slice(-1);
  return [...rest, ...looks.variants.flat(), ...looks.intermittent];
}
