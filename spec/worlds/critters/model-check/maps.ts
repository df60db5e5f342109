import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { LEFT, RIGHT } from "../../../../src/worlds/critters/engine/view";
import type { Species } from "../../../../src/worlds/critters/model/description";
import { InputClasses, Stances } from "../../../../src/worlds/critters/model/input-classes";
import { NOWHERE, type StateGraph } from "../../../../src/worlds/critters/protocol/state-graph";
import type {
  ExploreOptions,
  StateExplorer,
} from "../../../../src/worlds/critters/remote/state-explorer";
import { hunt, lionTurn } from "../checks/animals";

/* The maps that a host would make, of critters that are written as state machines. */

export type Outcome = readonly [answer: number, next: number, chance?: number];
export type Step = (state: number, view: number) => readonly Outcome[];

export const [FRONT, BACK, HEADING, COUNT] = [3, 3 << 4, 3 << 8, 31 << 10];

export interface Shape {
  /** How many were explored. */
  readonly states?: number;
  /** The bits of a view that a state asks about. */
  readonly asks?: (state: number) => number;
  /** By the constructor's boolean, the states that it is born in, each with its chance. */
  readonly births?: readonly (readonly (readonly [number, number])[])[];
  readonly marks?: number;
}

function viewsUnder(mask: number): number[] {
  const views = [mask];
  while (views[0] > 0) views.unshift((views[0] - 1) & mask);
  return views;
}

export function mapOf(
  step: Step,
  { states = 1, asks = () => FRONT, births = [[[0, 1]]], marks = 0 }: Shape = {},
): StateGraph {
  const branch = (mask: number, view: number, outcomes: readonly Outcome[]) => ({
    mask,
    view,
    outcomes: outcomes.map(([answer, next, chance = 1]) => ({ answer, next, chance })),
  });
  return {
    nodes: Array.from({ length: states }, (_, state) =>
      viewsUnder(asks(state)).map((view) => branch(asks(state), view, step(state, view))),
    ),
    births: births.map((starts, flag) =>
      branch(
        1,
        flag,
        starts.map(([next, chance]) => [0, next, chance]),
      ),
    ),
    marks,
  };
}

/** Hunts where it can, with no change of state, and otherwise does as `turn` says. */
export function hunting(turn: Step): Step {
  return (state, view) => {
    const action = hunt(view);
    return action === undefined ? turn(state, view) : [[action, state]];
  };
}

export const lionStep = hunting((turns) => [[lionTurn(turns), (turns + 1) % 4]]);

/** A Lion whose counter keeps growing. */
export const countingLionStep = hunting((turns) => [[lionTurn(turns), turns + 1]]);

export function coin(left: number, next = 0): Outcome[] {
  return [
    [LEFT, next, left],
    [RIGHT, next, 1 - left],
  ];
}

export const lostCoin = hunting(() => coin(0.5, NOWHERE));

/** The arguments of `walk` and `reckon`. */
export function setOut(species: Species, graph: StateGraph, edition: EditionName = "infect-count") {
  const inputClasses = new InputClasses(species, EDITIONS[edition]);
  return [graph, inputClasses, new Stances(inputClasses, graph)] as const;
}

/** Gives these maps in turn, and keeps the options. */
export function explorerOf(
  maps: readonly (StateGraph | undefined)[],
  traits: Partial<StateExplorer> = {},
) {
  const asked: (ExploreOptions & { uncalled: number; byReplay: boolean })[] = [];
  const explore: StateExplorer["explore"] = (options, uncalled, byReplay) =>
    Promise.resolve(maps[asked.push({ ...options, uncalled, byReplay }) - 1]);
  const sample = () => Promise.resolve(undefined);
  return { isScript: false, explore, sample, asked, ...traits };
}
