import { Action, Color, Critter, Neighbor, type CritterInfo } from "critter-grader";

function* laps(): Generator<Action, never> {
  while (true) {
    for (let hop = 0; hop < 5; hop++) {
      yield Action.HOP;
    }
    yield Action.LEFT;
  }
}

// A yellow tiger that infects enemies, turns right at walls, and otherwise hops five times and
// turns left.
export class Tiger extends Critter {
  private readonly steps = laps();

  getMove(info: CritterInfo): Action {
    if (info.getFront() === Neighbor.OTHER) {
      return Action.INFECT;
    } else if (info.getFront() === Neighbor.WALL) {
      return Action.RIGHT;
    }
    return this.steps.next().value;
  }

  getColor(): Color {
    return Color.YELLOW;
  }

  toString(): string {
    return "T";
  }
}
