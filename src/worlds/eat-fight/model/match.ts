import { Stream, type StreamState, streamState, subSeed } from "../../../chance";
import type { Recording } from "../../../species/recording/recording";
import { loadedModel } from "../../../species/recording/traits";
import type { Behavior } from "../engine/animal";
import { Draws } from "../engine/draws";
import type { Layout } from "../engine/rules";
import { Simulator } from "../engine/simulator";
import { callingIn, PLACE } from "../family/view";
import { RecordedBehavior, type Reference } from "./recorded-behavior";

export interface Entrant {
  readonly count: number;
  /** How many lists of arguments its constructor is called with. */
  readonly argumentLists: number;
  /** Absent for a student's species, which only its host can play. */
  readonly reference?: Reference;
}

/** All that decides one world's history. */
export interface Match extends Layout {
  readonly rounds: number;
  readonly stream: StreamState;
  readonly entrants: readonly (Entrant & { readonly stream: StreamState })[];
}

export function recordedEntrant(recording: Recording, count: number): Entrant {
  const { nodes, looks, settings, signature } = recording;
  const readsPlace = (loadedModel(recording).model.bitsRead & PLACE) !== 0;
  const reference = { nodes, looks, readsPlace, ...callingIn(settings) };
  return { count, argumentLists: signature.argumentLists.length, reference };
}

export function entrantSeed(seed: string, index: number): string {
  return subSeed(seed, "species", index);
}

export function matchOf(
  { rules, width, height, rounds }: Layout & { readonly rounds: number },
  entrants: readonly Entrant[],
  seed: string,
): Match {
  return {
    ...{ rules, width, height, rounds, stream: streamState(seed) },
    entrants: entrants.map((entrant, index) => ({
      ...entrant,
      stream: streamState(entrantSeed(seed, index)),
    })),
  };
}

/** One for each entrant. `students` holds those of the hosted ones. */
export function behaviorsOf<Student extends Behavior>(
  match: Match,
  students: readonly Student[],
): (Student | RecordedBehavior)[] {
  let next = 0;
  return match.entrants.map(({ reference, argumentLists, stream }) =>
    reference
      ? new RecordedBehavior(reference, argumentLists, match, new Stream(stream))
      : students[next++],
  );
}

/** The world before its first round. */
export function startMatch(match: Match, behaviors: readonly Behavior[]): Simulator {
  const world = new Simulator(match, behaviors, new Draws(new Stream(match.stream)));
  world.populate(match.entrants.map(({ count }) => count));
  return world;
}

export function playMatch(match: Match, students: readonly Behavior[] = []): Simulator {
  const world = startMatch(match, behaviorsOf(match, students));
  while (world.round < match.rounds) world.playRound();
  return world;
}
