import { HostError, type Stop } from "../../../hosts/fault";
import type { Program, Request } from "../../../hosts/host";
import type { EditionName } from "../engine/edition";
import { type Scenario, scenarioOf } from "../protocol/scenario";
import { type Trace, traceOf } from "../protocol/trace";
import { entrantSeed, type Match } from "../model/match";
import { LOOKS_UNLOGGED, replay } from "./replay";
import { type HostedSpecies, scenariosRequest, worldsRequest } from "./requests";

export interface MethodStop extends Stop {
  /** Absent when it happened in a world. */
  readonly scenario?: Scenario;
}

/** A match in which the last entrant is the specimen. */
export interface Trial {
  readonly seed: string;
  readonly match: Match;
}

/** A critter class, as the checks see it: something that answers questions. */
export interface CritterUnderTest {
  /** By question. A method that had to be stopped is never called again. */
  readonly stops: ReadonlyMap<number, MethodStop>;
  play(scenarios: readonly Scenario[]): Promise<Trace[]>;
  /** What it saw and did in each world, as a scenario that can be played again. */
  live(trials: readonly Trial[]): Promise<Trace[]>;
}

/** One student's class in its host. */
export class HostedCritter implements CritterUnderTest {
  readonly stops = new Map<number, MethodStop>();
  /** The start of what it printed, from the first batch in which it printed anything. */
  output = "";

  constructor(
    private readonly program: Program,
    private readonly takesBoolean: boolean,
    private readonly edition: EditionName,
  ) {}

  async play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    if (scenarios.length === 0) return [];
    return this.ask((species) => scenariosRequest(species, this.edition, scenarios), scenarios);
  }

  async live(trials: readonly Trial[]): Promise<Trace[]> {
    const matches = trials.map(({ match }) => match);
    const logs = await this.ask((species) => worldsRequest([species], matches), []);
    return trials.map(({ seed, match }, index) => {
      const [steps] = replay(match, [this.species()], logs[index]).steps;
      const scenario = scenarioOf(entrantSeed(seed, match.entrants.length - 1), steps);
      return traceOf(scenario, logs[index].students[0], this.edition);
    });
  }

  /** Its share of the population at the end of the world. */
  async survival({ match }: Trial): Promise<number> {
    const brief = (species: HostedSpecies): HostedSpecies[] => [
      { ...species, unlogged: LOOKS_UNLOGGED },
    ];
    const [log] = await this.ask((species) => worldsRequest(brief(species), [match]), []);
    const population = replay(match, brief(this.species()), log).world.population();
    return population[population.length - 1] / (match.each * population.length);
  }

  private species(): HostedSpecies {
    const uncalled = [...this.stops.keys()].reduce((mask, question) => mask | (1 << question), 0);
    return { program: this.program, takesBoolean: this.takesBoolean, uncalled, unlogged: 0 };
  }

  private async ask<T>(
    request: (species: HostedSpecies) => Request<T>,
    scenarios: readonly Scenario[],
  ): Promise<T> {
    for (;;) {
      const outcome = await this.program.host.run(request(this.species()));
      this.output ||= outcome.output;
      if (outcome.kind === "answered") return outcome.value;
      const { stop } = outcome;
      if (this.stops.has(stop.method))
        throw new HostError("A host stopped code that was not running.");
      this.stops.set(stop.method, { ...stop, scenario: scenarios[stop.batch] });
    }
  }
}
