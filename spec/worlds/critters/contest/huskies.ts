/** A Java Husky whose getMove has this body. */
export function javaHusky(move: string, members = "") {
  return `public class Husky extends Critter {
  ${members}
  public Action getMove(CritterInfo info) {
    ${move}
  }
}`;
}

export const FIGHTS = `if (info.getFront() == Neighbor.OTHER) return Action.INFECT;
    if (info.getLeft() == Neighbor.OTHER) return Action.LEFT;
    if (info.getRight() == Neighbor.OTHER) return Action.RIGHT;
    if (info.getFront() == Neighbor.EMPTY && Math.random() < 0.3) return Action.HOP;
    return Action.LEFT;`;

export const STRONG = javaHusky(FIGHTS);
export const FEEBLE = javaHusky("return Action.HOP;");
export const THROWS = javaHusky(
  `if (++moves == 8) throw new IllegalStateException("tired");\n${FIGHTS}`,
  "static int moves;",
);

/** The same critter as STRONG, draw for draw. */
export const STRONG_SCRIPT = `import { Action, Critter, Neighbor } from "critter-grader";
export class Husky extends Critter {
  getMove(info) { ${FIGHTS} }
}`;

export const SMALL = ["--size", "16x12", "--each", "6", "--rounds", "40"];
