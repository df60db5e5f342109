import { HostError, type Stop } from "../../hosts/fault";
import type { Program, Request } from "../../hosts/host";
import type { Method } from "../api/methods";
import type { Signature } from "../api/signature";
import type { Family } from "../family";
import type { KnownTraces } from "../protocol/known-traces";
import { methodBits, type Scenario } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import { type HostedSpecies, scenariosRequest } from "./requests";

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
}

/** One student's class in its host. */
export class HostedCritter implements CritterUnderTest {
  readonly stops = new Map<Method, MethodStop>();
  /** The start of what it printed, from the first batch in which it printed anything. */
  output = "";

  constructor(
    private readonly program: Program,
    readonly signature: Signature,
    private readonly family: Family,
    readonly known?: KnownTraces,
  ) {}

  async play(scenarios: readonly Scenario[]): Promise<Trace[]> {
    if (scenarios.length === 0) return [];
    const { family, known } = this;
    return this.send((species) => scenariosRequest(species, family, scenarios, known), scenarios);
  }

  /** Sends the request again, without the method, each time that a method has to be stopped. */
  async send<T>(
    request: (species: HostedSpecies) => Request<T>,
    scenarios: readonly Scenario[] = [],
  ): Promise<T> {
    const { program, signature } = this;
    for (;;) {
      const uncalled = methodBits(this.stops.keys());
      const outcome = await program.host.run(
        request({ program, signature, uncalled, unlogged: 0 }),
      );
      this.output ||= outcome.output;
      if (outcome.kind === "answered") return outcome.value;
      const { stop } = outcome;
      const method = stop.method as Method;
      if (this.stops.has(method)) throw new HostError("A host stopped code that was not running.");
      this.stops.set(method, { ...stop, method, scenario: scenarios[stop.batch] });
    }
  }
}
