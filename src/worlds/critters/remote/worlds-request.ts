import type { Request } from "../../../hosts/host";
import type { Reader, Writer } from "../../../hosts/process/wire";
import type { Answers } from "../../../species/protocol/trace";
import { readPlayable, writePlayable } from "../../../species/recording/recorded-critters";
import {
  type HostedSpecies,
  readAnswers,
  readStream,
  REQUEST,
  writeHead,
} from "../../../species/remote/requests";
import type { Edition } from "../engine/edition";
import type { Match } from "../model/match";

/* The request for whole worlds. Match.java and critter-driver.ts answer it. */

export interface WorldLog {
  readonly digest: number;
  /** One for each student's species, in the order of the entrants. */
  readonly students: readonly Answers[];
}

function writeMatch(request: Writer, match: Match): void {
  const { edition, width, height, each, rounds } = match;
  request.int(edition.orderByInfectCount).int(edition.safeAfterHopOrBirth);
  request.int(edition.infectPercent).int(width).int(height).int(each).int(rounds);
  request
    .ints(match.stream)
    .list(match.entrants, ({ argumentLists, allEditions, stream, ruleTable, recording }) => {
      request
        .int(argumentLists)
        .int(allEditions === true)
        .ints(stream)
        .int(recording !== undefined);
      if (recording) writePlayable(request, recording);
      request.int(ruleTable !== undefined);
      if (ruleTable === undefined) return;
      request.bytes(ruleTable.table).int(ruleTable.topExtras);
      request.list(ruleTable.choices, ({ actions, weights }) =>
        request.ints(actions).ints(weights),
      );
    });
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
      argumentLists: request.int(),
      allEditions: flag(),
      stream: readStream(request),
      recording: flag() ? readPlayable(request) : undefined,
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

/** The matches share an edition, and in each the hosted entrants are `species`. */
export function worldsRequest(
  species: readonly HostedSpecies[],
  matches: readonly Match[],
): Request<WorldLog[]> {
  return {
    write: (request) => {
      writeHead(request, REQUEST.worlds, { driverSettings: [matches[0].edition.name] }, species);
      request.list(matches, (match) => writeMatch(request, match));
    },
    read: (reply) =>
      matches.map(() => ({
        digest: reply.int(),
        students: species.map((one) => readAnswers(reply, one)),
      })),
  };
}
