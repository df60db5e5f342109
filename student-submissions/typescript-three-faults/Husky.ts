import { Action, Color, Critter, Neighbor, type CritterInfo } from "critter-grader";

// A sentry that turns toward enemies beside it, guards the back of a friend, and rests after
// every two hops.
export class Husky extends Critter {
  private stamina = 2;

  getMove(info: CritterInfo): Action {
    if (info.getFront() === Neighbor.OTHER) {
      return Action.INFECT;
    } else if (info.getLeft() === Neighbor.OTHER) {
      return Action.LEFT;
    } else if (info.getRight() === Neighbor.OTHER) {
      return Action.RIGHT;
    }
    if (info.getFront() === Neighbor.WALL && info.getLeft() === Neighbor.WALL) {
      return this.leaveCorner();
    }
    // Resting is a turn on the spot, which keeps watch on every side.
    if (this.stamina === 0) {
      this.stamina = 2;
      return Action.RIGHT;
    }
    if (info.getBack() === Neighbor.SAME) {
      return Action.INFECT;
    }
    if (info.getFront() === Neighbor.EMPTY) {
      this.stamina--;
      return Action.HOP;
    }
    return info.getLeft() === Neighbor.EMPTY ? Action.LEFT : Action.RIGHT;
  }

  getColor(): Color {
    return Color.MAGENTA;
  }

  toString(): string {
    return "H";
  }
}
