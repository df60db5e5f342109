/* Methods are known by number. Every family of critters has these four, and may have more after them. */

/** The constructor. */
export const BIRTH = 0;
export const MOVE = 1;
export const COLOR = 2;
export const TEXT = 3;

export type Getter = typeof COLOR | typeof TEXT;
/** A method that may change the critter. Session.java leaves room for this many. */
export type ActionMethod = typeof MOVE | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15;
export type Method = typeof BIRTH | Getter | ActionMethod;

export const GETTERS = [COLOR, TEXT] as const;

export function isGetter(method: Method): method is Getter {
  return method === COLOR || method === TEXT;
}

export function isAction(method: Method): method is ActionMethod {
  return method === MOVE || method > TEXT;
}

/** An answer: a text, a colour as RGB, or the number of one of a method's `answers`. */
export type Shown = number | string;

/** The second half of a check's id, as `moves` is in `Lion/moves`. */
export type Aspect = string;

export interface MethodDescription {
  readonly name: string;
  /** The check that judges its answers. */
  readonly aspect: Aspect;
  /** The type of its parameter in Java, if it has one. */
  readonly parameter?: string;
  /** For an action method. One that returns nothing has a single answer, the empty text. */
  readonly answers?: readonly string[];
  /** An action method that no scenario calls. */
  readonly onlyInWorlds?: boolean;
  /** What a free species may answer, in words. */
  readonly anything: string;
  /** What the base class answers. */
  readonly inherited: Shown;
}

/** A family's methods, by number. */
export function methodsWith(
  move: MethodDescription,
  ...others: readonly MethodDescription[]
): MethodDescription[] {
  return [
    { name: "constructor", aspect: "constructor", anything: "a new critter", inherited: 0 },
    move,
    { name: "getColor", aspect: "color", anything: "any Color", inherited: 0 },
    { name: "toString", aspect: "text", anything: "any text", inherited: "?" },
    ...others,
  ];
}
