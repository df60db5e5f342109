/* A plan as the parser leaves it. It is plain data, so that a page can be sent it as JSON. */

export const COLORS: readonly string[] = (
  "white black gray red orange yellow green blue pink purple cyan turquoise violet golden " +
  "beige maroon brown magenta silver indigo lavender teal"
).split(" ");

/** The kind of what is shot, where the plan names no other. */
export const BULLET = "bullet";
/** The kind of a map's `=`, which no sentence can name. */
export const SCENERY = "=";

export type Side = "left" | "right" | "top" | "bottom";
export type Place = Side | "middle";
export type Axis = "x" | "y";
export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type Vector = readonly [x: number, y: number];
export type Direction = Vector | "forward" | "backward";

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
  /** Which of its kind it means. Without this, the one in the condition, or else all. */
  scope?: "all" | "both" | "other";
  /** The words before it, such as "a new". Only the reader of plans looks at this and `pronoun`. */
  readonly article?: string;
  /** The word that stood for it, such as "it". */
  pronoun?: string;
}

/** The score, or with `who` one of a character's numbers. */
export interface Quantity {
  readonly who?: Noun;
  readonly attribute: string;
  readonly at: number;
}

export interface Contact {
  type: "contact";
  who: Noun;
  whom: Noun;
  /** `whom` is something that was shot, or the character that shot it. */
  shot?: boolean;
  /** `who` lands on `whom`. */
  fromAbove?: boolean;
}

export type Condition =
  | { type: "key"; key: string; who?: undefined }
  | { type: "no-key"; key: string; who?: undefined }
  | { type: "timer"; seconds: number; repeats: boolean; who?: undefined }
  | Contact
  | { type: "sight"; who: Noun; whom: Noun }
  | { type: "border"; who: Noun; side?: Side }
  /** `whom` is the character that removed it. */
  | { type: "removal"; who: Noun; whom?: Noun }
  /** With `once`, it holds only in the frame after it comes true. */
  | { type: "gone"; who: Noun; count: number | "all"; once?: boolean }
  | ({ type: "state"; who: Noun } & Trait)
  | { type: "count"; who: Noun; comparison: Comparison; amount: number }
  | ({ type: "compare"; comparison: Comparison; to: number | Quantity } & Quantity);

export interface Move {
  type: "move";
  who: Noun;
  direction: Direction | "same" | "random";
  speed?: number;
  /** "starts moving": the move goes on after its condition has ended. */
  lasts?: boolean;
}

/** With no `who`, the new character just appears. */
export interface Insert {
  type: "insert";
  who?: Noun;
  whom: Noun;
  count: number;
  /** An offset from `who`, or a free cell in all of these places. */
  where: { offset: Vector } | { places: readonly Place[] };
}

export interface Wrap {
  type: "wrap";
  who: Noun;
  /** It comes in at a random point of the far border. */
  newPlace?: { axis?: Axis; range?: Vector };
}

export type Action =
  | Move
  | { type: "step"; who: Noun; direction: Direction; distance: number }
  | { type: "patrol"; who: Noun; direction: Vector; speed?: number }
  | { type: "pace"; who: Noun; speed: number }
  | { type: "roam"; who: Noun; speed?: number }
  | { type: "chase" | "flee"; who: Noun; whom: Noun; speed?: number }
  | { type: "reverse" | "stop" | "remove" | "jump" | "fall" | "uncolor"; who: Noun }
  | Wrap
  | { type: "destroy" | "push"; who: Noun; whom: Noun }
  | { type: "kick"; who: Noun; whom: Noun; direction?: Vector }
  | ({ type: "become"; who: Noun; seconds?: number } & Trait)
  | ({ type: "set" | "add"; amount: number } & Quantity)
  | ({ type: "display" } & Quantity)
  | Insert
  | { type: "shoot"; who: Noun; missile: Noun; direction: Direction; whom?: Noun }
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
  otherwise?: Consequence;
}

/** Where characters start. Without `grid`, in random cells. */
export interface Placement {
  readonly places: readonly Place[];
  readonly grid?: { readonly rows?: number; readonly columns?: number };
}

export interface Group extends Placement {
  readonly who: Noun;
  readonly count: number;
}

export interface Cell {
  readonly kind: string;
  readonly column: number;
  readonly row: number;
}

export interface Player {
  readonly who: Noun;
  /** The coordinates that the mouse sets. */
  readonly mouse: readonly Axis[];
}

export interface Plan {
  readonly sentences: readonly Sentence[];
  readonly kinds: readonly string[];
  readonly groups: readonly Group[];
  readonly cells: readonly Cell[];
  readonly player?: Player;
  /** How many screens wide the field is, if a sentence says so. */
  readonly screens?: number;
  /** Applied once to each character as it appears, or to the score. */
  readonly starts: readonly Action[];
  readonly rules: readonly Rule[];
}

export function nounsOf(clause: Condition | Action): Noun[] {
  return [
    clause.who,
    "missile" in clause ? clause.missile : undefined,
    "whom" in clause ? clause.whom : undefined,
    "to" in clause && typeof clause.to !== "number" ? clause.to.who : undefined,
  ].filter((noun) => noun !== undefined);
}

/** The noun of the characters that an action adds to the game. */
export function madeBy(action: Action): Noun | undefined {
  if (action.type === "shoot") return action.missile;
  return action.type === "insert" ? action.whom : undefined;
}

/** The noun of the characters that an action takes out of the game. */
export function removedBy(action: Action): Noun | undefined {
  if (action.type === "destroy") return action.whom;
  return action.type === "remove" ? action.who : undefined;
}

/** The nouns for which a condition picks particular characters. */
export function boundBy(condition: Condition): Noun[] {
  if (condition.type === "gone" || condition.type === "count") return [];
  return condition.type === "state" && condition.who.scope === "all" ? [] : nounsOf(condition);
}

/** It holds at one moment, and not in every frame for a while. */
export function isEvent(condition: Condition): boolean {
  if (condition.type === "gone") return condition.once === true;
  return ["contact", "border", "removal", "timer"].includes(condition.type);
}

export function consequencesOf(plan: Pick<Plan, "rules">): Consequence[] {
  return plan.rules.flatMap((rule) => (rule.otherwise ? [rule, rule.otherwise] : [rule]));
}

export function actionsOf(plan: Pick<Plan, "rules" | "starts">): Action[] {
  return [...plan.starts, ...consequencesOf(plan).flatMap(({ actions }) => actions)];
}

export function holds(left: number, comparison: Comparison, right: number): boolean {
  if (Math.abs(left - right) < 1e-6) return comparison !== "!=" && comparison.endsWith("=");
  return comparison === "!=" || comparison.startsWith(left < right ? "<" : ">");
}
