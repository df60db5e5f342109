import { Color } from "../../../color";

export { Color };

export enum Neighbor {
  WALL = "WALL",
  EMPTY = "EMPTY",
  SAME = "SAME",
  OTHER = "OTHER",
}

export enum Action {
  HOP = "HOP",
  LEFT = "LEFT",
  RIGHT = "RIGHT",
  INFECT = "INFECT",
}

export enum Direction {
  NORTH = "NORTH",
  SOUTH = "SOUTH",
  EAST = "EAST",
  WEST = "WEST",
}

/** What a critter knows on one move. It never changes, so a critter may keep it. */
export interface CritterInfo {
  getFront(): Neighbor;
  getBack(): Neighbor;
  getLeft(): Neighbor;
  getRight(): Neighbor;
  getDirection(): Direction;

  /** In the `infect-count` edition only. */
  getInfectCount(): number;

  /** In the `threat` edition only: is that neighbor of another species, and facing this critter? */
  frontThreat(): boolean;
  backThreat(): boolean;
  leftThreat(): boolean;
  rightThreat(): boolean;

  /** In the `neighbor-direction` edition only. `NORTH` for a wall or an empty square. */
  getFrontDirection(): Direction;
  getBackDirection(): Direction;
  getLeftDirection(): Direction;
  getRightDirection(): Direction;
}

export class Critter {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- subclasses use it
  getMove(info: CritterInfo): Action {
    return Action.LEFT;
  }

  getColor(): Color {
    return Color.BLACK;
  }

  toString(): string {
    return "?";
  }
}

export class Food extends Critter {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- subclasses use it
  override getMove(info: CritterInfo): Action {
    return Action.INFECT;
  }

  override getColor(): Color {
    return Color.GREEN;
  }

  override toString(): string {
    return "F";
  }
}

export class FlyTrap extends Critter {
  override getMove(info: CritterInfo): Action {
    return info.getFront() === Neighbor.OTHER ? Action.INFECT : Action.LEFT;
  }

  override getColor(): Color {
    return Color.RED;
  }

  override toString(): string {
    return "T";
  }
}
