import type { Bout, Entry } from "./result";
import { hashOf } from "../hash";
import { by } from "../order";
import type { ContestRules } from "./backend";
import { digestOf } from "./identity";
import { bySurvival, survivalsIn } from "./standings";

/** Entrants' ids. A null seat is empty. */
export type Seats = readonly (string | null)[];

/** A bout that is still to be played: the same entrants, on every seed, in every seat. */
export interface ScheduledBout {
  readonly name: string;
  readonly final?: true;
  readonly seats: Seats;
}

const GROUP_SIZE = 4;
const MOST_FINALISTS = 8;
export const MOST_SEATS = Math.max(GROUP_SIZE, MOST_FINALISTS);

function groupsOf(rules: ContestRules, playing: readonly Entry[]): ScheduledBout[] {
  // The draw goes by code and not by name, so that the alphabet favours nobody.
  const lots = playing.map((entry) => ({
    id: entry.id,
    lot: hashOf([rules.seed, digestOf(entry)]),
  }));
  const drawn = lots.sort(by(({ lot }) => lot)).map(({ id }) => id);
  const count = Math.ceil(drawn.length / GROUP_SIZE);
  const size = Math.ceil(drawn.length / count);
  return Array.from({ length: count }, (_, group) => ({
    name: `group ${group + 1}`,
    seats: Array.from({ length: size }, (_, seat) => drawn[seat * count + group] ?? null),
  }));
}

/** Every bout but a final, which depends on how these end. */
export function scheduleBouts(rules: ContestRules, entries: readonly Entry[]): ScheduledBout[] {
  const playing = entries.filter(({ reason }) => reason === undefined);
  if (rules.format === "groups") return groupsOf(rules, playing);
  const ids = playing.map(({ id }) => id);
  if (rules.format === "standard" || ids.length === 1) {
    return ids.map((id) => ({ name: id, seats: [id] }));
  }
  return ids.flatMap((id, place) =>
    ids.slice(place + 1).map((other) => ({ name: `${id} v ${other}`, seats: [id, other] })),
  );
}

export function finalSize({ format }: ContestRules, groups: readonly ScheduledBout[]): number {
  if (format !== "groups" || groups.flatMap(({ seats }) => seats).length < 2) return 0;
  return Math.min(Math.max(2, groups.length), MOST_FINALISTS);
}

/** The groups' winners, the best of them first, and then their runners-up. Any with no survivor come last. */
export function finalOf(groups: readonly Bout[], size: number): ScheduledBout {
  const placed = groups.flatMap((group) =>
    [...survivalsIn([group])]
      .map(([id, survival]) => ({ id, ...survival }))
      .sort(bySurvival)
      .map((entrant, place) => ({ ...entrant, place })),
  );
  placed.sort(
    (a, b) =>
      Math.sign(b.survival) - Math.sign(a.survival) || a.place - b.place || bySurvival(a, b),
  );
  return { name: "final", final: true, seats: placed.slice(0, size).map(({ id }) => id) };
}

/** Everybody gets the same seeds. A final has its own, so that a lucky seed does not count twice. */
export function seedsOf({ seed, worlds }: ContestRules, { final }: ScheduledBout): string[] {
  return Array.from({ length: worlds }, (_, at) => `${seed}-${final ? "final-" : ""}${at + 1}`);
}

export function rotationsOf(seats: Seats): Seats[] {
  return seats.map((_, turn) => [...seats.slice(turn), ...seats.slice(0, turn)]);
}
