import { Action, Color, Critter, Neighbor, type CritterInfo } from "critter-grader";

// A yellow tiger that infects enemies, turns right at walls, and otherwise hops five times and
// turns left.
export class Tiger extends Critter {
  private hops = 0;

  getMove(info: CritterInfo): Action {
    if (info.getFront() === Neighbor.OTHER) {
      return Action.INFECT;
    } else if (info.getFront() === Neighbor.WALL) {
      return Action.RIGHT;
    }
    if (this.hops < 5) {
      this.hops++;
      return Action.HOP;
    }
    this.hops = 0;
    return Action.LEFT;
  }

  getColor(): Color {
    return Color.YELLOW;
  }

  toString(): string {
    return "T";
  }
}
