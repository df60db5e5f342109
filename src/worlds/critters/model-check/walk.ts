import type { InputClasses, Stances } from "../model/input-classes";
import { StateMachine } from "../model/state-machine";
import { NOWHERE, type StateGraph } from "../protocol/state-graph";
import { SKIPPED } from "../protocol/trace";

/** A life from birth. */
export interface Trail {
  readonly flag: boolean;
  /** Whole views, with the heading and infect count. */
  readonly views: readonly number[];
}

/** A life whose last move is wrong, with the chance that the critter's draws go its way. */
export interface Witness extends Trail {
  readonly chance: number;
}

export interface Walk {
  /** The shortest for each rule that is broken. */
  readonly witnesses: readonly Witness[];
  /** Every sequence of this many views was followed. Infinity when the states close. */
  readonly depth: number;
  /** How many of the critter's states were reached. */
  readonly states: number;
}

/** The critter and its description, after the same views. */
interface Point {
  readonly node: number;
  readonly stance: number;
  readonly places: number;
  readonly moves: number;
  readonly chance: number;
  readonly before?: Point;
  /** The last view, or at birth the constructor's boolean. */
  readonly view: number;
}

const MOST_POINTS = 150_000;

export function trailTo(last: { readonly view: number; readonly before?: typeof last }): Trail {
  const views: number[] = [];
  let at = last;
  for (; at.before; at = at.before) views.push(at.view);
  return { flag: at.view === 1, views: views.reverse() };
}

/** The description's states, numbered as they are met. */
class Places {
  private readonly machine: StateMachine;
  private readonly all: (readonly number[])[];
  private readonly numbers = new Map<string, number>();
  private readonly steps: { allowed: number; places: number }[][] = [];

  constructor({ rules }: InputClasses) {
    this.machine = new StateMachine(rules);
    this.all = [this.machine.start];
    this.numbers.set(this.machine.start.join(), 0);
  }

  step(from: number, rule: number, view: number): { allowed: number; places: number } {
    const steps = (this.steps[from] ??= []);
    if (rule in steps) return steps[rule];
    const { allowed, places } = this.machine.step(this.all[from], view);
    const key = places.join();
    if (!this.numbers.has(key)) this.numbers.set(key, this.all.push(places) - 1);
    return (steps[rule] = { allowed, places: this.numbers.get(key) as number });
  }
}

/** Walks the critter's map and its description together, breadth first. */
export function walk(graph: StateGraph, inputClasses: InputClasses, stances: Stances): Walk {
  const places = new Places(inputClasses);
  const witnesses = new Map<number, Witness>();
  const seen = new Map<number, Set<number>>();
  const queue: Point[] = [];
  let depth = graph.births.length > 0 ? Infinity : 0;
  const reach = (point: Point): void => {
    const { node, stance, moves } = point;
    if (node === NOWHERE || graph.nodes[node] === undefined || queue.length >= MOST_POINTS) {
      depth = Math.min(depth, moves);
      return;
    }
    const there = seen.get(node) ?? new Set<number>();
    const key = point.places * 1024 + (stance >> 8);
    if (!there.has(key)) queue.push(point);
    seen.set(node, there.add(key));
  };

  for (const stance of stances.all) {
    for (const { view, outcomes } of graph.births) {
      for (const { next, chance } of outcomes)
        reach({ node: next, stance, places: 0, moves: 0, chance, view });
    }
  }
  for (const before of queue) {
    for (const branch of graph.nodes[before.node] ?? []) {
      for (const { view, rule } of inputClasses.waysOf(branch, before.stance)) {
        const step = places.step(before.places, rule, view);
        for (const { answer, next, chance: share } of branch.outcomes) {
          const [moves, chance] = [before.moves + 1, before.chance * share];
          const stance = stances.after(before.stance, view, answer);
          if (answer < 0 || ((step.allowed >> answer) & 1) === 0) {
            depth = Math.min(depth, before.moves);
            if (answer !== SKIPPED && !witnesses.has(rule))
              witnesses.set(rule, { ...trailTo({ view, before }), chance });
          } else if (stance !== undefined) {
            reach({ node: next, stance, places: step.places, moves, chance, before, view });
          }
        }
      }
    }
  }
  return { witnesses: [...witnesses.values()], depth, states: seen.size };
}
