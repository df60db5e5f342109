import { passed, type Verdict } from "../../grading/verdict";
import { memoized, weaklyMemoized } from "../../memoized";
import { bitsRead } from "../../verification/state-graph";
import { counted } from "../../wording";
import {
  BIRTH,
  type Getter,
  GETTERS,
  isAction,
  isGetter,
  type Method,
  MOVE,
  type Shown,
} from "../api/methods";
import type { CheckContext } from "../checks/context";
import { explainBias } from "../checks/feedback/bias";
import { getterEffectVerdict } from "../checks/feedback/getter-effects";
import type { Judge } from "../checks/judge";
import { type Observation, observed } from "../checks/observation";
import { firstMismatches, type Oracle, remembering } from "../checks/oracle";
import type { Diagnosis } from "../family";
import type { Requirements } from "../model-check/model-check";
import type { Alternative, LookProperty, Property } from "../model-check/property";
import type { Target } from "../plan/scenario-builder";
import { inSimulatorOrder } from "../protocol/scenario";
import type { CritterGraph } from "../protocol/state-graph";
import type { Trace } from "../protocol/trace";
import { diagnoseModel } from "./diagnosis";
import { countDraws } from "./draws";
import { follow, type Following } from "./follow";
import { creditOf, explainingLook, type Judged, judgedCalls } from "./judged-calls";
import type { RecordedModel } from "./model";
import { modelOracle } from "./model-oracle";
import { ModelScenarios } from "./scenarios";
import { ModelSpecification } from "./specification";
import type { Traits } from "./traits";

/** A student's states are often a few times the model's. Beyond this, they are taken not to close. */
const WORK_A_BRANCH = 4;
const MOST_WORK = 12_000;
/** Enough of a life to tell whether its getters do its drawing. */
const SHORT_LIFE = 3000;

let tracesNumbered = 0;
const numberOf = weaklyMemoized<Trace, number>(() => tracesNumbered++);

const WITH_OTHERS: Diagnosis = {
  diagnosis: "not-shared",
  words: "It goes wrong only when there are others of its kind. Check what they share.",
};

/** The judges, requirements and scenarios for the methods of one species that are held to its model. */
export class ModelChecks {
  readonly scenarios: ModelScenarios;
  readonly judges: ReadonlyMap<Method, Judge>;
  private readonly following: Following;
  private readonly expectedIn = weaklyMemoized((trace: Trace) => follow(this.following, trace));
  /** By method and traces, which many students have in common. */
  private readonly counted = new Map<string, Verdict | number>();
  private readonly drawsOf = memoized((method: Method) => this.scenarios.draws(method));

  /** With `mayAvoidRepeats`, a choice that is held may also be one that never comes twice running. */
  constructor(
    private readonly target: Target,
    private readonly model: RecordedModel,
    private readonly traits: Traits,
    private readonly judged: readonly Method[],
    private readonly mayAvoidRepeats: boolean,
  ) {
    this.following = { model, family: target.family, judged };
    this.scenarios = new ModelScenarios(target, model, traits);
    this.judges = new Map(judged.map((method) => [method, this.judgeOf(method)]));
  }

  get requirements(): Requirements {
    const branches = this.model.nodes.flat().length;
    return {
      isFree: false,
      hasRandomActions: this.randomActions.length > 0,
      hasRandomLooks: GETTERS.some((getter) => this.judges.get(getter)?.odds),
      sharesState: this.model.recording.crowds !== undefined,
      work: Math.min(MOST_WORK, WORK_A_BRANCH * branches),
      actionsOf: (graph) => this.propertyOf(graph, MOVE),
      lookOf: (graph, getter) => this.lookOf(graph, getter),
    };
  }

  /** What is expected in a trace then holds on to the beliefs that the model has let go. */
  readonly areTracesCostly = (): boolean => this.model.hasForgotten;

  oracleOf(method: Method): Oracle {
    return modelOracle(this.following, method, this.expectedIn);
  }

  /** The `fairness` check. */
  async observeOdds(context: CheckContext, wrong: readonly Method[]): Promise<Observation> {
    const { fair, bias } = context.coverage ?? {};
    const summary = "Its odds were worked out, and are right whatever has gone before.";
    if (fair)
      return {
        symptoms: [],
        otherwise: { ...passed(), evidence: { strength: "calculated", summary } },
      };
    let cases = 0;
    for (const method of this.randomActions) {
      // A choice that is held for the wrong time also has the wrong odds, and that is one fault.
      const isEntangled =
        this.traits.changing.has(method) || context.stops.has(method) || context.lacksGetMove;
      if (wrong.includes(method) && isEntangled) return observed("odds-unknown", method);
      const sampled = wrong.includes(method)
        ? 0
        : this.count(method, context.tracesOf(this.drawsOf(method)));
      if (
        bias?.rule === method &&
        (typeof sampled === "number" || sampled.diagnosis === "biased")
      ) {
        const names = this.target.family.methods[method].answers ?? [];
        return observed("unfair", method, () => explainBias(context, method, bias, names));
      }
      if (wrong.includes(method)) return observed("odds-unknown", method);
      if (typeof sampled !== "number")
        return this.unfair(context, method, { ...sampled, at: context.placeOf(method) });
      cases += sampled;
    }
    const counts = `Its odds could not be worked out for every case, so ${counted(cases, "draw")} were counted.`;
    return {
      symptoms: [],
      otherwise: { ...passed(), evidence: { strength: "sampled", cases, summary: counts } },
    };
  }

  private get randomActions(): Method[] {
    return this.judged.filter((method) => isAction(method) && this.traits.random.has(method));
  }

  private count(method: Method, traces: readonly Trace[]): Verdict | number {
    const key = `${method} ${traces.map(numberOf).join()}`;
    const outcome =
      this.counted.get(key) ??
      countDraws(this.target, method, traces, this.expectedIn, {
        mayAvoidRepeats: this.avoidsRepeats(method),
        changes: this.traits.changing.has(method),
      });
    this.counted.set(key, outcome);
    return outcome;
  }

  private avoidsRepeats(method: Method): boolean {
    return this.mayAvoidRepeats && this.traits.holdingChoices.has(method);
  }

  /** A critter that never varies its choice may do so fairly once its getters are called. */
  private async unfair(
    context: CheckContext,
    method: Method,
    verdict: Verdict,
  ): Promise<Observation> {
    const [life] = this.drawsOf(method);
    const steps = life.steps(SHORT_LIFE);
    const [without, withGetters] = /one-sided|chosen-once/.test(verdict.diagnosis ?? "")
      ? await context.underTest.play(
          [steps, inSimulatorOrder(steps)].map((some) => life.withSteps(some)),
        )
      : [];
    const isFair = (trace: Trace): boolean => typeof this.count(method, [trace]) === "number";
    if (!without || isFair(without) || !isFair(withGetters))
      return observed("unfair", method, () => verdict);
    const seen = `Your ${this.target.species.name} makes the same choice every time, unless its getters are called between moves.`;
    return observed("unfair-without-getter-calls", method, () => ({
      ...verdict,
      ...getterEffectVerdict(seen, verdict.at),
    }));
  }

  /** For a species that shares state. */
  private isWrongOnlyWithOthers(method: Method, traces: readonly Trace[]): boolean {
    const wrong = this.model.recording.crowds ? firstMismatches(this.oracleOf(method), traces) : [];
    return wrong.length > 0 && wrong.every(({ trace }) => trace.scenario.critters > 1);
  }

  private judgeOf(method: Method): Judge {
    const { target, following, traits } = this;
    const oracles = [false, true].map((lacks) =>
      remembering(modelOracle(following, method, this.expectedIn, lacks)),
    );
    const callsIn = weaklyMemoized((traces: readonly Trace[]) =>
      ([] as Judged[]).concat(
        ...traces.map((one) => judgedCalls(target, method, one, this.expectedIn(one))),
      ),
    );
    const failure = (traces: readonly Trace[]): Verdict | undefined => {
      const counted = this.count(method, traces);
      return typeof counted === "number" ? undefined : counted;
    };
    return {
      changes: traits.changing.has(method),
      usesArguments: traits.usingArguments.has(method),
      oracle: ({ lacksGetMove }) => oracles[Number(lacksGetMove && isGetter(method))],
      diagnose: (_, shown, traces) => {
        if (this.isWrongOnlyWithOthers(method, traces)) return WITH_OTHERS;
        const births = shown.trace.scenario.steps(shown.step).filter((one) => one.method === BIRTH);
        // The general diagnosis of state that is shared by mistake fits better.
        if (births.length > 1 && !this.model.recording.crowds && shown.trace.draws === 0)
          return undefined;
        return diagnoseModel(target, following, method, traces, callsIn(traces));
      },
      credit: (traces) => creditOf(callsIn(traces)),
      sameFaultAs: ({ traces, inOrder }) => {
        if (!this.isWrongOnlyWithOthers(method, traces))
          return explainingLook(following, method, callsIn(inOrder));
        // What the critters fail to share can show in several methods.
        const first = this.judged.find((one) => this.isWrongOnlyWithOthers(one, traces));
        return first === method ? undefined : first;
      },
      odds: traits.random.has(method)
        ? {
            scenariosBeyond: () => this.drawsOf(method),
            uneven: (context) => failure(context.tracesOf(this.drawsOf(method))),
            missedChanges: (context) => {
              const seen = failure(
                context.tracesOf(context.plan.looks.intermittent).slice(0, 1),
              )?.message?.split("\n")[0];
              return seen
                ? getterEffectVerdict(
                    `${seen} That was in a life with few getter calls.`,
                    context.placeOf(method),
                  )
                : undefined;
            },
          }
        : undefined,
    };
  }

  private lookOf(graph: CritterGraph, getter: Getter): LookProperty | ((shown: Shown) => boolean) {
    if (!this.judged.includes(getter)) return () => true;
    const values = this.model.valuesOf(getter);
    if (values.length === 1 && this.model.isComplete) return (shown) => shown === values[0];
    return { ...this.propertyOf(graph, getter, values), values };
  }

  /** For `MOVE`, it covers all the action methods. */
  private propertyOf(graph: CritterGraph, method: Method, values: readonly Shown[] = []): Property {
    const { model, following, target } = this;
    const views = target.family.views.specificationFor(bitsRead(graph) | model.bitsRead, false);
    const look = isGetter(method) ? { getter: method, values } : undefined;
    const isRandom = look ? this.traits.random.has(method) : this.randomActions.length > 0;
    const alternative = (unrepeated?: Method): Alternative => {
      const answers = new ModelSpecification(following, views, look, unrepeated);
      return { answers, odds: isRandom ? answers : undefined };
    };
    return {
      alternatives: this.avoidsRepeats(method)
        ? [alternative(), alternative(method)]
        : [alternative()],
      topCount: views.topCount,
      knownDepth: model.recording.depth,
    };
  }
}
