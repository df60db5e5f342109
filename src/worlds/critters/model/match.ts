import { Stream, type StreamState, streamState, subSeed } from "../../../chance";
import type { Playable } from "../../../species/recording/recorded-critters";
import type { Edition } from "../engine/edition";
import { type Layout, scatter } from "../engine/placement";
import { type Behavior, Simulator } from "../engine/simulator";
import { hasModelMoves, signatureOf, type Species } from "./description";
import { RecordedBehavior } from "./recorded-behavior";
import { ReferenceBehavior } from "./reference-model";
import { compileRules, type RuleTable } from "./rule-table";

export interface Entrant {
  /** How many lists of arguments its constructor is called with. */
  readonly argumentLists: number;
  /** Its views answer the methods of every edition. */
  readonly allEditions?: boolean;
  /** Both are absent for a student's species, which only its host can play. */
  readonly ruleTable?: RuleTable;
  readonly recording?: Playable;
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

/** The species as its description plays it, or with `isHosted` as a student's class does. */
export function entrantOf(species: Species, isHosted = false): Omit<Entrant, "stream"> {
  const argumentLists = signatureOf(species).argumentLists.length;
  if (isHosted) return { argumentLists };
  return hasModelMoves(species)
    ? { argumentLists, recording: species.model.recording }
    : { argumentLists, ruleTable: compileRules(species.moves ?? []) };
}

/** Undefined for a student's species. */
export function referenceBehaviorOf(
  { argumentLists, ruleTable, recording }: Omit<Entrant, "stream">,
  edition: Edition,
  critters: number,
  stream: Stream,
): Behavior | undefined {
  if (recording) return new RecordedBehavior(recording, argumentLists, edition, stream);
  return ruleTable && new ReferenceBehavior(ruleTable, argumentLists, critters, stream);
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

/** Plays the match to its end. `students` holds the behavior of each hosted entrant. */
export function playMatch(match: Match, students: readonly Behavior[] = []): Simulator {
  const { entrants, each } = match;
  let next = 0;
  const behaviors = entrants.map(
    (entrant) =>
      referenceBehaviorOf(
        entrant,
        match.edition,
        entrants.length * each,
        new Stream(entrant.stream),
      ) ?? students[next++],
  );
  const chance = new Stream(match.stream);
  const counts = entrants.map(() => each);
  const allEditions = entrants.map((entrant) => entrant.allEditions === true);
  const placements = scatter(match, counts, chance);
  const world = new Simulator(match, behaviors, placements, chance, allEditions);
  while (world.round < match.rounds) world.playRound();
  return world;
}
