import { Action, Color, Critter, Neighbor, type CritterInfo } from "critter-grader";

// A white or black bear that hops when it can, infects enemies, and otherwise turns at random.
export class Bear extends Critter {
  private readonly polar: boolean;

  constructor(polar: boolean) {
    super();
    this.polar = polar;
  }

  getMove(info: CritterInfo): Action {
    if (info.getFront() === Neighbor.EMPTY) {
      return Action.HOP;
    } else if (info.getFront() === Neighbor.OTHER) {
      return Action.INFECT;
    }
    return Math.random() < 0.5 ? Action.LEFT : Action.RIGHT;
  }

  getColor(): Color {
    return this.polar ? Color.WHITE : Color.BLACK;
  }

  toString(): string {
    return "B";
  }
}
