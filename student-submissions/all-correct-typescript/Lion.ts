import { Action, Color, Critter, Neighbor, type CritterInfo } from "critter-grader";

// A red lion that hops when it can, infects enemies, and otherwise turns left twice, then
// right twice.
export class Lion extends Critter {
  private turns = 0;

  getMove(info: CritterInfo): Action {
    if (info.getFront() === Neighbor.EMPTY) {
      return Action.HOP;
    } else if (info.getFront() === Neighbor.OTHER) {
      return Action.INFECT;
    }
    const turn = this.turns % 4 < 2 ? Action.LEFT : Action.RIGHT;
    this.turns++;
    return turn;
  }

  getColor(): Color {
    return Color.RED;
  }

  toString(): string {
    return "L";
  }
}
