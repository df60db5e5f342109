import { type Chance, Stream } from "../../../../src/chance";
import type { Fault } from "../../../../src/hosts/fault";
import type { EditionName } from "../../../../src/worlds/critters/engine/edition";
import type {
  CritterUnderTest,
  MethodStop,
} from "../../../../src/worlds/critters/remote/critter-under-test";
import { Course } from "../../../../src/worlds/critters/engine/own-state";
import {
  BIRTH,
  flagOf,
  MOVE,
  type Scenario,
  stepAt,
} from "../../../../src/worlds/critters/protocol/scenario";
import {
  FAULT,
  NULL,
  SKIPPED,
  type Trace,
  UNDEFINED,
} from "../../../../src/worlds/critters/protocol/trace";
import { scenarioFrom } from "./notation";

/** A method that is left out answers as `Critter`'s own does. */
export interface Critter {
  move?(view: number): number | null | undefined;
  color?(): number | null;
  text?(): string | null;
}

/** What a host gives to the critters of one scenario. */
export interface Run extends Chance {
  /** A generator with a fixed seed of the critter's own. */
  seeded(): Chance;
  /** A static field. */
  shared: number;
}

export type Kind = (run: Run, flag: boolean) => Critter;

const BASE = { move: () => 1, color: () => 0, text: () => "?" };

export const THROWN: Fault = { kind: "thrown", detail: "Oops", at: { file: "Own.java", line: 9 } };

export function fail(): never {
  throw THROWN;
}

/** Plays a kind of critter as a host would, in this process and in no time. */
export class StandIn implements CritterUnderTest {
  readonly stops = new Map<number, MethodStop>();

  constructor(
    private readonly kind: Kind,
    private readonly edition: EditionName = "infect-count",
  ) {}

  play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    return Promise.resolve(scenarios.map((scenario) => this.answer(scenario)));
  }

  live(): Promise<Trace[]> {
    return Promise.resolve([]);
  }

  answer(scenario: Scenario): Trace {
    const stream = new Stream(scenario.stream);
    const used = { draws: 0, seedings: 0 };
    const run: Run = {
      below: (bound) => (used.draws++, stream.below(bound)),
      seeded: () => (used.seedings++, new Stream("fixed")),
      shared: 0,
    };
    const course = new Course(scenario.critters, this.edition);
    const critters: Critter[] = [];
    const texts: string[] = [];
    const faults = new Map<number, Fault>();
    const views = new Int32Array(scenario.words.length / 2);

    const reply = (critter: number, ask: number, detail: number): number => {
      if (ask === BIRTH) {
        critters[critter] = this.kind(run, flagOf(detail));
        return 0;
      }
      const method = ask === MOVE ? "move" : ask === MOVE + 1 ? "color" : "text";
      const given = (critters[critter][method] ?? BASE[method])(detail);
      if (typeof given !== "string") return given === null ? NULL : (given ?? UNDEFINED);
      return texts.includes(given) ? texts.indexOf(given) : texts.push(given) - 1;
    };
    const answers = views.map((_, step) => {
      const { critter, ask, detail } = stepAt(scenario, step);
      if (ask === BIRTH) course.born(critter, detail);
      if (ask === MOVE) views[step] = course.viewOf(critter, detail);
      if (this.stops.has(ask) || (ask !== BIRTH && !critters[critter])) return SKIPPED;
      try {
        const answer = reply(critter, ask, ask === MOVE ? views[step] : detail);
        if (ask === MOVE) course.moved(critter, views[step], answer);
        return answer;
      } catch (error) {
        if (error !== THROWN) throw error;
        faults.set(step, THROWN);
        return FAULT;
      }
    });
    return { scenario, answers, views, texts, faults, ...used };
  }
}

/** What a kind answers to a scenario in the notation. */
export function played(kind: Kind, line: string, edition?: EditionName): Trace {
  return new StandIn(kind, edition).answer(scenarioFrom(line));
}
