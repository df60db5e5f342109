import { failed, type Verdict } from "../../../grading/verdict";
import type { SourceLine } from "../../../source/file";
import { counted } from "../../../wording";
import type { Exploration } from "../exploration/explore";
import type { Specimen, Stopping } from "../hosted/specimen";
import type { Plan } from "../scenarios/plan";
import { BIRTH, MOVE, type Scenario, stepAt, stepsOf } from "../scenarios/scenario";
import { NULL, type Transcript, UNDEFINED, usedChance } from "../scenarios/transcript";
import { faultInWords, methodInWords, stopVerdict } from "./faults";
import { answerInWords, type Judge, type Mismatch } from "./judge";
import type { Override } from "./overrides";
import { pictureOf } from "./picture";
import { type Counterexample, shrink } from "./shrink";
import { tableOf } from "./table";

export interface Diagnosis {
  readonly diagnosis: string;
  readonly words: string;
}

/** One species of one submission while it is being judged: what it answered, and what is charged. */
export class Inquiry {
  /** The questions whose wrong answers have cost marks already. */
  readonly charged = new Set<number>();
  /** Wrong answers that come only from how colour and text were asked for. */
  readonly unsteady: { judge: Judge; mismatches: Mismatch[] }[] = [];
  /** Those of the planned scenarios. Whatever is stopped later, while shrinking, costs nothing. */
  readonly stops: ReadonlyMap<number, Stopping>;

  constructor(
    readonly plan: Plan,
    readonly specimen: Specimen,
    private readonly transcripts: ReadonlyMap<Scenario, Transcript>,
    readonly overrideOf: (ask: number) => Override | undefined,
    readonly exploration?: Exploration,
  ) {
    this.stops = new Map(specimen.stops);
  }

  transcriptOf(scenario: Scenario): Transcript {
    return this.transcripts.get(scenario) as Transcript;
  }

  /** Of those that were played. The others were covered by exploring. */
  transcriptsOf(scenarios: readonly Scenario[]): Transcript[] {
    return scenarios.flatMap((scenario) => this.transcripts.get(scenario) ?? []);
  }

  get all(): Transcript[] {
    return [...this.transcripts.values()];
  }

  placeOf(ask: number): SourceLine | undefined {
    return this.overrideOf(ask)?.at;
  }

  /** The source has no such method, and that has been charged. */
  neverOverrides(ask: number): boolean {
    return this.charged.has(ask) && this.overrideOf(ask)?.missing !== undefined;
  }

  stopVerdict(stop: Stopping): Verdict {
    return stopVerdict(
      this.plan,
      stop,
      this.placeOf(stop.topic) ?? { file: this.plan.species.name },
    );
  }

  /** A failure with its shortest counterexample. `diagnose` is asked only about a wrong value. */
  async failure(
    judge: Judge,
    mismatches: readonly Mismatch[],
    diagnose: (shown: Counterexample) => Diagnosis | undefined = () => undefined,
    inOrder = false,
  ): Promise<Verdict> {
    const { species, edition } = this.plan;
    const shown = await shrink(this.specimen, judge, edition, mismatches, inOrder);
    const { transcript, step } = shown;
    const evidence = {
      counterexample: tableOf(shown, judge, species, edition),
      ...(judge.ask === MOVE && {
        pictures: [pictureOf(transcript.views[step], species, edition)],
      }),
    };
    const fault = transcript.faults.get(step);
    if (fault) {
      const { message, diagnosis } = faultInWords(this.plan, judge.ask, fault);
      return failed(message, {
        diagnosis,
        at: fault.at ?? this.placeOf(judge.ask),
        ...evidence,
      });
    }

    const steps = stepsOf(transcript.scenario, step + 1);
    const { critter } = stepAt(transcript.scenario, step);
    const moves = steps.filter((one) => one.critter === critter && one.ask === MOVE).length;
    const age = moves === 0 ? "before any move" : `after ${counted(moves, "move")}`;
    const when = judge.ask === MOVE ? `on move ${counted(moves)}` : age;
    const wrong =
      `${methodInWords(species.name, judge.ask)} returned ${answerInWords(transcript, step)} ${when}; ` +
      `it should return ${judge.expected(transcript).get(step)}.`;
    const nothing = [NULL, UNDEFINED].includes(transcript.answers[step]);
    // Before a random move, other critters may only be there to use up draws until an unlucky one.
    const unlucky = judge.ask === MOVE && usedChance(transcript);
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
