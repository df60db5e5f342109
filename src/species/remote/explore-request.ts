import type { StreamState } from "../../chance";
import type { Request } from "../../hosts/host";
import type { Reader } from "../../hosts/process/wire";
import type { Bindings } from "../../source/hidden-state";
import { actionMethodsOf, type Family } from "../family";
import { type CritterGraph, readGraph } from "../protocol/state-graph";
import { type HostedSpecies, readStream, REQUEST, writeHead } from "./requests";

/** How far a host explores. Work is counted in calls, so that a busy machine does as much. */
export interface Budget {
  /** Paths that reach one state are merged. If not, they are unfolded as a tree. */
  readonly merges: boolean;
  /** A tree ends at this many calls. Merging goes on from there until `leastWork` is done. */
  readonly depth: number;
  readonly leastWork: number;
  readonly mostWork: number;
  /** Merging also ends at this many states. */
  readonly mostStates?: number;
  /** How many random values test the odds that have been worked out. With none, draws are not followed. */
  readonly probes: number;
}

export interface ExploreRequest extends Budget {
  /** For random values that are not chosen. */
  readonly stream: StreamState;
  /** The bits of a view that each method of the API reads. */
  readonly infoMasks: readonly number[];
  /** The step that is known to hang, and is to count as a fault, or -1. */
  readonly hangAt: number;
  /** A script's states are merged with these, and reached by replay without. */
  readonly bindings?: Bindings;
}

/** No verdict depends on how long exploring takes, so it gets the time of several batches. */
const BATCHES = 6;
const ANY_NUMBER = 2 ** 31 - 1;

export function exploreRequest(
  species: HostedSpecies,
  family: Family,
  options: ExploreRequest,
): Request<CritterGraph> {
  return {
    batches: BATCHES,
    write: (request) => {
      writeHead(request, REQUEST.explore, family, [species]);
      request.ints(actionMethodsOf(family)).ints(options.stream).ints(options.infoMasks);
      request.int(options.merges).int(options.depth).int(options.leastWork).int(options.mostWork);
      request
        .int(options.mostStates ?? ANY_NUMBER)
        .int(options.probes)
        .int(options.hangAt);
      request.text(JSON.stringify(options.bindings ?? null));
    },
    read: readGraph,
  };
}

export type ReceivedExploreRequest = ExploreRequest & {
  readonly methods: readonly number[];
  readonly mostStates: number;
};

export function readExploreRequest(request: Reader): ReceivedExploreRequest {
  return {
    methods: [...request.ints()],
    stream: readStream(request),
    infoMasks: [...request.ints()],
    merges: request.int() === 1,
    depth: request.int(),
    leastWork: request.int(),
    mostWork: request.int(),
    mostStates: request.int(),
    probes: request.int(),
    hangAt: request.int(),
    bindings: (JSON.parse(request.text()) as Bindings | null) ?? undefined,
  };
}
