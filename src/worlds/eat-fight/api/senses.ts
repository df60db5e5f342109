/* This file also runs in QuickJS, so it imports nothing. */

/** What a critter's getters answer. */
export interface Senses {
  x: number;
  y: number;
  width: number;
  height: number;
  /** North, south, east, west and its own square. */
  neighbors: string[];
  alive: boolean;
  awake: boolean;
}

/** They are kept outside the critter, so that a student may give a field any name. */
export const SENSES = new WeakMap<object, Senses>();

export function sensesOf(critter: object): Senses {
  const known = SENSES.get(critter);
  if (known) return known;
  const neighbors = [" ", " ", " ", " ", " "];
  const senses = { x: 0, y: 0, width: 0, height: 0, neighbors, alive: true, awake: true };
  SENSES.set(critter, senses);
  return senses;
}
