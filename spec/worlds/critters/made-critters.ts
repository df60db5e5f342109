/* Right critters of the giant set, in both languages, into which a test puts faults. */

export type Language = "java" | "ts";

export interface Parts {
  /** The colors or words that it goes through. */
  readonly values?: readonly string[];
  readonly every?: number;
  /** A Lion's color at birth. */
  readonly first?: string;
  /** How a Lion draws the number of its color. */
  readonly draw?: "fair" | "two" | "whole-40-30-30" | "fraction-40-30-30";
  /** What the getter of its changing look does, besides answering. */
  readonly getter?: "counts" | "resets" | "draws";
  /** The look that never changes. */
  readonly fixed?: string;
  readonly turn?: "LEFT" | "RIGHT";
}

/** `methods` are the bodies of getMove, getColor, toString and, for a Lion, pick. */
function classOf(language: Language, name: string, fields: string[], methods: string[]) {
  const [move, color, text, pick] = methods;
  if (language === "java") {
    return `import java.awt.Color;
import java.util.Random;
public class ${name} extends Critter {
  ${fields.join(";\n  ")};
  public Action getMove(CritterInfo info) {\n${move}\n}
  public Color getColor() {\n${color}\n}
  public String toString() {\n${text}\n}
  ${pick ? `private Color pick() {\n${pick}\n}` : ""}
}`;
  }
  return `import { Action, Color, Critter, type CritterInfo, Neighbor } from "critter-grader";
export class ${name} extends Critter {
  ${fields.map((field) => field.replace(/^\S+ /, "").replace(/\{(.*)\}/, "[$1]")).join(";\n  ")};
  getMove(info: CritterInfo) {\n${move}\n}
  getColor() {\n${color}\n}
  toString() {\n${text}\n}
  ${pick ? `private pick() {\n${pick}\n}` : ""}
}`;
}

function whole(language: Language, number: string) {
  return language === "java" ? `(int) (${number})` : `Math.floor(${number})`;
}

export function giant(language: Language, parts: Parts = {}) {
  const { values = ["fee", "fie", "foe", "fum"], every = 6, fixed = "GRAY", getter } = parts;
  const place = `${whole(language, `this.age / ${every}`)} % ${values.length}`;
  const effect =
    getter === "counts"
      ? "this.age++;"
      : getter === "resets"
        ? `if (this.age >= ${every * values.length}) this.age = 0;`
        : "";
  const source = classOf(
    language,
    "Giant",
    [`String[] words = {${values.map((word) => `"${word}"`).join(", ")}}`, "int age = 0"],
    [
      `${getter === "counts" ? "" : "this.age++;"}
      if (info.getFront() == Neighbor.OTHER) return Action.INFECT;
      return info.getFront() == Neighbor.EMPTY ? Action.HOP : Action.${parts.turn ?? "RIGHT"};`,
      `return Color.${fixed};`,
      `${effect}\nreturn this.words[${place}];`,
    ],
  );
  return { [`Giant.${language}`]: source };
}

export function lion(language: Language, parts: Parts = {}) {
  const { values = ["RED", "GREEN", "BLUE"], every = 3, fixed = "L", getter, first } = parts;
  const below = (bound: number) =>
    language === "java" ? `new Random().nextInt(${bound})` : `Math.floor(Math.random() * ${bound})`;
  const number = {
    fair: below(values.length),
    two: below(2),
    "whole-40-30-30": `${below(10)} % 3`,
    "fraction-40-30-30": whole(language, "Math.max(0, Math.random() - 0.1) / 0.3"),
  }[parts.draw ?? "fair"];
  const redraw = `if (this.age % ${every} == 0) this.color = this.pick();`;
  const [inMove, inGetter] = {
    none: [`this.age++;\n${redraw}`, ""],
    counts: ["", `this.age++;\n${redraw}`],
    draws: ["this.age++;", redraw],
    resets: [
      "this.age++;",
      `if (this.age == ${every}) { this.age = 0; this.color = this.pick(); }`,
    ],
  }[getter ?? "none"];
  const source = classOf(
    language,
    "Lion",
    [
      `Color[] colors = {${values.map((name) => `Color.${name}`).join(", ")}}`,
      `Color color = ${first ? `Color.${first}` : "this.pick()"}`,
      "int age = 0",
    ],
    [
      `${inMove}
      if (info.getFront() == Neighbor.OTHER) return Action.INFECT;
      if (info.getFront() == Neighbor.WALL || info.getRight() == Neighbor.WALL) return Action.LEFT;
      return info.getFront() == Neighbor.SAME ? Action.${parts.turn ?? "RIGHT"} : Action.HOP;`,
      `${inGetter}\nreturn this.color;`,
      `return "${fixed}";`,
      `return this.colors[${number}];`,
    ],
  );
  return { [`Lion.${language}`]: source };
}
