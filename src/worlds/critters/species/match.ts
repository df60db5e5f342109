import { Stream, streamState, type StreamState, subSeed } from "../../../chance";
import { type Breed, type Layout, scatter, World } from "../engine/world";
import { ReferenceBreed } from "./follower";
import type { Rulebook } from "./rulebook";

export interface Entrant {
  readonly flagged: boolean;
  /** Absent for a student's species, which only its host can play. */
  readonly rulebook?: Rulebook;
  readonly stream: StreamState;
}

/** All that decides one world's history. */
export interface Match extends Layout {
  readonly each: number;
  readonly rounds: number;
  readonly stream: StreamState;
  readonly entrants: readonly Entrant[];
}

export function entrantSeed(seed: string, index: number): string {
  return subSeed(seed, "species", index);
}

export function matchOf(
  setting: Omit<Match, "stream" | "entrants">,
  entrants: readonly Omit<Entrant, "stream">[],
  seed: string,
): Match {
  return {
    ...setting,
    stream: streamState(seed),
    entrants: entrants.map((entrant, index) => ({
      ...entrant,
      stream: streamState(entrantSeed(seed, index)),
    })),
  };
}

/** Plays the match to its end. `students` holds the breed of each entrant with no rulebook. */
export function playMatch(match: Match, students: readonly Breed[] = []): World {
  const { entrants, each } = match;
  let next = 0;
  const breeds = entrants.map(({ rulebook, flagged, stream }) =>
    rulebook
      ? new ReferenceBreed(rulebook, flagged, entrants.length * each, new Stream(stream))
      : students[next++],
  );
  const chance = new Stream(match.stream);
  const world = new World(match, breeds, scatter(match, entrants.length, each, chance), chance);
  while (world.round < match.rounds) world.playRound();
  return world;
}
