import { Stream, type StreamState, streamState, subSeed } from "../../../chance";
import { type Layout, scatter } from "../engine/placement";
import { type Behavior, Simulator } from "../engine/simulator";
import { ReferenceBehavior } from "./reference-model";
import type { RuleTable } from "./rule-table";

export interface Entrant {
  readonly takesBoolean: boolean;
  /** Its views answer the methods of every edition. */
  readonly allEditions?: boolean;
  /** Absent for a student's species, which only its host can play. */
  readonly ruleTable?: RuleTable;
  readonly stream: StreamState;
}

/** All that decides one world's history. */
export interface Match extends Layout {
  readonly each: number;
  readonly rounds: number;
  readonly stream: StreamState;
  readonly entrants: readonly Entrant[];
}

/** A match in which the last entrant is the species under test. */
export interface Trial {
  readonly seed: string;
  readonly match: Match;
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

/** Plays the match to its end. `students` holds the behavior of each entrant with no rule table. */
export function playMatch(match: Match, students: readonly Behavior[] = []): Simulator {
  const { entrants, each } = match;
  let next = 0;
  const behaviors = entrants.map(({ ruleTable, takesBoolean, stream }) =>
    ruleTable
      ? new ReferenceBehavior(ruleTable, takesBoolean, entrants.length * each, new Stream(stream))
      : students[next++],
  );
  const chance = new Stream(match.stream);
  const counts = entrants.map(() => each);
  const allEditions = entrants.map((entrant) => entrant.allEditions === true);
  const placements = scatter(match, counts, chance);
  const world = new Simulator(match, behaviors, placements, chance, allEditions);
  while (world.round < match.rounds) world.playRound();
  return world;
}
