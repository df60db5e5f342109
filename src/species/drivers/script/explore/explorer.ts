import type { Writer } from "../../../../hosts/process/wire";
import { NOWHERE } from "../../../../verification/state-graph";
import type { ActionMethod } from "../../../api/methods";
import { ARGUMENT_LIST } from "../../../protocol/scenario";
import { CERTAIN, inputOf, METHOD_MASK } from "../../../protocol/state-graph";
import type { ReceivedExploreRequest } from "../../../remote/explore-request";
import { INTO, UNBORN } from "./guest";
import { distributionOf } from "./distribution";
import type { RestorableCritter } from "./restorable-critter";

/** Builds the state graph of a script critter, as state-graph.ts reads it. Explorer.java is its twin. */
export class Explorer {
  private readonly nodes: number[][] = [];
  /** By node, the guest's number of its state. */
  private readonly states: number[] = [];

  constructor(
    private readonly critter: RestorableCritter,
    private readonly options: ReceivedExploreRequest,
  ) {}

  writeTo(reply: Writer): void {
    const root = this.options.merges ? this.merged() : this.unfolded();
    const { marks, looks } = this.critter.finish();
    reply
      .int(root)
      .int(marks)
      .list(this.nodes, (node) => reply.ints(node));
    reply.list(this.states, (state) => {
      const [color, text] = [looks[state]?.[0], looks[state]?.[1]];
      reply.int(typeof color === "number" ? color : -1).int(typeof text === "string");
      reply.text(typeof text === "string" ? text : "");
    });
  }

  /** Breadth first, so that where the work runs out, every shorter sequence has been covered. */
  private merged(): number {
    const { critter, nodes, states, options } = this;
    states.push(UNBORN);
    const numbers = new Map<number, number>();
    const numberOf = (state: number): number => {
      if (!numbers.has(state)) numbers.set(state, states.push(state) - 1);
      return numbers.get(state) as number;
    };
    for (let level = -1; nodes.length < states.length; level++) {
      if (level >= options.depth && critter.work >= options.leastWork) break;
      for (const state of states.slice(nodes.length)) {
        if (critter.isSpent || nodes.length >= options.mostStates) return 0;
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

  /** Each method of the API first returns 0. Its other values are tried only if it was called. */
  private nodeOf(from: number, into: number, numberOf: (state: number) => number): number[] {
    const { methods, infoMasks, probes } = this.options;
    const words: number[] = [];
    const branch = (input: number, fixed: number): void => {
      const { bitsRead, transitions } = distributionOf(this.critter, [from, into, input], probes);
      const fresh = infoMasks.filter((infoMask) => bitsRead & infoMask & ~fixed);
      words.push(
        fresh.reduce((mask, infoMask) => mask | infoMask, fixed),
        input,
        transitions.length,
      );
      for (const { answer, next, chance } of transitions)
        words.push(answer, next === NOWHERE ? next : numberOf(next), Math.round(chance * CERTAIN));
      let settled = fixed;
      for (const infoMask of fresh) {
        settled |= infoMask;
        const unit = infoMask & -infoMask;
        for (let value = unit; value <= infoMask; value += unit) branch(input | value, settled);
      }
    };
    if (from === UNBORN)
      this.critter.species.setup.argumentLists.forEach((_, list) => branch(list, ARGUMENT_LIST));
    else
      for (const method of methods)
        branch(inputOf(method as ActionMethod, 0), methods.length > 1 ? METHOD_MASK : 0);
    return words;
  }
}
