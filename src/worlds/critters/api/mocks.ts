import { type Action, type Critter, type CritterInfo, Direction, Neighbor } from "./critter";

type Sides<T> = Partial<Record<"front" | "back" | "left" | "right", T>>;

/** What a critter sees on one move. Anything left out is `EMPTY`, `NORTH`, 0 or false. */
export interface Sight extends Sides<Neighbor> {
  direction?: Direction;
  infectCount?: number;
  threats?: Sides<boolean>;
  neighborDirections?: Sides<Direction>;
}

/** A `CritterInfo` that answers from `sight`, with the methods of every edition. */
export function mockInfo(sight: Sight = {}): CritterInfo {
  const seen = { ...sight };
  const threats = { ...sight.threats };
  const directions = { ...sight.neighborDirections };
  return Object.freeze({
    getFront: () => seen.front ?? Neighbor.EMPTY,
    getBack: () => seen.back ?? Neighbor.EMPTY,
    getLeft: () => seen.left ?? Neighbor.EMPTY,
    getRight: () => seen.right ?? Neighbor.EMPTY,
    getDirection: () => seen.direction ?? Direction.NORTH,
    getInfectCount: () => seen.infectCount ?? 0,
    frontThreat: () => threats.front ?? false,
    backThreat: () => threats.back ?? false,
    leftThreat: () => threats.left ?? false,
    rightThreat: () => threats.right ?? false,
    getFrontDirection: () => directions.front ?? Direction.NORTH,
    getBackDirection: () => directions.back ?? Direction.NORTH,
    getLeftDirection: () => directions.left ?? Direction.NORTH,
    getRightDirection: () => directions.right ?? Direction.NORTH,
  });
}

/** A script of one move for each thing in front. */
export function facing(...fronts: readonly Neighbor[]): Sight[] {
  return fronts.map((front) => ({ front }));
}

/** Asks the critter for one move for each sight, in order, and returns what it did. */
export function movesOf(critter: Critter, script: readonly Sight[]): Action[] {
  return script.map((sight) => critter.getMove(mockInfo(sight)));
}
