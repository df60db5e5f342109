import { Stream, type StreamState } from "../../../chance";
import type { Reading } from "../checks/look-oracle";
import type { EditionName } from "../engine/edition";
import { INFECT, OTHER, SAME } from "../engine/view";
import type { Behavior } from "../engine/simulator";
import type { CritterUnderTest, MethodStop, Trial } from "../remote/critter-under-test";
import { Course, scriptedPart } from "../engine/own-state";
import {
  BIRTH,
  birthDetail,
  COLOR,
  CRITTER_SHIFT,
  flagOf,
  MOVE,
  type Scenario,
  scenarioOf,
  type Step,
  TEXT,
} from "../protocol/scenario";
import { type Answers, type Trace, traceOf } from "../protocol/trace";
import type { Species, Shown } from "../model/description";
import { ReferenceBehavior } from "../model/reference-model";
import { entrantSeed, playMatch } from "../model/match";
import { compileRules } from "../model/rule-table";
import type { Moves } from "./equivalence";

/** A way to write a species, right or wrong. */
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
    color: color && { look: color },
    text: text && { look: text },
  };
}

/** One critter's colour or text. It shares no code with the judge, or it would prove nothing. */
class Appearance {
  private moves: number;
  private infected = false;
  private attacked = false;
  private drawn = -1;
  private drawnIn = -1;

  constructor(
    private readonly reading: Reading,
    private readonly flag: boolean,
    private readonly stream: Stream,
  ) {
    this.moves = reading.offset ?? 0;
    this.draw();
  }

  moved(view: number, action: number): void {
    const { look, deaf } = this.reading;
    const front = view & 3;
    const waits = look.kind === "afterInfecting" && look.changes === "onSight";
    this.infected ||= waits
      ? this.attacked && front === SAME
      : action === INFECT && front === OTHER;
    this.attacked = action === INFECT;
    if (action !== deaf) this.moves++;
    this.draw();
  }

  shown(): Shown {
    const { look, sticks } = this.reading;
    if (look.kind === "constant") return look.value;
    if (look.kind === "flag") return this.flag ? look.ifTrue : look.ifFalse;
    if (look.kind === "afterInfecting") return this.infected ? look.then : look.first;
    if (look.kind === "oneOf") return look.values[this.drawn];
    const [period, { length }] = [this.period(look.every), look.values];
    return look.values[sticks && period >= length ? length - 1 : period % length];
  }

  private period(every: number): number {
    return Math.floor(Math.max(0, this.moves) / every);
  }

  private draw(): void {
    const { look } = this.reading;
    if (look.kind !== "oneOf" || this.period(look.every) === this.drawnIn) return;
    const { length } = look.values;
    const fresh = look.repeats === "forbidden" && this.drawn >= 0;
    this.drawn = fresh
      ? (this.drawn + 1 + this.stream.below(length - 1)) % length
      : this.stream.below(length);
    this.drawnIn = this.period(look.every);
  }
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

/** A version's critters in one scenario or world, with all that they have answered. */
class Troupe {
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
      false,
      critters,
      this.stream,
      patternFault,
    );
    const plain = (value: Shown): Reading => ({ look: { kind: "constant", value } });
    this.readings = [color ?? plain(0x8040c0), text ?? plain("H")];
  }

  /** A move's `detail` is the whole view. */
  ask(critter: number, ask: number, detail: number): number {
    let answer = 0;
    if (ask === BIRTH) {
      this.behavior.born(critter);
      this.looks[critter] = this.readings.map(
        (one) => new Appearance(one, flagOf(detail), this.stream),
      );
    } else if (ask === MOVE) {
      answer = this.behavior.move(critter, detail);
      for (const look of this.looks[critter]) look.moved(detail, answer);
    } else {
      const shown = this.looks[critter][ask - COLOR].shown();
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
    };
  }
}

/** Answers the checks as a student's class would, from a description and with no host. */
export class ModelCritter implements CritterUnderTest {
  readonly stops = new Map<number, MethodStop>();

  constructor(
    private readonly version: Implementation,
    private readonly edition: EditionName,
  ) {}

  play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    return Promise.resolve(scenarios.map((scenario) => this.playOne(scenario)));
  }

  live(trials: readonly Trial[]): Promise<Trace[]> {
    return Promise.resolve(trials.map((trial) => this.liveOne(trial)));
  }

  private playOne(scenario: Scenario): Trace {
    const { words, critters, stream } = scenario;
    const troupe = new Troupe(this.version, critters, stream);
    const course = new Course(critters, this.edition);
    for (let at = 0; at < words.length; at += 2) {
      const critter = words[at] >> CRITTER_SHIFT;
      const ask = words[at] & 3;
      if (ask === BIRTH) course.born(critter, words[at + 1]);
      const detail = ask === MOVE ? course.viewOf(critter, words[at + 1]) : words[at + 1];
      const answer = troupe.ask(critter, ask, detail);
      if (ask === MOVE) course.moved(critter, detail, answer);
    }
    return traceOf(scenario, troupe.answers(), this.edition);
  }

  private liveOne({ seed, match }: Trial): Trace {
    const { entrants, each } = match;
    const { takesBoolean, stream } = entrants[entrants.length - 1];
    const troupe = new Troupe(this.version, entrants.length * each, stream);
    const steps: Step[] = [];
    const ask = (critter: number, question: number, detail = 0, whole = detail): number => {
      steps.push({ critter, ask: question, detail });
      return troupe.ask(critter, question, whole);
    };
    const counts = this.edition === "infect-count";
    const behavior: Behavior = {
      takesBoolean,
      born: (slot, flag, heading, count) =>
        void ask(slot, BIRTH, birthDetail(flag, heading, counts ? count : 0)),
      move: (slot, view) => ask(slot, MOVE, scriptedPart(view, this.edition), view),
      show: (slot) => [COLOR, TEXT].forEach((question) => ask(slot, question)),
    };
    playMatch(match, [behavior]);
    const scenario = scenarioOf(entrantSeed(seed, entrants.length - 1), steps);
    return traceOf(scenario, troupe.answers(), this.edition);
  }
}
