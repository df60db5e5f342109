import { Stream } from "../../../../../src/chance";
import { drawsOf } from "../../../../../src/worlds/critters/checks/oracles/draws";
import {
  headingOf,
  HOP,
  LEFT,
  neighborAt,
  RIGHT,
  SAME,
  WALL,
} from "../../../../../src/worlds/critters/engine/view";
import { compileRules } from "../../../../../src/worlds/critters/model/rule-table";
import { BEAR, bear, bearWith, hunt, HUNTING } from "../animals";
import { fail, type FakeClass, played, type Run } from "../fake-critter";

const COIN = 2;
const LIFE = `new ${`${"WALL WALL/SAME WALL WALL WALL/EMPTY/EMPTY/OTHER ".repeat(5)} EMPTY `.repeat(100)}`;

const drawsIn = (kind: FakeClass, line: string, front?: number) =>
  drawsOf(played(kind, line), compileRules(BEAR.moves), COIN, front);

/** `choose` is given the choices so far, and gives 0 for LEFT or 1 for RIGHT. */
function unfairnessOf(choose: (run: Run, made: number[], view: number) => number | boolean) {
  const kind = bearWith((run) => {
    const made: number[] = [];
    return (view) => (made[made.length] = Number(choose(run, made, view)));
  });
  return drawsIn(kind, LIFE).unfairness;
}

describe("the draws of a random rule", () => {
  it("are its own answers, with the given thing in front", () => {
    const answers = [RIGHT, HOP, LEFT, HOP, null, RIGHT];
    const kind: FakeClass = (run) => ({ move: () => answers[run.shared++] });
    const line = "new WALL EMPTY color SAME WALL WALL WALL";
    expect(drawsIn(kind, line)).toEqual({ outcomes: [1, 0, 1], disallowed: 2 });
    expect(drawsIn(kind, line, WALL)).toEqual({ outcomes: [1, 1], disallowed: 2 });
    expect(drawsIn(kind, line, SAME)).toEqual({ outcomes: [0], disallowed: 0 });
    expect(drawsIn(fail, line)).toEqual({ outcomes: [], disallowed: 0 });
  });

  it("are fair for a fair coin", () => {
    expect(drawsIn(bear, LIFE).unfairness).toBeUndefined();
  });

  it("are fair for a rule that mostly hops, although long stretches are alike", () => {
    const ruleTable = compileRules([
      ...HUNTING,
      { when: [], kind: "oneOf", actions: ["HOP", "LEFT"], weights: [9, 1] },
    ]);
    const kind: FakeClass = (run) => ({ move: () => (run.below(10) > 0 ? HOP : LEFT) });
    const { outcomes, unfairness } = drawsOf(played(kind, LIFE), ruleTable, COIN);
    expect([outcomes.length, unfairness]).toEqual([2500, undefined]);
  });

  it("are constant, or alternate", () => {
    expect(unfairnessOf(() => 1)).toEqual({ kind: "constant", counts: [0, 2500] });
    expect(unfairnessOf((_, made) => made.length % 2)).toEqual({
      kind: "alternates",
      counts: [1250, 1250],
    });
  });

  it("are biased, with no circumstance to blame, when the odds are off everywhere", () => {
    expect(unfairnessOf((run) => run.below(4) === 0)).toEqual({
      kind: "biased",
      counts: expect.anything(),
    });
  });

  it.each([
    ["with its own kind on its right", (view: number) => neighborAt(view, 1) === SAME],
    ["with an enemy on its left", (view: number) => neighborAt(view, 3) > SAME],
    ["while facing south", (view: number) => headingOf(view) === 2],
  ])("depend on the surroundings when they are sure %s", (when, holds) => {
    const others = "WALL ".repeat(when.includes("facing") ? 2 : 24);
    const line = `new ${`${others} WALL/SAME WALL/EMPTY/EMPTY/OTHER `.repeat(90)}`;
    const kind = bearWith((run) => (view) => holds(view) || run.below(2));
    expect(drawsIn(kind, line).unfairness).toEqual({
      kind: "surroundings",
      when,
      counts: [0, expect.any(Number)],
    });
  });

  it("are counted once for the way that the critter faces", () => {
    const kind = bearWith((run) => (view) => headingOf(view) === 2 || run.below(2));
    const line = `new ${"WALL ".repeat(400)}`;
    const south = played(kind, line).views.filter((view) => headingOf(view) === 2);
    expect(drawsIn(kind, line).unfairness?.counts).toEqual([0, south.length]);
  });

  it("depend on the surroundings when they only lean with them", () => {
    const order = new Stream("views");
    const views = Array.from({ length: 2000 }, () => order.pick(["WALL", "WALL/SAME"]));
    const kind = bearWith((run) => (view) => run.below(4) < (neighborAt(view, 1) === SAME ? 1 : 3));
    expect(drawsIn(kind, `new ${views.join(" ")}`).unfairness).toMatchObject({
      kind: "surroundings",
      when: "with an empty square on its right",
    });
  });

  it("depend on history when there are never four RIGHTs in a row", () => {
    const kind = (run: Run, made: number[]) => made.slice(-3).join("") !== "111" && run.below(2);
    expect(unfairnessOf(kind)).toMatchObject({
      kind: "history",
      when: "right after RIGHT, RIGHT, RIGHT",
    });
  });

  it("depend on history when a choice tends to stick", () => {
    expect(
      unfairnessOf((run, made) => (run.below(10) > 0 ? (made.at(-1) ?? 0) : run.below(2))),
    ).toMatchObject({
      kind: "history",
      when: "right after LEFT",
    });
  });

  it("depend on history when the third choice back decides", () => {
    const kind = (run: Run, made: number[]) =>
      made.length > 2 && run.below(10) > 0 ? 1 - made[made.length - 3] : run.below(2);
    expect(unfairnessOf(kind)).toMatchObject({
      kind: "history",
      when: "right after LEFT, LEFT, LEFT",
    });
  });

  it("depend on history when another move decides the next", () => {
    const kind: FakeClass = (run) => {
      let last = -1;
      return {
        move: (view) => (last = hunt(view) ?? (last === HOP || run.below(2) ? LEFT : RIGHT)),
      };
    };
    const line = `new ${`${"WALL ".repeat(25)} EMPTY `.repeat(80)}`;
    expect(drawsIn(kind, line).unfairness).toEqual({
      kind: "history",
      when: "right after a HOP for another reason",
      counts: [79, 0],
    });
  });

  it("repeat when a long list comes round again", () => {
    expect(unfairnessOf((run, made) => made.at(-2400) ?? run.below(2))?.kind).toBe("repeats");
    expect(unfairnessOf((run, made) => made.at(-2460) ?? run.below(2))).toBeUndefined();
  });
});
