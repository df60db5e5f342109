import {
  EMPTY,
  HOP,
  INFECT,
  LEFT,
  neighborAt,
  OTHER,
  RIGHT,
} from "../../../../src/worlds/critters/engine/view";
import type {
  Described,
  Look,
  Rule,
  Species,
} from "../../../../src/worlds/critters/model/description";
import type { Critter, FakeClass, Run } from "./fake-critter";

/* Descriptions, and critters that follow them. */

export const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

export const HUNTING: readonly Rule[] = [
  { when: [{ front: ["EMPTY"] }], kind: "cycle", actions: ["HOP"] },
  { when: [{ front: ["OTHER"] }], kind: "cycle", actions: ["INFECT"] },
];

export const LION: Described = {
  name: "Lion",
  color: { kind: "constant", value: RED },
  text: { kind: "constant", value: "L" },
  moves: [...HUNTING, { when: [], kind: "cycle", actions: ["LEFT", "LEFT", "RIGHT", "RIGHT"] }],
};

export const BEAR: Described = {
  name: "Bear",
  flag: "polar",
  color: { kind: "flag", ifTrue: WHITE, ifFalse: 0 },
  moves: [...HUNTING, { when: [], kind: "oneOf", actions: ["LEFT", "RIGHT"] }],
};

export const HUSKY: Species = { name: "Husky" };

/** A species with these looks, which hunts and otherwise turns left. */
export function giantWith(looks: { color?: Look; text?: Look }): Described {
  const moves: Rule[] = [...HUNTING, { when: [], kind: "cycle", actions: ["LEFT"] }];
  return { name: "Giant", moves, ...looks };
}

/** The move of the two hunting rules, where one applies. */
export function hunt(view: number): number | undefined {
  const front = neighborAt(view, 0);
  return front === EMPTY ? HOP : front === OTHER ? INFECT : undefined;
}

export function lionTurn(turns: number): number {
  return turns % 4 < 2 ? LEFT : RIGHT;
}

export const lion: FakeClass = () => {
  let turns = 0;
  return { move: (view) => hunt(view) ?? lionTurn(turns++), color: () => RED, text: () => "L" };
};

/** A Lion with some methods replaced. They are given the right ones. */
export function lionWith(change: (right: Required<Critter>, run: Run) => Critter): FakeClass {
  return (run, flag) => {
    const right = lion(run, flag) as Required<Critter>;
    return { ...right, ...change(right, run) };
  };
}

/** A Bear that turns right when its coin, which each Bear makes at birth, gives a true value. */
export function bearWith(coinOf: (run: Run) => (view: number) => unknown): FakeClass {
  return (run, polar) => {
    const coin = coinOf(run);
    return {
      move: (view) => hunt(view) ?? (coin(view) ? RIGHT : LEFT),
      color: () => (polar ? WHITE : 0),
    };
  };
}

export const bear = bearWith((run) => () => run.below(2));

/** A Giant whose looks follow from the moves that it has made. */
export function giantShowing(
  looksOf: (made: number[], run: Run, flag: boolean) => Critter,
): FakeClass {
  return (run, flag) => {
    const made: number[] = [];
    const move = (view: number) => (made[made.length] = hunt(view) ?? LEFT);
    return { move, ...looksOf(made, run, flag) };
  };
}
