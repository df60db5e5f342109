import { Stream, type StreamState } from "../../../chance";
import type { Verdict } from "../../../grading/verdict";
import {
  type Aspect,
  BIRTH,
  COLOR,
  GETTERS,
  type Method,
  MOVE,
  type Shown,
} from "../../../species/api/methods";
import { critterIn, methodIn, runSteps, type Scenario } from "../../../species/protocol/scenario";
import type { Answers, Trace } from "../../../species/protocol/trace";
import type { CritterUnderTest, MethodStop } from "../../../species/remote/critter-under-test";
import { judgeCritter } from "../checks/species";
import type { Behavior } from "../engine/simulator";
import type { TestTarget } from "../generation/move-builder";
import type { TestPlan } from "../generation/test-plan";
import { Appearance, usualReading } from "../model/appearance";
import type { Species } from "../model/description";
import { playMatch, type Trial } from "../model/match";
import type { Reading } from "../model/reading";
import { ReferenceBehavior } from "../model/reference-model";
import { compileRules } from "../model/rule-table";
import { traceOfWorld } from "../remote/replay";
import type { Moves } from "./equivalence";

/** A species as the reference behaves, or as a mutant does. */
export interface Implementation extends Moves {
  readonly color?: Reading;
  readonly text?: Reading;
}

/** Where the student decides, any critter that is no copy will do. */
const OWN_MOVES: Moves["rules"] = [
  { when: [{ front: ["OTHER"] }], kind: "cycle", actions: ["INFECT"] },
  { when: [{ back: ["OTHER"] }], kind: "cycle", actions: ["RIGHT", "HOP", "LEFT"] },
  { when: [{ left: ["SAME"], right: ["EMPTY"] }], kind: "cycle", actions: ["RIGHT"] },
  { when: [], kind: "cycle", actions: ["HOP", "INFECT", "LEFT", "HOP", "RIGHT"] },
];

export function referenceOf({ moves, color, text }: Species): Implementation {
  return {
    rules: moves ?? OWN_MOVES,
    color: color && usualReading(color),
    text: text && usualReading(text),
  };
}

class CountedStream extends Stream {
  draws = 0;

  override below(bound: number): number {
    this.draws++;
    return super.below(bound);
  }

  override fraction(): number {
    this.draws++;
    return super.fraction();
  }
}

/** The critters of one scenario or world, with all that they have answered. */
class Population {
  private readonly given: number[] = [];
  private readonly texts: string[] = [];
  private readonly looks: Appearance[][] = [];
  private readonly stream: CountedStream;
  private readonly behavior: ReferenceBehavior;
  private readonly readings: readonly Reading[];

  constructor(
    { rules, patternFault, color, text }: Implementation,
    critters: number,
    state: StreamState,
  ) {
    this.stream = new CountedStream(state);
    this.behavior = new ReferenceBehavior(
      compileRules(rules),
      1,
      critters,
      this.stream,
      patternFault,
    );
    const plain = (value: Shown): Reading => ({ look: { kind: "constant", value } });
    this.readings = [color ?? plain(0x8040c0), text ?? plain("H")];
  }

  /** `argument` is a move's view, or the index of a birth's arguments. */
  call(critter: number, method: Method, argument: number): number {
    let answer = 0;
    if (method === BIRTH) {
      this.behavior.born(critter);
      this.looks[critter] = this.readings.map((one) => new Appearance(one, argument, this.stream));
    } else if (method === MOVE) {
      answer = this.behavior.move(critter, argument);
      for (const look of this.looks[critter]) look.moved(argument, answer);
    } else {
      const shown = this.looks[critter][method - COLOR].shown;
      if (typeof shown === "string" && !this.texts.includes(shown)) this.texts.push(shown);
      answer = typeof shown === "string" ? this.texts.indexOf(shown) : shown;
    }
    this.given.push(answer);
    return answer;
  }

  answers(): Answers {
    const { given, texts, stream } = this;
    return {
      answers: Int32Array.from(given),
      texts,
      faults: new Map(),
      draws: stream.draws,
      seedings: 0,
      clockReads: 0,
    };
  }
}

/** Answers the checks as a student's class would, from a description and with no host. */
export class ModelCritter implements CritterUnderTest {
  readonly stops = new Map<Method, MethodStop>();

  constructor(
    private readonly implementation: Implementation,
    private readonly target: TestTarget,
  ) {}

  play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    return Promise.resolve(scenarios.map((scenario) => this.playOne(scenario)));
  }

  judge(plan: TestPlan): Promise<Map<Aspect, Verdict>> {
    const playWorlds = (trials: readonly Trial[]): Promise<Trace[]> =>
      Promise.resolve(trials.map((trial) => this.playWorld(trial)));
    return judgeCritter(plan, { underTest: this, playWorlds });
  }

  private playOne(scenario: Scenario): Trace {
    const population = new Population(this.implementation, scenario.critters, scenario.stream);
    const views = runSteps(scenario.words, this.target.family.views, (word, argument) =>
      population.call(critterIn(word), methodIn(word), argument),
    );
    return { ...population.answers(), scenario, views };
  }

  /** Plays the world as a host would, and then replays its log for the steps. */
  private playWorld(trial: Trial): Trace {
    const { entrants, each } = trial.match;
    const { argumentLists, stream } = entrants[entrants.length - 1];
    const population = new Population(this.implementation, entrants.length * each, stream);
    const behavior: Behavior = {
      argumentLists,
      born: (slot, argumentList) => void population.call(slot, BIRTH, argumentList),
      move: (slot, view) => population.call(slot, MOVE, view),
      show: (slot) => GETTERS.forEach((getter) => population.call(slot, getter, 0)),
    };
    const { digest } = playMatch(trial.match, [behavior]);
    return traceOfWorld(trial, this.target.signature, { digest, students: [population.answers()] });
  }
}
