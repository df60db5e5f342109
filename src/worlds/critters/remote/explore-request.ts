import type { StreamState } from "../../../chance";
import type { Request } from "../../../hosts/host";
import type { Reader } from "../../../hosts/process/wire";
import type { Edition } from "../engine/edition";
import { readGraph, type CritterGraph } from "../protocol/state-graph";
import { type HostedSpecies, readStream, REQUEST, writeHead } from "./requests";

/** How a host is to explore a critter. Work is counted in moves, so that a busy machine does as much. */
export interface ExploreRequest {
  /** For the draws that are not chosen. */
  readonly stream: StreamState;
  /** The bits of a view that each method of `CritterInfo` reads. */
  readonly infoMasks: readonly number[];
  /** Paths that reach one state are merged. If not, they are unfolded as a tree. */
  readonly merges: boolean;
  /** A tree ends at this many moves. Merging goes on from there until `leastWork` is done. */
  readonly depth: number;
  readonly leastWork: number;
  readonly mostWork: number;
  /** How many random values test the odds that have been worked out. With none, draws are not followed. */
  readonly probes: number;
  /** The step that is known to hang, and is to count as a fault, or -1. */
  readonly hangAt: number;
  /** By script file, the names at its top level. A script is merged with these, and replayed without. */
  readonly bindings?: Readonly<Record<string, readonly string[]>>;
}

/** No verdict depends on how long exploring takes, so it gets the time of several batches. */
const BATCHES = 6;

export function exploreRequest(
  species: HostedSpecies,
  edition: Edition,
  options: ExploreRequest,
): Request<CritterGraph> {
  return {
    batches: BATCHES,
    write: (request) => {
      writeHead(request, REQUEST.explore, edition, [species]);
      request.ints(options.stream).ints(options.infoMasks).int(options.merges).int(options.depth);
      request.int(options.leastWork).int(options.mostWork).int(options.probes).int(options.hangAt);
      request.text(JSON.stringify(options.bindings ?? null));
    },
    read: readGraph,
  };
}

export function readExploreRequest(request: Reader): ExploreRequest {
  return {
    stream: readStream(request),
    infoMasks: [...request.ints()],
    merges: request.int() === 1,
    depth: request.int(),
    leastWork: request.int(),
    mostWork: request.int(),
    probes: request.int(),
    hangAt: request.int(),
    bindings: (JSON.parse(request.text()) as ExploreRequest["bindings"] | null) ?? undefined,
  };
}
