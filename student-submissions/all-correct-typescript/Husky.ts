import { Action, Color, Critter, Direction, Neighbor, type CritterInfo } from "critter-grader";

// A husky that migrates to the south-east corner, flees enemies behind it, and stands back to
// back with friends.
export class Husky extends Critter {
  private age = 0;

  getMove(info: CritterInfo): Action {
    this.age++;
    if (info.getFront() === Neighbor.OTHER) {
      return Action.INFECT;
    }
    if (info.getBack() === Neighbor.OTHER && info.getFront() === Neighbor.EMPTY) {
      return Action.HOP;
    }
    if (info.getLeft() === Neighbor.SAME || info.getRight() === Neighbor.SAME) {
      return info.getLeft() === Neighbor.SAME ? Action.RIGHT : Action.LEFT;
    }
    // The pack heads east for eight moves, then south for eight.
    const heading = this.age % 16 < 8 ? Direction.EAST : Direction.SOUTH;
    if (info.getDirection() !== heading) {
      return Action.RIGHT;
    }
    return info.getFront() === Neighbor.EMPTY ? Action.HOP : Action.INFECT;
  }

  getColor(): Color {
    return Color.CYAN;
  }

  toString(): string {
    return "W";
  }
}
