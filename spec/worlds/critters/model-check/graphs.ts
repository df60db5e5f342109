import type { CritterGraph, Looks, Mark } from "../../../../src/species/protocol/state-graph";
import type { ExploreOptions, StateExplorer } from "../../../../src/species/remote/state-explorer";
import { bitsRead, NOWHERE, type StateGraph } from "../../../../src/verification/state-graph";
import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { LEFT, RIGHT } from "../../../../src/worlds/critters/engine/view";
import { InputClasses } from "../../../../src/worlds/critters/model-check/input-classes";
import { RuleOdds } from "../../../../src/worlds/critters/model-check/specification";
import type { Species } from "../../../../src/worlds/critters/model/description";
import { hunt, lionTurn } from "../checks/animals";

/* The graphs that a host would make, of critters that are written as state machines. */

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
  readonly looks?: readonly Looks[];
  readonly marks?: readonly Mark[];
}

function viewsUnder(mask: number): number[] {
  const views = [mask];
  while (views[0] > 0) views.unshift((views[0] - 1) & mask);
  return views;
}

export function graphOf(
  step: Step,
  { states = 1, asks = () => FRONT, births = [[[0, 1]]], marks = [], looks = [] }: Shape = {},
): CritterGraph {
  const branch = (mask: number, view: number, transitions: readonly Outcome[]) => ({
    mask,
    input: view,
    transitions: transitions.map(([answer, next, chance = 1]) => ({ answer, next, chance })),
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
    marks: new Set(marks),
    looks,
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

export function ruleOdds(
  species: Species,
  graph: StateGraph,
  edition: EditionName = "infect-count",
) {
  return new RuleOdds(new InputClasses(species, EDITIONS[edition]), bitsRead(graph));
}

/** Gives these maps in turn, and keeps the options. */
export function explorerOf(
  maps: readonly (CritterGraph | undefined)[],
  traits: Partial<StateExplorer> = {},
) {
  const asked: (ExploreOptions & { uncalled: readonly number[]; byReplay: boolean })[] = [];
  const explore: StateExplorer["explore"] = (options, uncalled, byReplay) =>
    Promise.resolve(maps[asked.push({ ...options, uncalled, byReplay }) - 1]);
  const sample = () => Promise.resolve(undefined);
  return { isScript: false, explore, sample, asked, ...traits };
}
