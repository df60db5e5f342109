import type { StreamState } from "../../../chance";
import type { Program, Request } from "../../../hosts/host";
import { readFault } from "../../../hosts/process/running";
import { garbled, type Reader, type Writer } from "../../../hosts/process/wire";
import { type Edition, EDITION_NAMES } from "../engine/edition";
import type { Match } from "../model/match";
import { type Scenario, TEXT } from "../protocol/scenario";
import { type Answers, type Trace, traceOf } from "../protocol/trace";

/* The grader's requests to a host. CritterDriver.java and critter-driver.ts answer them. */

export const REQUEST = { scenarios: 0, worlds: 1, explore: 2 } as const;

export interface HostedSpecies {
  readonly program: Pick<Program, "write" | "fileOf">;
  readonly takesBoolean: boolean;
  /** A bit for each method that is not to be called. */
  readonly uncalled: number;
  /** A bit for each method whose answers are not wanted. */
  readonly unlogged: number;
}

export interface WorldLog {
  readonly digest: number;
  /** One for each student's species, in the order of the entrants. */
  readonly students: readonly Answers[];
}

export function writeHead(
  request: Writer,
  kind: number,
  edition: Edition,
  species: readonly HostedSpecies[],
): void {
  request.int(kind).int(EDITION_NAMES.indexOf(edition.name));
  request.list(species, ({ program, takesBoolean, uncalled, unlogged }) => {
    program.write(request);
    request.int(takesBoolean).int(uncalled).int(unlogged);
  });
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

export function scenariosRequest(
  species: HostedSpecies,
  edition: Edition,
  scenarios: readonly Scenario[],
): Request<Trace[]> {
  return {
    write: (request) => {
      writeHead(request, REQUEST.scenarios, edition, [species]);
      request.list(scenarios, (one) => request.ints(one.stream).int(one.critters).ints(one.words));
    },
    read: (reply) =>
      scenarios.map((scenario) => {
        const given = readAnswers(reply, species);
        const { answers, texts } = given;
        const lacksText = scenario.callsOf(TEXT).some((step) => answers[step] >= texts.length);
        if (answers.length !== scenario.length || lacksText) throw garbled();
        return traceOf(scenario, given, edition);
      }),
  };
}

function writeMatch(request: Writer, match: Match): void {
  const { edition, width, height, each, rounds } = match;
  request.int(edition.orderByInfectCount).int(edition.safeAfterHopOrBirth);
  request.int(edition.infectPercent).int(width).int(height).int(each).int(rounds);
  request
    .ints(match.stream)
    .list(match.entrants, ({ takesBoolean, allEditions, stream, ruleTable }) => {
      request
        .int(takesBoolean)
        .int(allEditions === true)
        .ints(stream)
        .int(ruleTable !== undefined);
      if (ruleTable === undefined) return;
      request.bytes(ruleTable.table).int(ruleTable.topExtras);
      request.list(ruleTable.choices, ({ actions, weights }) =>
        request.ints(actions).ints(weights),
      );
    });
}

export function readStream(request: Reader): StreamState {
  const [x, y, z, w] = request.ints();
  return [x, y, z, w];
}

export function readMatch(request: Reader, edition: Edition): Match {
  const flag = (): boolean => request.int() === 1;
  return {
    edition: {
      ...edition,
      orderByInfectCount: flag(),
      safeAfterHopOrBirth: flag(),
      infectPercent: request.int(),
    },
    width: request.int(),
    height: request.int(),
    each: request.int(),
    rounds: request.int(),
    stream: readStream(request),
    entrants: request.list(() => ({
      takesBoolean: flag(),
      allEditions: flag(),
      stream: readStream(request),
      ruleTable: !flag()
        ? undefined
        : {
            table: request.bytes(),
            topExtras: request.int(),
            choices: request.list(() => ({
              actions: [...request.ints()],
              weights: [...request.ints()],
            })),
          },
    })),
  };
}

/** The matches share an edition, and in each the entrants with no rule table are `species`. */
export function worldsRequest(
  species: readonly HostedSpecies[],
  matches: readonly Match[],
): Request<WorldLog[]> {
  return {
    write: (request) => {
      writeHead(request, REQUEST.worlds, matches[0].edition, species);
      request.list(matches, (match) => writeMatch(request, match));
    },
    read: (reply) =>
      matches.map(() => ({
        digest: reply.int(),
        students: species.map((one) => readAnswers(reply, one)),
      })),
  };
}
