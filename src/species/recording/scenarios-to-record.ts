import type { Call } from "../family";
import { CROWD_ROUNDS } from "../plan/look-scenarios";
import { crowd, ScenarioBuilder, type Target } from "../plan/scenario-builder";
import type { Scenario } from "../protocol/scenario";
import { mixedLife, plainCallsOf, repeat, type Write } from "./scenarios";

/* The scenarios that the model itself plays, for what its state graph cannot show. */

const RECORDED_RUN = 1000;
const RECORDED_MIXED_LIFE = 250;

/** The lives that try a model far beyond the states that were explored: each plain call again and again, and mixed calls. */
export function longLivesToRecord(target: Target): Scenario[] {
  const births = target.signature.argumentLists.length;
  const runs = plainCallsOf(target).flatMap((call) =>
    [...new Set([0, births - 1])].map(
      (list): Write =>
        (builder) =>
          repeat(builder, builder.born(list), call, RECORDED_RUN),
    ),
  );
  const mixed: Write = (builder, life) => mixedLife(builder, RECORDED_MIXED_LIFE, life % births);
  return [...runs, ...Array<Write>(Math.max(4, births)).fill(mixed)].map((write, life) => {
    const builder = new ScenarioBuilder(target, `long life ${life}`);
    write(builder, life);
    return builder.scenario();
  });
}

/** The crowds in which a model that shares state is recorded. The first is the longest. */
export function crowdsToRecord(target: Target): Scenario[] {
  const plain = plainCallsOf(target);
  const write = (name: string, steps: (builder: ScenarioBuilder) => void): Scenario => {
    const builder = new ScenarioBuilder(target, name);
    steps(builder);
    return builder.scenario();
  };
  const inTurns =
    (calls: number, critters: number, callOf: (builder: ScenarioBuilder) => Call) =>
    (builder: ScenarioBuilder) => {
      const alive = [builder.born()];
      for (let call = 0; call < calls; call++) {
        if (alive.length < critters && builder.chance.below(2) === 0) alive.push(builder.born());
        repeat(builder, builder.chance.pick(alive), callOf(builder), 1);
      }
    };
  const anyPlain = ({ chance }: ScenarioBuilder): Call => chance.pick(plain);
  return [
    write("crowd", (builder) => crowd(builder, CROWD_ROUNDS)),
    write("many", inTurns(40, 16, anyPlain)),
    ...plain.slice(0, 10).map((call, index) =>
      write(
        `steady ${index}`,
        inTurns(60, 3, () => call),
      ),
    ),
    ...Array.from({ length: 8 }, (_, index) => write(`pair ${index}`, inTurns(10, 2, anyPlain))),
  ];
}
