import { failed, type Verdict } from "../../../grading/verdict";
import type { SourceLine } from "../../../source/file";
import { counted } from "../../../wording";
import type { Exploration } from "../model-check/model-check";
import type { CritterUnderTest, MethodStop } from "../remote/critter-under-test";
import type { TestPlan } from "../generation/test-plan";
import { BIRTH, MOVE, type Scenario, stepAt, stepsOf } from "../protocol/scenario";
import { NULL, type Trace, UNDEFINED, usedChance } from "../protocol/trace";
import { faultInWords, methodInWords, stopVerdict } from "./feedback/faults";
import { answerInWords, type Oracle, type Mismatch } from "./oracle";
import type { MethodSource } from "./feedback/method-source";
import { pictureOf } from "./feedback/picture";
import { type Counterexample, shrink } from "./shrink";
import { tableOf } from "./feedback/table";

export interface Diagnosis {
  readonly diagnosis: string;
  readonly words: string;
}

/** One species of one submission while it is being judged: what it answered, and what is charged. */
export class Inquiry {
  /** The questions whose wrong answers have cost marks already. */
  readonly charged = new Set<number>();
  /** Wrong answers that come only from how colour and text were asked for. */
  readonly unsteady: { judge: Oracle; mismatches: Mismatch[] }[] = [];
  /** Those of the planned scenarios. Whatever is stopped later, while shrinking, costs nothing. */
  readonly stops: ReadonlyMap<number, MethodStop>;

  constructor(
    readonly plan: TestPlan,
    readonly underTest: CritterUnderTest,
    private readonly traces: ReadonlyMap<Scenario, Trace>,
    readonly methodSourceOf: (ask: number) => MethodSource | undefined,
    readonly exploration?: Exploration,
  ) {
    this.stops = new Map(underTest.stops);
  }

  traceOf(scenario: Scenario): Trace {
    return this.traces.get(scenario) as Trace;
  }

  /** Of those that were played. The others were covered by exploring. */
  tracesOf(scenarios: readonly Scenario[]): Trace[] {
    return scenarios.flatMap((scenario) => this.traces.get(scenario) ?? []);
  }

  get all(): Trace[] {
    return [...this.traces.values()];
  }

  placeOf(ask: number): SourceLine | undefined {
    return this.methodSourceOf(ask)?.at;
  }

  /** The source has no such method, and that has been charged. */
  neverOverrides(ask: number): boolean {
    return this.charged.has(ask) && this.methodSourceOf(ask)?.missing !== undefined;
  }

  stopVerdict(stop: MethodStop): Verdict {
    return stopVerdict(
      this.plan,
      stop,
      this.placeOf(stop.method) ?? { file: this.plan.species.name },
    );
  }

  /** A failure with its shortest counterexample. `diagnose` is asked only about a wrong value. */
  async failure(
    judge: Oracle,
    mismatches: readonly Mismatch[],
    diagnose: (shown: Counterexample) => Diagnosis | undefined = () => undefined,
    inOrder = false,
  ): Promise<Verdict> {
    const { species, edition } = this.plan;
    const shown = await shrink(this.underTest, judge, edition, mismatches, inOrder);
    const { trace, step } = shown;
    const evidence = {
      counterexample: tableOf(shown, judge, species, edition),
      ...(judge.ask === MOVE && {
        pictures: [pictureOf(trace.views[step], species, edition)],
      }),
    };
    const fault = trace.faults.get(step);
    if (fault) {
      const { message, diagnosis } = faultInWords(this.plan, judge.ask, fault);
      return failed(message, {
        diagnosis,
        at: fault.at ?? this.placeOf(judge.ask),
        ...evidence,
      });
    }

    const steps = stepsOf(trace.scenario, step + 1);
    const { critter } = stepAt(trace.scenario, step);
    const moves = steps.filter((one) => one.critter === critter && one.ask === MOVE).length;
    const age = moves === 0 ? "before any move" : `after ${counted(moves, "move")}`;
    const when = judge.ask === MOVE ? `on move ${counted(moves)}` : age;
    const wrong =
      `${methodInWords(species.name, judge.ask)} returned ${answerInWords(trace, step)} ${when}; ` +
      `it should return ${judge.expected(trace).get(step)}.`;
    const nothing = [NULL, UNDEFINED].includes(trace.answers[step]);
    // Before a random move, other critters may only be there to use up draws until an unlucky one.
    const unlucky = judge.ask === MOVE && usedChance(trace);
    const several = steps.filter(({ ask }) => ask === BIRTH).length > 1 && !unlucky;
    const found = nothing
      ? {
          diagnosis: "returns-null",
          words:
            "Every way through the method must return a real value, and a field has none until it is set.",
        }
      : (diagnose(shown) ?? (several ? SHARED_STATE : undefined));
    return failed(found ? `${wrong}\n${found.words}` : wrong, {
      ...(found && { diagnosis: found.diagnosis }),
      at: this.placeOf(judge.ask),
      ...evidence,
    });
  }
}

const SHARED_STATE: Diagnosis = {
  diagnosis: "shared-state",
  words:
    "One critter changes another. Each needs state of its own: look for a variable that is " +
    "static, or outside the class.",
};
