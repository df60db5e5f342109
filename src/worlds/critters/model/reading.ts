import type { Shown } from "../../../species/api/methods";
import type { Edition } from "../engine/edition";
import type { Look } from "./description";

/** A critter is never told that it has infected. These are the signs that it may go by. */
export type InfectionSign =
  | "answered"
  | "answeredAtEnemy"
  | "sawOwnKindAtOnce"
  | "sawOwnKindLater"
  | "countRose"
  | "metEnemy";

/** One way to read the description of a color or a text. The last three fields make mutants. */
export interface Reading {
  readonly look: Look;
  readonly sign?: InfectionSign;
  /** Moves that the critter counts as made when it is born. */
  readonly offset?: number;
  /** An action that the critter does not count as a move. */
  readonly uncountedAction?: number;
  /** The critter stays at the end of its cycle. */
  readonly sticks?: boolean;
}

/** What a look that is not random depends on. */
export interface Life {
  readonly argumentList: number;
  /** As the reading counts them. */
  readonly moves: number;
  readonly hasInfected: boolean;
}

export type RandomLook = Extract<Look, { kind: "oneOf" }>;

/**
 * The readings that the description allows. With `movesAreWrong`, a critter may also change on
 * meeting an enemy: it may have meant to infect, and its wrong move is a fault of its moves.
 */
export function readingsOf(look: Look, { extras }: Edition, movesAreWrong = false): Reading[] {
  if (look.kind !== "afterInfecting") return [{ look }];
  const signs: InfectionSign[] = [];
  if (look.changes !== "onSight") signs.push("answered", "answeredAtEnemy");
  if (look.changes !== "onAnswer") signs.push("sawOwnKindAtOnce", "sawOwnKindLater");
  if (look.changes !== "onAnswer" && extras.hasInfectCount) signs.push("countRose");
  if (movesAreWrong) signs.push("metEnemy");
  return signs.map((sign) => ({ look, sign }));
}

export function changesWithMoves(look: Look | undefined): boolean {
  return look !== undefined && !["constant", "flag", "argument"].includes(look.kind);
}

/** The moves after which a look's schedule comes round again, or 0 if it has none. */
export function lapOf(look: Look | undefined): number {
  if (look?.kind === "cycle") return look.every * look.values.length;
  return look?.kind === "oneOf" && look.every < Infinity ? look.every : 0;
}

/** How many times a look that changes `every` so many moves has changed. */
export function periodOf(moves: number, every: number): number {
  return Math.floor(Math.max(0, moves) / every);
}

/** The value that a look has at this point of a life. A random look has no one value. */
export function lookValue({ look, sticks }: Reading, life: Life): Shown | undefined {
  switch (look.kind) {
    case "constant":
      return look.value;
    case "flag":
      return life.argumentList === 1 ? look.ifTrue : look.ifFalse;
    case "argument":
      return look.values[life.argumentList];
    case "afterInfecting":
      return life.hasInfected ? look.then : look.first;
    case "cycle": {
      const [period, { length }] = [periodOf(life.moves, look.every), look.values];
      return look.values[sticks ? Math.min(period, length - 1) : period % length];
    }
    case "oneOf":
      return undefined;
  }
}

/** The values that a random look may be drawn from, right after it has shown `last`. */
export function choicesAfter(look: RandomLook, last: Shown | undefined): readonly Shown[] {
  return look.repeats === "forbidden" ? look.values.filter((one) => one !== last) : look.values;
}
