/* A plan as the parser leaves it. It is plain data, so that a page can be sent it as JSON. */

export const COLORS: readonly string[] = (
  "white black gray red orange yellow green blue pink purple cyan turquoise violet golden " +
  "beige maroon brown magenta silver indigo lavender teal"
).split(" ");

/** The kind of what is shot. */
export const BULLET = "bullet";
/** The kind of a map's `=`, which no sentence can name. */
export const SCENERY = "=";

export type Side = "left" | "right" | "top" | "bottom";
export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type Vector = readonly [x: number, y: number];

export interface Trait {
  readonly attribute: string;
  readonly value: boolean;
  /** Here and below, an offset into the plan's text. */
  readonly at: number;
}

/** "a hungry fox" */
export interface Noun {
  kind: string;
  readonly traits: readonly Trait[];
  readonly at: number;
}

/** The score, or with `who` one of a character's numbers. */
export interface Quantity {
  readonly who?: Noun;
  readonly attribute: string;
  readonly at: number;
}

export type Condition =
  | { type: "key"; key: string; who?: undefined }
  | { type: "contact" | "sight"; who: Noun; whom: Noun; shot?: boolean }
  | { type: "border"; who: Noun; side?: Side }
  | { type: "removal"; who: Noun }
  | { type: "gone"; who: Noun; all: boolean }
  | ({ type: "state"; who: Noun } & Trait)
  | ({ type: "compare"; comparison: Comparison; to: number | Quantity } & Quantity);

export type Action =
  | { type: "move"; who: Noun; direction: Vector | "same" | "random"; speed?: number }
  | { type: "roam"; who: Noun; speed?: number }
  | { type: "chase" | "flee"; who: Noun; whom: Noun; speed?: number }
  | { type: "reverse" | "stop" | "wrap" | "remove"; who: Noun }
  | { type: "destroy"; who: Noun; whom: Noun }
  | ({ type: "become"; who: Noun; seconds?: number } & Trait)
  | ({ type: "set" | "add"; amount: number } & Quantity)
  | { type: "insert"; who: Noun; whom: Noun; anywhere: boolean }
  | { type: "shoot"; who: Noun; direction: Vector }
  | { type: "end"; status: "won" | "lost"; who?: undefined };

export interface Sentence {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export interface Consequence {
  /** Here and below, an index into the plan's sentences. */
  readonly sentence: number;
  readonly actions: readonly Action[];
}

/** With no conditions, it runs always. */
export interface Rule extends Consequence {
  readonly conditions: readonly Condition[];
  /** It has an "is shot" condition, so the bullet is used up. */
  readonly spendsBullet?: boolean;
  otherwise?: Consequence;
}

export interface Group {
  readonly who: Noun;
  readonly count: number;
  readonly place?: Side | "middle";
}

export interface Cell {
  readonly kind: string;
  readonly column: number;
  readonly row: number;
}

export interface Plan {
  readonly sentences: readonly Sentence[];
  readonly kinds: readonly string[];
  readonly groups: readonly Group[];
  readonly cells: readonly Cell[];
  readonly player?: { readonly kind: string; readonly mouse: boolean };
  /** Applied once to each character as it appears, or to the score. */
  readonly starts: readonly Action[];
  readonly rules: readonly Rule[];
}

/** In the order in which the clause names them. */
export function nounsOf(clause: Condition | Action): Noun[] {
  const other = "to" in clause && typeof clause.to !== "number" ? clause.to.who : undefined;
  return [clause.who, "whom" in clause ? clause.whom : other].filter((noun) => noun !== undefined);
}

export function consequencesOf(plan: Pick<Plan, "rules">): Consequence[] {
  return plan.rules.flatMap((rule) => (rule.otherwise ? [rule, rule.otherwise] : [rule]));
}

export function holds(left: number, comparison: Comparison, right: number): boolean {
  if (Math.abs(left - right) < 1e-6) return comparison !== "!=" && comparison.endsWith("=");
  return comparison === "!=" || comparison.startsWith(left < right ? "<" : ">");
}
