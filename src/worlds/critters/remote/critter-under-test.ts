import { HostError, type Stop } from "../../../hosts/fault";
import type { Program, Request } from "../../../hosts/host";
import type { Edition } from "../engine/edition";
import type { Trial } from "../model/match";
import { type Method, methodBits, type Scenario } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import { LOOKS_UNLOGGED, replay, traceOfWorld } from "./replay";
import { type HostedSpecies, scenariosRequest, worldsRequest } from "./requests";

export interface MethodStop extends Stop {
  readonly method: Method;
  /** Absent when it happened in a world. */
  readonly scenario?: Scenario;
}

/** A critter class, as the checks see it: something whose methods can be called. */
export interface CritterUnderTest {
  /** By method. A method that had to be stopped is never called again. */
  readonly stops: ReadonlyMap<Method, MethodStop>;
  play(scenarios: readonly Scenario[]): Promise<Trace[]>;
  /** What it saw and did in each world, as a scenario that can be played again. */
  playWorlds(trials: readonly Trial[]): Promise<Trace[]>;
}

/** One student's class in its host. */
export class HostedCritter implements CritterUnderTest {
  readonly stops = new Map<Method, MethodStop>();
  /** The start of what it printed, from the first batch in which it printed anything. */
  output = "";

  constructor(
    private readonly program: Program,
    private readonly takesBoolean: boolean,
    private readonly edition: Edition,
  ) {}

  async play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    if (scenarios.length === 0) return [];
    return this.send((species) => scenariosRequest(species, this.edition, scenarios), scenarios);
  }

  async playWorlds(trials: readonly Trial[]): Promise<Trace[]> {
    const matches = trials.map(({ match }) => match);
    const logs = await this.send((species) => worldsRequest([species], matches), []);
    return trials.map((trial, index) => traceOfWorld(trial, logs[index]));
  }

  /** Its share of the population at the end of the world. */
  async survival({ match }: Trial): Promise<number> {
    const brief = (species: HostedSpecies): HostedSpecies[] => [
      { ...species, unlogged: LOOKS_UNLOGGED },
    ];
    const [log] = await this.send((species) => worldsRequest(brief(species), [match]), []);
    const population = replay(match, brief(this.species()), log).world.population();
    return population[population.length - 1] / (match.each * population.length);
  }

  private species(): HostedSpecies {
    const uncalled = methodBits(this.stops.keys());
    return { program: this.program, takesBoolean: this.takesBoolean, uncalled, unlogged: 0 };
  }

  private async send<T>(
    request: (species: HostedSpecies) => Request<T>,
    scenarios: readonly Scenario[],
  ): Promise<T> {
    for (;;) {
      const outcome = await this.program.host.run(request(this.species()));
      this.output ||= outcome.output;
      if (outcome.kind === "answered") return outcome.value;
      const { stop } = outcome;
      const method = stop.method as Method;
      if (this.stops.has(method)) throw new HostError("A host stopped code that was not running.");
      this.stops.set(method, { ...stop, method, scenario: scenarios[stop.batch] });
    }
  }
}
