import { isGetter, type Method } from "../api/methods";
import { actionMethodsOf, type Call } from "../family";
import {
  CROWD_ROUNDS,
  intermittentLife,
  LONG_LIFE,
  type LookScenarios,
  lookScenariosOf,
} from "../plan/look-scenarios";
import { crowd, ScenarioBuilder, type Target } from "../plan/scenario-builder";
import { type ActionScenarios, beyondOf } from "../plan/species-plan";
import { inSimulatorOrder, type Scenario, stepsIn } from "../protocol/scenario";
import { inputOf } from "../protocol/state-graph";
import type { RecordedModel } from "./model";
import type { Example } from "./recording";
import type { Traits } from "./traits";

/* The scenarios for a species that has a model. docs/models.md gives the depth that they reach. */

const LONG_RUN = 2400;
const STEADY_RUN = 40;
/** Each life of a species that shares state needs a scenario of its own, and those are slow. */
const MOST_LIVES_APART = 16;
const DRAW_STEPS = 24_000;
const PAUSE_LENGTHS = [3, 8];
const MOST_PAIRS = 24;
const LONGEST_PATH = 8;
const CALLS_AFTER_CHANGE = 4;

export type Write = (builder: ScenarioBuilder, life: number) => void;

export function plainCallsOf({ family }: Pick<Target, "family">): Call[] {
  return actionMethodsOf(family).flatMap((method) =>
    family.views.plainSurroundings(method).map((view) => ({ method, view })),
  );
}

export function repeat(
  builder: ScenarioBuilder,
  critter: number,
  { method, view }: Call,
  times: number,
): void {
  for (let time = 0; time < times; time++) builder.call(critter, method, view);
}

export function mixedLife(builder: ScenarioBuilder, calls: number, argumentList?: number): void {
  const critter = builder.born(
    argumentList,
    builder.target.family.views.anyOwnState(builder.chance),
  );
  for (let call = 0; call < calls; call++) builder.callAnyhow(critter);
}

export class ModelScenarios {
  private readonly plain: readonly Call[];
  private readonly births: number;

  constructor(
    private readonly target: Target,
    private readonly model: RecordedModel,
    private readonly traits: Traits,
  ) {
    this.plain = plainCallsOf(target);
    this.births = target.signature.argumentLists.length;
  }

  actions(): ActionScenarios {
    const played = (builders: readonly ScenarioBuilder[]): Scenario[] =>
      builders.map((one) => one.scenario());
    const changing = this.callsThatChange();
    return {
      opening: played([
        ...this.steadyLives("first steps", 2),
        ...this.mixedLives("short lives", 12),
        ...this.crowds(150),
      ]),
      beyond: beyondOf([
        [STEADY_RUN, () => played(this.steadyLives("steady lives", STEADY_RUN))],
        [60, () => played([...this.mixedLives("mixed lives", 60), ...this.stretchedLives()])],
        [LONG_RUN, () => played(this.examples("recorded life", this.model.recording.lives))],
        [
          LONG_RUN,
          () => played(this.lives("long life", 1, (builder) => mixedLife(builder, LONG_RUN / 2))),
        ],
        [
          LONG_RUN,
          () =>
            played(
              this.lives("long runs", changing.length, (builder, life) =>
                repeat(builder, builder.born(), changing[life], LONG_RUN),
              ),
            ),
        ],
      ]),
    };
  }

  looks(): LookScenarios {
    const [long] = this.lives("long looks", 1, (builder) => mixedLife(builder, LONG_LIFE));
    const changes = [...this.traits.changing].some(isGetter);
    const intermittent = (changes ? PAUSE_LENGTHS : []).map((pause) => {
      const builder = new ScenarioBuilder(this.target, `glimpses ${pause}`);
      return intermittentLife(builder, pause, (calls) => mixedLife(builder, calls));
    });
    const short = [
      ...this.crowds(CROWD_ROUNDS),
      ...this.mixedLives("short looks", 24),
      ...(changes ? this.steadyLives("steady looks", STEADY_RUN) : []),
    ];
    return lookScenariosOf(short, long, intermittent, [
      ...this.examples("recorded looks", this.model.recording.lives),
      ...this.pairs(),
    ]);
  }

  /** One long life and many short ones, made mostly of the calls that lead to this method's draws. */
  draws(method: Method): Scenario[] {
    const random = this.plain.filter((call) => this.anyTransitions(call, (count) => count > 1));
    const useful = [...random, ...random, ...this.callsThatChange()];
    const steps = isGetter(method) ? DRAW_STEPS / 3 : DRAW_STEPS;
    const life =
      (calls: number): Write =>
      (builder) => {
        const critter = builder.bornAnyhow();
        for (let call = 0; call < calls; call++) {
          const usual = useful.length > 0 && builder.chance.below(8) > 0;
          if (usual) repeat(builder, critter, builder.chance.pick(useful), 1);
          else builder.callAnyhow(critter);
        }
      };
    const builders = [
      ...this.lives("long draws", 1, life(steps)),
      ...this.lives("first draws", steps / 8, life(isGetter(method) ? 1 : 2)),
      ...this.lives("early draws", steps / 120, life(40)),
    ];
    return builders.map((one) =>
      one.scenario(isGetter(method) ? inSimulatorOrder(one.steps) : one.steps),
    );
  }

  private anyTransitions(
    { method, view }: Call,
    test: (count: number, leaves: boolean) => boolean,
  ): boolean {
    return this.model.nodes.some((_, state) => {
      const { transitions = [] } =
        (state > 0 && this.model.branchOf(state, inputOf(method, view))) || {};
      return test(
        transitions.length,
        transitions.some(({ next }) => next !== state),
      );
    });
  }

  private callsThatChange(): Call[] {
    return this.plain
      .filter((call) => this.anyTransitions(call, (_, leaves) => leaves))
      .slice(0, 4);
  }

  private lives(name: string, count: number, write: Write): ScenarioBuilder[] {
    const apart = this.model.recording.crowds !== undefined;
    const builders: ScenarioBuilder[] = [];
    for (let life = 0; life < (apart ? Math.min(count, MOST_LIVES_APART) : count); life++) {
      if (apart || life === 0) builders.push(new ScenarioBuilder(this.target, `${name} ${life}`));
      write(builders[builders.length - 1], life);
    }
    return builders;
  }

  /** The same call again and again, for the first and last lists of arguments. */
  private steadyLives(name: string, calls: number): ScenarioBuilder[] {
    const { plain, births } = this;
    return this.lives(name, plain.length * Math.min(2, births), (builder, life) =>
      repeat(
        builder,
        builder.born(life < plain.length ? births - 1 : 0),
        plain[life % plain.length],
        calls,
      ),
    );
  }

  private mixedLives(name: string, calls: number): ScenarioBuilder[] {
    const count = Math.max(16, 2 * this.births);
    return this.lives(name, count, (builder, life) =>
      mixedLife(builder, calls, life % this.births),
    );
  }

  /** Stretches in which the same call is repeated, as it is in a world. */
  private stretchedLives(): ScenarioBuilder[] {
    return this.lives("stretches", 40, (builder, life) => {
      const critter = builder.born(life % this.births);
      for (let stretch = 0; stretch < 8; stretch++)
        repeat(builder, critter, builder.chance.pick(this.plain), 1 + builder.chance.below(7));
    });
  }

  /** Only the recorded crowds can be judged where the critters share state. */
  private crowds(rounds: number): ScenarioBuilder[] {
    const { crowds } = this.model.recording;
    if (crowds === undefined) return this.lives("crowd", 1, (builder) => crowd(builder, rounds));
    return this.examples("crowd", crowds);
  }

  /**
   * One critter is led to a change of state, and then an older one acts. A crowd seldom makes the
   * calls that some changes need, such as a meal and then sleep, so it misses a static that they set.
   */
  private pairs(): ScenarioBuilder[] {
    const paths = this.model.recording.crowds ? [] : this.pathsToChanges();
    if (paths.length === 0) return [];
    const builder = new ScenarioBuilder(this.target, "pairs");
    for (const path of paths) {
      const [older, younger] = [builder.born(0), builder.born(0)];
      for (const call of path) repeat(builder, younger, call, 1);
      for (let call = 0; call < CALLS_AFTER_CHANGE; call++) builder.callAnyhow(older);
    }
    return [builder];
  }

  /** For each method and look, the fewest plain calls that end with that method changing the state to that look. */
  private pathsToChanges(): Call[][] {
    const { nodes, recording } = this.model;
    const toState = new Map<number, Call[]>([[nodes[0][0].transitions[0].next, []]]);
    const toChange = new Map<string, Call[]>();
    for (const [state, path] of toState) {
      if (path.length === LONGEST_PATH || toChange.size >= MOST_PAIRS) break;
      for (const call of this.plain) {
        const branch = this.model.branchOf(state, inputOf(call.method, call.view));
        for (const { next } of branch?.transitions ?? []) {
          const change = JSON.stringify([call.method, recording.looks[next]]);
          if (next !== state && !toChange.has(change)) toChange.set(change, [...path, call]);
          if (!toState.has(next)) toState.set(next, [...path, call]);
        }
      }
    }
    return [...toChange.values()];
  }

  private examples(name: string, examples: readonly Example[] = []): ScenarioBuilder[] {
    return examples.map(({ words }, index) => {
      const builder = new ScenarioBuilder(this.target, `${name} ${index}`);
      builder.steps.push(...stepsIn(words));
      return builder;
    });
  }
}
