import type { Getter } from "../../../species/api/methods";
import {
  CROWD_ROUNDS,
  intermittentLife,
  LONG_LIFE,
  type LookScenarios,
  lookScenariosOf,
} from "../../../species/plan/look-scenarios";
import { crowd } from "../../../species/plan/scenario-builder";
import { inSimulatorOrder, type Scenario } from "../../../species/protocol/scenario";
import { OTHER, SAME } from "../engine/view";
import { lookOf } from "../model/description";
import { lapOf } from "../model/reading";
import { MoveBuilder, type TestTarget } from "./move-builder";
import { FEW_CRITTERS } from "./move-scenarios";

/** Enough that a first colour with odds of 1/2 for 1/3 is all but sure to be caught. */
const NEWBORNS = 1200;

/** Odds of 2/5 for 1/3 then escape less than once in ten thousand times. */
const DRAWS = 9000;
const MOST_DRAWN_MOVES = 30_000;

/** Enemies are rare at first, and one that has been infected is often seen to have changed. */
function shortLife(builder: MoveBuilder, moves: number): void {
  const critter = builder.bornAnyhow();
  let front = -1;
  for (let move = 0; move < moves; move++) {
    const converted = front === OTHER && builder.chance.below(2) === 0;
    front = converted ? SAME : builder.chance.below(builder.chance.below(2) === 0 ? 3 : 4);
    builder.move(critter, builder.anyView(front));
  }
}

export function lookScenarios(target: TestTarget): LookScenarios {
  const { color, text } = target.species;
  const lap = Math.max(lapOf(color), lapOf(text));
  const lives: [string, (builder: MoveBuilder) => void][] = [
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
    const builder = new MoveBuilder(target, name);
    write(builder);
    return builder;
  });
  const long = new MoveBuilder(target, "long life");
  shortLife(long, Math.max(LONG_LIFE, 3 * lap));
  const random = [color, text].filter((look) => look?.kind === "oneOf");
  if (random.length > 0) {
    const period = Math.max(...random.map(lapOf));
    for (let life = 0; life < NEWBORNS; life++)
      shortLife(long, life * period < 2400 ? 2 * period : 0);
  }
  const periods = [color, text].flatMap((look) =>
    look && "every" in look && look.every < Infinity ? [look.every] : [],
  );
  const intermittent = [...new Set(periods)].map((period) => {
    const builder = new MoveBuilder(target, "glimpses");
    return intermittentLife(builder, period, (moves) => shortLife(builder, moves));
  });
  return lookScenariosOf(builders, long, intermittent);
}

/** Many more choices of a random look, for a critter whose odds could not be worked out. */
export function lookDraws(target: TestTarget, getter: Getter): Scenario {
  const builder = new MoveBuilder(target, `draws ${getter}`);
  const period = lapOf(lookOf(target.species, getter));
  shortLife(builder, Math.min(MOST_DRAWN_MOVES, DRAWS * period));
  for (let life = 0; life < DRAWS / 2; life++) builder.born();
  return builder.scenario(inSimulatorOrder(builder.steps));
}
