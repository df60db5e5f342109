import type { SourceLine } from "../../source/file";
import { type Method, MOVE } from "../api/methods";
import type { Coverage } from "../model-check/coverage";
import type { SpeciesPlan } from "../plan/species-plan";
import type { Scenario, Step } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { CritterUnderTest, MethodStop } from "../remote/critter-under-test";
import type { Tracer } from "../tracing/tracer";
import type { Judges } from "./judge";
import type { SourceLookup } from "./method-source";
import { freeOracle, type Oracle } from "./oracle";

/** One student's class. Only `underTest` decides verdicts: the rest explains them. */
export interface StudentClass {
  readonly underTest: CritterUnderTest;
  readonly sourceOf?: SourceLookup;
  readonly tracer?: Tracer;
}

export interface Collected {
  readonly traces: readonly Trace[];
  readonly coverage?: Coverage;
}

/** What the checks know of one species of one submission. It never changes. */
export class CheckContext<Plan extends SpeciesPlan = SpeciesPlan> {
  readonly underTest: CritterUnderTest;
  readonly sourceOf: SourceLookup;
  readonly tracer?: Tracer;
  /** As they were when the traces had been collected. A later stop, in shrinking, costs nothing. */
  readonly stops: ReadonlyMap<Method, MethodStop>;
  readonly traces: readonly Trace[];
  /** The traces in which the getters are called in the simulator's order. */
  readonly inOrder: readonly Trace[];
  readonly coverage?: Coverage;
  /** The moves are wrong however the getters are called. Known once they have been checked. */
  readonly movesAreWrong: boolean = false;

  constructor(
    readonly plan: Plan,
    readonly judges: Judges,
    { underTest, sourceOf = () => undefined, tracer }: StudentClass,
    { traces, coverage }: Collected,
  ) {
    this.underTest = underTest;
    this.sourceOf = sourceOf;
    this.tracer = tracer;
    this.stops = new Map(underTest.stops);
    this.traces = traces;
    this.inOrder = traces.filter(({ scenario }) => scenario.isInSimulatorOrder);
    this.coverage = coverage;
  }

  afterMoves(movesAreWrong: boolean): this {
    return Object.assign(Object.create(CheckContext.prototype) as this, this, { movesAreWrong });
  }

  /** The same class, as if these scenarios had been played with their steps changed. */
  async replayed(
    scenarios: readonly Scenario[],
    change: (steps: readonly Step[]) => Step[],
  ): Promise<this> {
    const traces = await this.underTest.play(
      scenarios.map((one) => one.withSteps(change(one.steps()))),
    );
    const tracesOf = (some: readonly Scenario[]): Trace[] =>
      traces.filter((_, index) => some.includes(scenarios[index]));
    return Object.assign(Object.create(CheckContext.prototype) as this, this, {
      traces,
      inOrder: traces,
      coverage: undefined,
      tracesOf,
    });
  }

  /** The source has no `getMove`, and it shows. Such a critter cannot know that time passes. */
  get lacksGetMove(): boolean {
    return this.movesAreWrong && this.sourceOf(MOVE)?.missing !== undefined;
  }

  oracleOf(method: Method): Oracle {
    return this.judges.get(method)?.oracle(this) ?? freeOracle(method, this.plan.family.methods);
  }

  /** Of those that were played. The others were covered by exploring. */
  tracesOf(scenarios: readonly Scenario[]): Trace[] {
    return scenarios.flatMap(
      (scenario) => this.traces.find((one) => one.scenario === scenario) ?? [],
    );
  }

  /** The method's header. */
  placeOf(method: Method): SourceLine | undefined {
    return this.sourceOf(method)?.at;
  }
}
