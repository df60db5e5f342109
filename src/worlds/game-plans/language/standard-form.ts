/* Says statements back in one plain wording, which the grammar reads with the same meaning. */
import { plural } from "pluralize";
import { capitalised, counted, listOf } from "../../../wording";
import {
  boundBy,
  BULLET,
  type Comparison,
  type Condition,
  type Direction,
  type Insert,
  type Noun,
  type Placement,
  type Quantity,
  type Wrap,
} from "../engine/rules";
import { type Clause, isSetup, type Setup, type Statement } from "./statements";

const COMPARISONS: Record<Comparison, string> = {
  "=": "",
  "!=": "not ",
  "<": "less than ",
  "<=": "at most ",
  ">": "greater than ",
  ">=": "at least ",
};
/** By the sign of y and then of x, plus one. */
const WAYS = [
  ["northwest", "up", "northeast"],
  ["left", "", "right"],
  ["southwest", "down", "southeast"],
];
const VERBS = {
  reverse: "turns around",
  stop: "stops",
  remove: "disappears",
  jump: "jumps",
  fall: "falls",
  uncolor: "returns to its original color",
};

function wayOf(direction: Direction): string {
  return typeof direction === "string"
    ? direction
    : WAYS[Math.sign(direction[1]) + 1][Math.sign(direction[0]) + 1];
}

function amountOf(amount: number, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

function speedOf(speed?: number): string {
  return speed === undefined ? "" : ` at ${amountOf(speed, "pixel")} per frame`;
}

function nameOf({ kind, traits }: Noun, isSeveral = false): string {
  const adjectives = traits.filter(({ value }) => value).map(({ attribute }) => `${attribute} `);
  const denied = traits
    .filter(({ value }) => !value)
    .map(({ attribute }) => ` that ${isSeveral ? "are" : "is"} not ${attribute}`);
  return `${adjectives.join("")}${isSeveral ? plural(kind) : kind}${denied.join("")}`;
}

export function withArticle(name: string): string {
  return `${/^([aei]|o(?!ne\b)|u(?!fo|ni|se))/.test(name) ? "an" : "a"} ${name}`;
}

function keyName(key: string): string {
  if (key === "arrow") return "an arrow";
  if (key === "space") return "the space bar";
  return key.length === 1 ? `the ${key} key` : `the ${key} arrow`;
}

function placementOf({ places, grid }: Placement, count: number): string {
  const where = places.length > 0 ? ` near the ${places.join(" ")}` : "";
  if (grid === undefined) return count > 1 ? ` in random places${where}` : where;
  const columns = grid.columns === undefined ? "" : ` of ${grid.columns}`;
  return ` spread in ${grid.rows === undefined ? "rows" : amountOf(grid.rows, "row")}${columns}${where}`;
}

function whereOf(where: Insert["where"]): string {
  if ("places" in where) {
    return where.places.length > 0
      ? `somewhere near the ${where.places.join(" ")}`
      : "in a random place";
  }
  const [x, y] = where.offset;
  if (x === 0 && y === 0) return "on the spot";
  const side = x === 0 ? (y < 0 ? "above it" : "below it") : `to its ${wayOf(where.offset)}`;
  return `${amountOf(Math.abs(x + y), "pixel")} ${side}`;
}

function newPlaceOf({ newPlace }: Wrap): string {
  if (newPlace === undefined) return "";
  const range = newPlace.range ? ` between ${newPlace.range.join(" and ")}` : "";
  return ` with a new ${newPlace.axis ? `${newPlace.axis} ` : ""}coordinate${range}`;
}

export class StandardForm {
  /** `single` holds the kinds of which there is never more than one. */
  constructor(private readonly single: ReadonlySet<string>) {}

  /** `when` is the statement that an Otherwise belongs to. */
  of(statements: readonly Statement[], when?: Statement): string {
    const sentences = statements.flatMap((statement) => {
      const { type, conditions, clauses } = statement;
      if (type === "alone") return clauses.map((clause) => this.alone(clause));
      const bound = (type === "when" ? statement : when)?.conditions.flatMap(boundBy) ?? [];
      const tests = conditions.map((one) => this.condition(one)).join(" and ");
      const start =
        type === "otherwise"
          ? "otherwise"
          : conditions[0].type === "timer"
            ? tests
            : `when ${tests}`;
      return `${start}, ${listOf(clauses.map((clause) => this.clause(clause, bound)))}`;
    });
    return sentences.map((sentence) => `${capitalised(sentence)}.`).join(" ");
  }

  private alone(clause: Clause): string {
    const text = this.clause(clause, []);
    if (isSetup(clause) || clause.type === "display") return text;
    if (clause.initial) return `at the start, ${text}`;
    return ["set", "add", "step", "become"].includes(clause.type) ? `${text} every frame` : text;
  }

  /** A noun of a condition, which any one of its kind may meet. */
  private any(noun: Noun): string {
    if (this.single.has(noun.kind)) return `the ${nameOf(noun)}`;
    return noun.scope === "other" ? `a different ${nameOf(noun)}` : withArticle(nameOf(noun));
  }

  /** A noun of an action. */
  private meant(noun: Noun, bound: readonly Noun[]): string {
    const isBound = bound.some(({ kind }) => kind === noun.kind);
    if (noun.scope === "both" && isBound) return `both ${nameOf(noun, true)}`;
    if (noun.scope === "other") return `the other ${nameOf(noun)}`;
    const isOne = noun.scope !== "all" && (isBound || this.single.has(noun.kind));
    return `${isOne ? "the" : "every"} ${nameOf(noun)}`;
  }

  /** The one that is chased, pushed or shot at: the one in the condition, or else the nearest. */
  private target(noun: Noun, bound: readonly Noun[]): string {
    return this.meant(noun, bound).replace(/^every (.*)/, (_, name: string) => withArticle(name));
  }

  private quantity({ who, attribute }: Quantity, name: (noun: Noun) => string): string {
    return who ? `the ${attribute} of ${name(who)}` : "the score";
  }

  private condition(condition: Condition): string {
    const any = (noun: Noun): string => this.any(noun);
    switch (condition.type) {
      case "key":
      case "no-key":
        if (condition.key === "click") return "the mouse is clicked";
        if (condition.type === "no-key" && condition.key === "arrow") return "no arrow is pressed";
        return `${keyName(condition.key)} is ${condition.type === "key" ? "" : "not "}pressed`;
      case "timer":
        return `${condition.repeats ? "every" : "after"} ${amountOf(condition.seconds, "second")}`;
      case "contact": {
        const { who, whom, shot, fromAbove } = condition;
        if (shot) return `${any(who)} is shot${whom.kind === BULLET ? "" : ` by ${any(whom)}`}`;
        return `${any(who)} ${fromAbove ? "lands on" : "touches"} ${any(whom)}`;
      }
      case "sight":
        return `${any(condition.who)} sees ${any(condition.whom)}`;
      case "border":
        return `${any(condition.who)} reaches ${condition.side ? `the ${condition.side}` : "a"} border`;
      case "removal": {
        const { who, whom } = condition;
        return whom ? `${any(who)} is destroyed by ${any(whom)}` : `${any(who)} disappears`;
      }
      case "gone": {
        const { who, count, once } = condition;
        if (count === 1) return `${withArticle(nameOf(who))} is gone`;
        if (count === "all" && this.single.has(who.kind) && !once) return `${any(who)} is gone`;
        if (count === "all" && once) return `the last ${nameOf(who)} disappears`;
        return `${count} ${nameOf(who, true)} are gone`;
      }
      case "state": {
        const { who, value, attribute } = condition;
        const subject = who.scope === "all" ? `all ${nameOf(who, true)} are` : `${any(who)} is`;
        return `${subject} ${value ? "" : "not "}${attribute}`;
      }
      case "count":
        return `the number of ${nameOf(condition.who, true)} is ${COMPARISONS[condition.comparison]}${condition.amount}`;
      case "compare": {
        const { comparison, to } = condition;
        const other = typeof to === "number" ? to : this.quantity(to, any);
        return `${this.quantity(condition, any)} is ${COMPARISONS[comparison] || "equal to "}${other}`;
      }
    }
  }

  private setup(setup: Setup): string {
    if (setup.type === "canvas") return `the canvas is ${counted(setup.screens, "frame")} wide`;
    const { who } = setup;
    if (setup.type === "declare") {
      const { count } = setup;
      return `there ${count === 1 ? "is" : "are"} ${count} ${nameOf(who, count !== 1)}${placementOf(setup, count)}`;
    }
    if (setup.type === "place") {
      const isOne = this.single.has(who.kind);
      return `the ${nameOf(who, !isOne)} ${isOne ? "starts" : "start"}${placementOf(setup, isOne ? 1 : 2) || " anywhere"}`;
    }
    if (setup.mouse.length !== 1)
      return `you control the ${nameOf(who)}${setup.mouse.length > 0 ? " with the mouse" : ""}`;
    return `when the mouse moves, the ${setup.mouse[0] === "x" ? "horizontal" : "vertical"} position of the ${nameOf(who)} is determined`;
  }

  private clause(clause: Clause, bound: readonly Noun[]): string {
    if (isSetup(clause)) return this.setup(clause);
    const meant = (noun: Noun): string => this.meant(noun, bound);
    switch (clause.type) {
      case "end":
        return clause.status === "won" ? "you win" : "you lose";
      case "set":
        return `${this.quantity(clause, meant)} ${clause.initial ? "is" : "becomes"} ${clause.amount}`;
      case "add":
        return `${this.quantity(clause, meant)} ${clause.amount < 0 ? "decreases" : "increases"} by ${Math.abs(clause.amount)}`;
      case "display":
        return `${this.quantity(clause, meant)} is displayed`;
      case "insert": {
        const { who, whom, count, where } = clause;
        const made = count === 1 ? `a new ${nameOf(whom)}` : `${count} new ${nameOf(whom, true)}`;
        return `${who ? `${meant(who)} inserts ${made}` : `${made} ${count === 1 ? "appears" : "appear"}`} ${whereOf(where)}`;
      }
    }
    const subject = meant(clause.who);
    const predicate = this.predicate(clause, bound);
    const agreed = subject.startsWith("both ")
      ? predicate.replace(/^is\b/, "are").replace(/^(\w+?)(?:(?<=sh)e)?s\b/, "$1")
      : predicate;
    return `${subject} ${agreed}`;
  }

  private predicate(clause: Clause, bound: readonly Noun[]): string {
    const target = (noun: Noun): string => {
      const isSecond =
        noun.kind === clause.who?.kind && bound.filter(({ kind }) => kind === noun.kind).length > 1;
      return isSecond ? `the other ${nameOf(noun)}` : this.target(noun, bound);
    };
    switch (clause.type) {
      case "move": {
        const { direction, speed, lasts, initial } = clause;
        const way =
          direction === "same"
            ? "in the same direction"
            : direction === "random"
              ? "in a random direction"
              : wayOf(direction);
        const verb = !lasts ? "moves" : initial ? "starts moving" : "keeps moving";
        return `${verb} ${way}${speedOf(speed)}`;
      }
      case "step":
        return `moves ${wayOf(clause.direction)} ${amountOf(clause.distance, "pixel")}`;
      case "patrol": {
        const [x, y] = clause.direction;
        return `moves ${wayOf([x, y])} and ${wayOf([-x, -y])}${speedOf(clause.speed)}`;
      }
      case "pace":
        return `moves${speedOf(clause.speed)}`;
      case "roam":
        return `moves around${speedOf(clause.speed)}`;
      case "chase":
      case "flee":
        return `${clause.type === "chase" ? "chases" : "flees from"} ${target(clause.whom)}${speedOf(clause.speed)}`;
      case "wrap":
        return `wraps around${newPlaceOf(clause)}`;
      case "destroy":
        return `destroys ${clause.whom.kind === clause.who.kind ? target(clause.whom) : this.meant(clause.whom, bound)}`;
      case "push":
        return `pushes ${target(clause.whom)}`;
      case "kick":
        return `kicks ${target(clause.whom)}${clause.direction ? ` ${wayOf(clause.direction)}` : ""}`;
      case "become": {
        const { value, attribute, seconds, initial } = clause;
        const duration = seconds === undefined ? "" : ` for ${amountOf(seconds, "second")}`;
        return `${initial ? "is" : "becomes"} ${value ? "" : "not "}${attribute}${duration}`;
      }
      case "shoot": {
        const { missile, whom, direction } = clause;
        return `shoots ${withArticle(nameOf(missile))} ${whom ? `at ${target(whom)}` : wayOf(direction)}`;
      }
      default:
        return VERBS[clause.type as keyof typeof VERBS];
    }
  }
}
