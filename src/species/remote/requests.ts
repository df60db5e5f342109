import type { StreamState } from "../../chance";
import type { Program, Request } from "../../hosts/host";
import { readFault } from "../../hosts/process/running";
import { garbled, type Reader, type Writer } from "../../hosts/process/wire";
import { TEXT } from "../api/methods";
import type { Signature } from "../api/signature";
import type { Family } from "../family";
import type { KnownTraces } from "../protocol/known-traces";
import type { Scenario } from "../protocol/scenario";
import { type Answers, type Trace, traceOf } from "../protocol/trace";

/* The grader's requests to a host. SpeciesDriver.java and species-driver.ts answer them. */

/** Each world has a request of its own for `worlds`. */
export const REQUEST = { scenarios: 0, worlds: 1, explore: 2, traced: 3 } as const;

export interface HostedSpecies {
  readonly program: Pick<Program, "write" | "fileOf">;
  readonly signature: Signature;
  /** A bit for each method that is not to be called. */
  readonly uncalled: number;
  /** A bit for each method whose answers are not wanted. */
  readonly unlogged: number;
}

export function writeSpecies(request: Writer, species: readonly HostedSpecies[]): void {
  request.list(species, ({ program, signature, uncalled, unlogged }) => {
    program.write(request);
    request.list(signature.parameters, ({ type }) => request.text(type));
    request.list(signature.argumentLists, (list) => list.forEach((one) => request.text(`${one}`)));
    request.int(uncalled).int(unlogged);
  });
}

export function writeHead(
  request: Writer,
  kind: number,
  { driverSettings }: Pick<Family, "driverSettings">,
  species: readonly HostedSpecies[],
): void {
  request.int(kind).list(driverSettings, (setting) => request.text(setting));
  writeSpecies(request, species);
}

export function readAnswers(reply: Reader, { program }: Pick<HostedSpecies, "program">): Answers {
  return {
    answers: reply.ints(),
    texts: reply.list(() => reply.text()),
    faults: new Map(reply.list(() => [reply.int(), readFault(reply, program)])),
    draws: reply.int(),
    seedings: reply.int(),
    clockReads: reply.int(),
  };
}

export function readStream(request: Reader): StreamState {
  const [x, y, z, w] = request.ints();
  return [x, y, z, w];
}

function writeScenarios(request: Writer, scenarios: readonly Scenario[]): void {
  request.list(scenarios, (one) => request.ints(one.stream).int(one.critters).ints(one.words));
}

function checkedTraceOf(scenario: Scenario, given: Answers, { views }: Family): Trace {
  const { answers, texts } = given;
  const lacksText = scenario.callsOf(TEXT).some((step) => answers[step] >= texts.length);
  if (answers.length !== scenario.length || lacksText) throw garbled();
  return traceOf(scenario, given, views);
}

export function scenariosRequest(
  species: HostedSpecies,
  family: Family,
  scenarios: readonly Scenario[],
  known?: KnownTraces,
): Request<Trace[]> {
  return {
    write: (request) => {
      writeHead(request, REQUEST.scenarios, family, [species]);
      writeScenarios(request, scenarios);
    },
    read: (reply) =>
      scenarios.map((scenario) => {
        const given = readAnswers(reply, species);
        const make = (): Trace => checkedTraceOf(scenario, given, family);
        return known ? known.traceFor(scenario, given, make) : make();
      }),
  };
}

/** What one call of instrumented code did. */
export interface CallDetails {
  /** The numbers of the statements that it ran, in order. */
  readonly statements: readonly number[];
  /** The critter's own fields afterwards, as text. A colour is `#` and six hex digits. */
  readonly fields: readonly (readonly [name: string, value: string])[];
}

/** Plays one scenario on instrumented code. The details are by step. */
export function tracedRequest(
  species: HostedSpecies,
  family: Family,
  scenario: Scenario,
): Request<{ details: CallDetails[]; given: Answers }> {
  return {
    write: (request) => {
      writeHead(request, REQUEST.traced, family, [species]);
      writeScenarios(request, [scenario]);
    },
    read: (reply) => ({
      details: Array.from({ length: scenario.length }, () => ({
        statements: [...reply.ints()],
        fields: reply.list(() => [reply.text(), reply.text()] as const),
      })),
      given: readAnswers(reply, species),
    }),
  };
}
