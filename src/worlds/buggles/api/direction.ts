import { BuggleException } from "../engine/board";
import { DX, DY, HEADINGS } from "../engine/grid";
import { Location, type Point } from "./location";

/** There are only these four, so `===` compares them. */
export class Direction {
  static readonly NORTH = new Direction(0);
  static readonly EAST = new Direction(1);
  static readonly SOUTH = new Direction(2);
  static readonly WEST = new Direction(3);

  /** Also lets a test's `toEqual` tell two directions apart. */
  private readonly name: string;
  readonly #index: number;

  private constructor(index: number) {
    this.#index = index;
    this.name = HEADINGS[index];
    Object.freeze(this);
  }

  left(): Direction {
    return DIRECTIONS[(this.#index + 3) & 3];
  }

  right(): Direction {
    return DIRECTIONS[(this.#index + 1) & 3];
  }

  opposite(): Direction {
    return DIRECTIONS[this.#index ^ 2];
  }

  /** One step this way. */
  toLocation(): Location {
    return new Location(DX[this.#index], DY[this.#index]);
  }

  /** A new point, `n` cells this way from `from`. It may be off the grid. */
  translate(n: number, from: Point): Location {
    if (!from) throw new BuggleException("translate: the argument is null");
    return new Location(from.x + n * DX[this.#index], from.y + n * DY[this.#index]);
  }

  equals(other: unknown): boolean {
    return other === this;
  }

  toString(): string {
    return this.name;
  }
}

export const DIRECTIONS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
