/* What the grammar makes of a sentence, before the rest of the plan is taken into account. */
import {
  type Action,
  type Axis,
  type Condition,
  type Group,
  type Insert,
  type Noun,
  nounsOf,
  type Placement,
} from "../engine/rules";

/** What says how the game is set up, and so cannot follow a When. */
export type Setup =
  /** `restates` marks "Six newts are near the top", which may be about newts that exist already. */
  | ({ type: "declare"; counted: boolean; restates?: boolean } & Group)
  | ({ type: "place"; who: Noun } & Placement)
  | { type: "control"; who: Noun; mouse: readonly Axis[]; arrows?: boolean }
  | { type: "canvas"; screens: number; who?: undefined };

/** "The carrot grows back", which stands for a removal and an insert. */
export interface Respawn {
  type: "respawn";
  who: Noun;
  where: Insert["where"];
}

export type Clause = (Action | Setup | Respawn) & {
  /** Where it stands alone, it gives a start value. */
  readonly initial?: boolean;
  /** It ends with "every frame". */
  readonly everyFrame?: boolean;
  /** "The rabbit can eat carrots", which it does when it touches one. */
  readonly onContact?: boolean;
  /** Of a shot, the sentence says which way it goes. */
  readonly aimed?: boolean;
};

/** A sentence is one statement, or with "or" one for each alternative. */
export interface Statement {
  type: "when" | "otherwise" | "alone";
  conditions: Condition[];
  clauses: Clause[];
  /** An "or" between whole conditions, and not between nouns, made it one of several. */
  readonly either?: boolean;
}

/** By sentence. One that cannot be read is null. */
export type Statements = readonly (Statement[] | null)[];

export function isSetup(clause: Clause): clause is Setup {
  return ["declare", "place", "control", "canvas"].includes(clause.type);
}

export function isAction(clause: Clause): clause is Clause & Action {
  return !isSetup(clause) && clause.type !== "respawn";
}

export function nounsOfPart(part: Condition | Clause): Noun[] {
  return nounsOf(part as Condition | Action);
}

/** In the order of the text. Two clauses with one subject share its noun. */
export function nounsIn({ conditions, clauses }: Statement): Noun[] {
  return [...new Set([...conditions, ...clauses].flatMap(nounsOfPart))].sort((a, b) => a.at - b.at);
}

export function allOf(statements: Statements): Statement[] {
  return statements.flatMap((one) => one ?? []);
}

export function clausesOf(statements: Statements): Clause[] {
  return allOf(statements).flatMap(({ clauses }) => clauses);
}

/** The noun of the characters that a clause brings into the game. */
export function introducedBy(clause: Clause): Noun | undefined {
  if (clause.type === "declare") return clause.who;
  if (clause.type === "shoot") return clause.missile;
  return clause.type === "insert" ? clause.whom : undefined;
}
