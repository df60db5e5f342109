import type { SourceLine } from "../../../../source/file";
import type { TestPlan } from "../../generation/test-plan";
import type { Coverage } from "../../model-check/coverage";
import { type Method, MOVE, type Scenario } from "../../protocol/scenario";
import type { Trace } from "../../protocol/trace";
import type { CritterUnderTest, MethodStop } from "../../remote/critter-under-test";
import type { SourceLookup } from "./method-source";
import type { Collected } from "./traces";

/** What the checks know of one species of one submission. It never changes. */
export class CheckContext {
  /** As they were when the traces had been collected. A later stop, in shrinking, costs nothing. */
  readonly stops: ReadonlyMap<Method, MethodStop>;
  readonly traces: readonly Trace[];
  readonly coverage?: Coverage;
  /** The moves are wrong however the getters are called. Known once they have been checked. */
  readonly movesAreWrong: boolean = false;

  constructor(
    readonly plan: TestPlan,
    readonly underTest: CritterUnderTest,
    { traces, coverage }: Collected,
    readonly sourceOf: SourceLookup,
  ) {
    this.stops = new Map(underTest.stops);
    this.traces = traces;
    this.coverage = coverage;
  }

  afterMoves(movesAreWrong: boolean): CheckContext {
    return Object.assign(Object.create(CheckContext.prototype) as CheckContext, this, {
      movesAreWrong,
    });
  }

  /** The source has no `getMove`, and it shows. Such a critter cannot know that time passes. */
  get lacksGetMove(): boolean {
    return this.movesAreWrong && this.sourceOf(MOVE)?.missing !== undefined;
  }

  /** Of those that were played. The others were covered by exploring. */
  tracesOf(scenarios: readonly Scenario[]): Trace[] {
    return scenarios.flatMap(
      (scenario) => this.traces.find((one) => one.scenario === scenario) ?? [],
    );
  }

  placeOf(method: Method): SourceLine | undefined {
    return this.sourceOf(method)?.at;
  }
}
