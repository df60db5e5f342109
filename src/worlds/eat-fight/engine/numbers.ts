/* The numbers of methods and answers. Behavior.java has the same. This file also runs in QuickJS, so it imports nothing. */

/** These follow the four of species/api/methods.ts. */
export const EAT = 4;
export const FIGHT = 5;
export const WIN = 6;
export const SLEEP = 7;
export const WAKEUP = 8;
export const MATE = 9;
export const MATE_END = 10;
export const LOSE = 11;

/** From `WIN` on. */
export const CALLBACKS = ["win", "sleep", "wakeup", "mate", "mateEnd", "lose"] as const;

export const DIRECTIONS = ["NORTH", "SOUTH", "EAST", "WEST", "CENTER"] as const;
export const CENTER = 4;

export const ATTACKS = ["ROAR", "POUNCE", "SCRATCH", "FORFEIT"] as const;
export const ROAR = 0;
export const FORFEIT = 3;

/** What `getNeighbor` gives for a square with no critter. */
export const EMPTY = " ";
export const FOOD = ".";
