import type { Request } from "../../../hosts/host";
import type { Reader, Writer } from "../../../hosts/process/wire";
import type { Family } from "../../../species/family";
import type { Answers } from "../../../species/protocol/trace";
import { readPlayable, writePlayable } from "../../../species/recording/recorded-critters";
import {
  type HostedSpecies,
  readAnswers,
  readStream,
  REQUEST,
  writeHead,
} from "../../../species/remote/requests";
import type { Match } from "../model/match";

/* The request for whole worlds. EatFightDriver.java and driver.ts answer it. */

export interface WorldLog {
  readonly digest: number;
  /** One for each student's species, in the order of the entrants. */
  readonly students: readonly Answers[];
}

function writeMatch(request: Writer, match: Match): void {
  const { sleep, mating } = match.rules;
  request.int(sleep.afterMeals).int(sleep.least).int(sleep.most).int(mating.rounds);
  request.int(match.width).int(match.height).int(match.rounds).ints(match.stream);
  request.list(match.entrants, ({ count, argumentLists, stream, reference }) => {
    request
      .int(count)
      .int(argumentLists)
      .ints(stream)
      .int(reference !== undefined);
    if (reference === undefined) return;
    writePlayable(request, reference);
    request
      .int(reference.hasCallbacks)
      .int(reference.readsPlace)
      .list(reference.opponents, (text) => request.text(text));
  });
}

export function readMatch(request: Reader): Match {
  const flag = (): boolean => request.int() === 1;
  return {
    rules: {
      sleep: { afterMeals: request.int(), least: request.int(), most: request.int() },
      mating: { rounds: request.int() },
      // A host works out no score.
      score: { alive: 0, kills: 0, food: 0 },
    },
    width: request.int(),
    height: request.int(),
    rounds: request.int(),
    stream: readStream(request),
    entrants: request.list(() => ({
      count: request.int(),
      argumentLists: request.int(),
      stream: readStream(request),
      reference: flag()
        ? {
            ...readPlayable(request),
            hasCallbacks: flag(),
            readsPlace: flag(),
            opponents: request.list(() => request.text()),
          }
        : undefined,
    })),
  };
}

/** In each match, the hosted entrants are `species`. */
export function worldsRequest(
  family: Family,
  species: readonly HostedSpecies[],
  matches: readonly Match[],
): Request<WorldLog[]> {
  return {
    write: (request) => {
      writeHead(request, REQUEST.worlds, family, species);
      request.list(matches, (match) => writeMatch(request, match));
    },
    read: (reply) =>
      matches.map(() => ({
        digest: reply.int(),
        students: species.map((one) => readAnswers(reply, one)),
      })),
  };
}
