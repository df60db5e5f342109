import { type Chance, Stream } from "../../../../src/chance";
import type { Fault } from "../../../../src/hosts/fault";
import { BIRTH, COLOR, type Method, MOVE } from "../../../../src/species/api/methods";
import {
  critterIn,
  methodIn,
  runSteps,
  type Scenario,
} from "../../../../src/species/protocol/scenario";
import {
  FAULT,
  NULL,
  SKIPPED,
  type Trace,
  UNDEFINED,
} from "../../../../src/species/protocol/trace";
import type {
  CritterUnderTest,
  MethodStop,
} from "../../../../src/species/remote/critter-under-test";
import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { familyOf } from "../../../../src/worlds/critters/family/family";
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

export type FakeClass = (run: Run, flag: boolean) => Critter;

const BASE = { move: () => 1, color: () => 0, text: () => "?" };

export const THROWN: Fault = {
  kind: "thrown",
  detail: "Oops",
  at: { file: "Own.java", line: 9 },
};

export function fail(): never {
  throw THROWN;
}

/** Plays a kind of critter as a host would, in this process and in no time. */
export class FakeCritter implements CritterUnderTest {
  readonly stops = new Map<Method, MethodStop>();

  constructor(
    private readonly kind: FakeClass,
    private readonly edition: EditionName = "infect-count",
  ) {}

  play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    return Promise.resolve(scenarios.map((scenario) => this.answer(scenario)));
  }

  playWorlds(): Promise<Trace[]> {
    return Promise.resolve([]);
  }

  answer(scenario: Scenario): Trace {
    const stream = new Stream(scenario.stream);
    const used = { draws: 0, seedings: 0, clockReads: 0 };
    const run: Run = {
      below: (bound) => (used.draws++, stream.below(bound)),
      seeded: () => (used.seedings++, new Stream("fixed")),
      shared: 0,
    };
    const critters: Critter[] = [];
    const texts: string[] = [];
    const faults = new Map<number, Fault>();
    const answers = new Int32Array(scenario.length);

    const reply = (critter: number, method: number, argument: number): number => {
      if (method === BIRTH) {
        critters[critter] = this.kind(run, argument === 1);
        return 0;
      }
      const name = method === MOVE ? "move" : method === COLOR ? "color" : "text";
      const given = (critters[critter][name] ?? BASE[name])(argument);
      if (typeof given !== "string") return given === null ? NULL : (given ?? UNDEFINED);
      return texts.includes(given) ? texts.indexOf(given) : texts.push(given) - 1;
    };
    const answerTo = (critter: number, method: Method, argument: number, step: number): number => {
      if (this.stops.has(method) || (method !== BIRTH && !critters[critter])) return SKIPPED;
      try {
        return reply(critter, method, argument);
      } catch (error) {
        if (error !== THROWN) throw error;
        faults.set(step, THROWN);
        return FAULT;
      }
    };
    const views = runSteps(
      scenario.words,
      familyOf(EDITIONS[this.edition]).views,
      (word, argument, step) =>
        (answers[step] = answerTo(critterIn(word), methodIn(word), argument, step)),
    );
    return { scenario, answers, views, texts, faults, ...used };
  }
}

/** What a kind answers to a scenario in the notation. */
export function played(kind: FakeClass, line: string, edition?: EditionName): Trace {
  return new FakeCritter(kind, edition).answer(scenarioFrom(line));
}
