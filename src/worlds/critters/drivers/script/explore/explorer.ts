import type { Writer } from "../../../../../hosts/process/wire";
import { CERTAIN, NOWHERE } from "../../../protocol/state-graph";
import type { Survey } from "../../../remote/explore-request";
import { INTO, UNBORN } from "./guest";
import { spreadOf } from "./spread";
import type { Subject } from "./subject";

/** Maps what a script critter does, as graph.ts reads it. Explorer.java is its twin. */
export class Explorer {
  private readonly nodes: number[][] = [];

  constructor(
    private readonly subject: Subject,
    private readonly survey: Survey,
  ) {}

  writeTo(reply: Writer): void {
    reply.int(this.survey.merges ? this.merged() : this.unfolded()).int(this.subject.marks());
    reply.list(this.nodes, (node) => reply.ints(node));
  }

  /** Breadth first, so that where the work runs out, every shorter sequence has been covered. */
  private merged(): number {
    const { subject, nodes, survey } = this;
    const states = [UNBORN];
    const numbers = new Map<number, number>();
    const numberOf = (state: number): number => {
      if (!numbers.has(state)) numbers.set(state, states.push(state) - 1);
      return numbers.get(state) as number;
    };
    for (let level = -1; nodes.length < states.length; level++) {
      if (level >= survey.depth && subject.work >= survey.leastWork) break;
      for (const state of states.slice(nodes.length)) {
        if (subject.isSpent) return 0;
        nodes.push(this.nodeOf(state, INTO.merged, numberOf));
      }
    }
    return 0;
  }

  /** Ever deeper trees, while the next is likely to be finished. Equal subtrees are one node. */
  private unfolded(): number {
    const { subject, nodes, survey } = this;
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
    for (let moves = 1, cost = 0; moves <= survey.depth; moves++) {
      const before = subject.work;
      const deeper = unfold(UNBORN, moves);
      if (!subject.isSpent || subject.hasFaltered || root === NOWHERE) root = deeper;
      const next = subject.work - before;
      if (subject.isSpent || (cost > 0 && subject.work + (next * next) / cost > survey.mostWork))
        break;
      cost = next;
    }
    return root;
  }

  /** Each question is first answered with 0. Only one that was really asked gets its other answers. */
  private nodeOf(from: number, into: number, numberOf: (state: number) => number): number[] {
    const { questions, probes } = this.survey;
    const words: number[] = [];
    const branch = (view: number, fixed: number): void => {
      const { asked, outcomes } = spreadOf(this.subject, [from, into, view], probes);
      const fresh = questions.filter((question) => asked & question & ~fixed);
      words.push(
        fresh.reduce((mask, question) => mask | question, fixed),
        view,
        outcomes.length,
      );
      for (const { answer, next, chance } of outcomes)
        words.push(answer, next === NOWHERE ? next : numberOf(next), Math.round(chance * CERTAIN));
      let settled = fixed;
      for (const question of fresh) {
        settled |= question;
        const unit = question & -question;
        for (let value = unit; value <= question; value += unit) branch(view | value, settled);
      }
    };
    branch(0, 0);
    if (from === UNBORN && this.subject.species.takesBoolean) branch(1, 0);
    return words;
  }
}
