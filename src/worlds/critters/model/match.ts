import { Stream, streamState, type StreamState, subSeed } from "../../../chance";
import { type Behavior, type Layout, scatter, Simulator } from "../engine/simulator";
import { ReferenceBehavior } from "./reference-model";
import type { RuleTable } from "./rule-table";

export interface Entrant {
  readonly takesBoolean: boolean;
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
export function playMatch(match: Match, students: readonly Behavior[] = []): Simulator {
  const { entrants, each } = match;
  let next = 0;
  const behaviors = entrants.map(({ ruleTable, takesBoolean, stream }) =>
    ruleTable
      ? new ReferenceBehavior(ruleTable, takesBoolean, entrants.length * each, new Stream(stream))
      : students[next++],
  );
  const chance = new Stream(match.stream);
  const world = new Simulator(
    match,
    behaviors,
    scatter(match, entrants.length, each, chance),
    chance,
  );
  while (world.round < match.rounds) world.playRound();
  return world;
}
