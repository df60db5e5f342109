import { type Attack, type Critter, Direction } from "./critter";

/** Where a critter is. Anything left out is an empty square, at (0, 0) in a world of 60 by 50. */
export interface Surroundings {
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  north?: string;
  south?: string;
  east?: string;
  west?: string;
}

/** Sets all that the critter's getters say, and returns the critter. */
export function placed<Kind extends Critter>(critter: Kind, surroundings: Surroundings = {}): Kind {
  const { x = 0, y = 0, width = 60, height = 50, north, south, east, west } = surroundings;
  critter.setX(x);
  critter.setY(y);
  critter.setWidth(width);
  critter.setHeight(height);
  const texts = [north, south, east, west, critter.toString()];
  Object.values(Direction).forEach((direction, side) =>
    critter.setNeighbor(direction, texts[side] ?? " "),
  );
  return critter;
}

/** Asks the critter for this many moves. */
export function movesOf(critter: Critter, count: number): Direction[] {
  return Array.from({ length: count }, () => critter.getMove());
}

/** Offers the critter food this many times, and returns whether it ate each time. */
export function mealsOf(critter: Critter, offers: number): boolean[] {
  return Array.from({ length: offers }, () => critter.eat());
}

/** Has the critter fight an opponent with each of these texts, in order. */
export function attacksOf(critter: Critter, opponents: readonly string[]): Attack[] {
  return opponents.map((opponent) => critter.fight(opponent));
}
