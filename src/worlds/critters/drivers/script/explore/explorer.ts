import type { Writer } from "../../../../../hosts/process/wire";
import { NOWHERE } from "../../../../../verification/state-graph";
import { CERTAIN } from "../../../protocol/state-graph";
import type { ExploreRequest } from "../../../remote/explore-request";
import { INTO, UNBORN } from "./guest";
import { distributionOf } from "./distribution";
import type { RestorableCritter } from "./restorable-critter";

/** Builds the state graph of a script critter, as state-graph.ts reads it. Explorer.java is its twin. */
export class Explorer {
  private readonly nodes: number[][] = [];

  constructor(
    private readonly critter: RestorableCritter,
    private readonly options: ExploreRequest,
  ) {}

  writeTo(reply: Writer): void {
    reply.int(this.options.merges ? this.merged() : this.unfolded()).int(this.critter.marks());
    reply.list(this.nodes, (node) => reply.ints(node));
  }

  /** Breadth first, so that where the work runs out, every shorter sequence has been covered. */
  private merged(): number {
    const { critter, nodes, options } = this;
    const states = [UNBORN];
    const numbers = new Map<number, number>();
    const numberOf = (state: number): number => {
      if (!numbers.has(state)) numbers.set(state, states.push(state) - 1);
      return numbers.get(state) as number;
    };
    for (let level = -1; nodes.length < states.length; level++) {
      if (level >= options.depth && critter.work >= options.leastWork) break;
      for (const state of states.slice(nodes.length)) {
        if (critter.isSpent) return 0;
        nodes.push(this.nodeOf(state, INTO.merged, numberOf));
      }
    }
    return 0;
  }

  /** Ever deeper trees, while the next is likely to be finished. Equal subtrees are one node. */
  private unfolded(): number {
    const { critter, nodes, options } = this;
    const numbers = new Map<string, number>();
    // A state is kept in the slot that is numbered for the moves still to come.
    const unfold = (from: number, movesAfter: number): number => {
      const into = movesAfter > 0 ? movesAfter : INTO.nowhere;
      const node = this.nodeOf(from, into, (next) => unfold(next, movesAfter - 1));
      const key = node.join();
      if (!numbers.has(key)) numbers.set(key, nodes.push(node) - 1);
      return numbers.get(key) as number;
    };
    let root = NOWHERE;
    for (let moves = 1, cost = 0; moves <= options.depth; moves++) {
      const before = critter.work;
      const deeper = unfold(UNBORN, moves);
      if (!critter.isSpent || critter.hasTooManyFaults || root === NOWHERE) root = deeper;
      const next = critter.work - before;
      if (critter.isSpent || (cost > 0 && critter.work + (next * next) / cost > options.mostWork))
        break;
      cost = next;
    }
    return root;
  }

  /** Each method of `CritterInfo` first returns 0. Its other values are tried only if it was called. */
  private nodeOf(from: number, into: number, numberOf: (state: number) => number): number[] {
    const { infoMasks, probes } = this.options;
    const words: number[] = [];
    const branch = (view: number, fixed: number): void => {
      const { bitsRead, outcomes } = distributionOf(this.critter, [from, into, view], probes);
      const fresh = infoMasks.filter((infoMask) => bitsRead & infoMask & ~fixed);
      words.push(
        fresh.reduce((mask, infoMask) => mask | infoMask, fixed),
        view,
        outcomes.length,
      );
      for (const { answer, next, chance } of outcomes)
        words.push(answer, next === NOWHERE ? next : numberOf(next), Math.round(chance * CERTAIN));
      let settled = fixed;
      for (const infoMask of fresh) {
        settled |= infoMask;
        const unit = infoMask & -infoMask;
        for (let value = unit; value <= infoMask; value += unit) branch(view | value, settled);
      }
    };
    branch(0, 0);
    if (from === UNBORN && this.critter.species.takesBoolean) branch(1, 0);
    return words;
  }
}
