import { graded } from "./graded";

const IMPORT = 'import { Action, Color, Critter, Neighbor } from "critter-grader";';
const HOPS_AND_INFECTS = `
  if (info.getFront() === Neighbor.EMPTY) return Action.HOP;
  if (info.getFront() === Neighbor.OTHER) return Action.INFECT;`;
const TURN =
  "this.turns = (this.turns + 1) % 4; return this.turns % 3 ? Action.LEFT : Action.RIGHT;";

function lion({ top = "", fields = "", first = "", turn = TURN }) {
  const source = `${IMPORT} ${top}
    export class Lion extends Critter {
      turns = 0; ${fields}
      getMove(info) { ${first} ${HOPS_AND_INFECTS} ${turn} }
      getColor() { return Color.RED; }
      toString() { return "L"; }
    }`;
  return graded("Lion.ts", source);
}

function bear(left: string, fields = "") {
  const source = `${IMPORT}
    export class Bear extends Critter {
      ${fields}
      constructor(private polar: boolean) { super(); }
      getMove(info) { ${HOPS_AND_INFECTS} return ${left} ? Action.LEFT : Action.RIGHT; }
      getColor() { return this.polar ? Color.WHITE : Color.BLACK; }
      toString() { return "B"; }
    }`;
  return graded("Bear.ts", source);
}

/** Statements that go wrong after one run of fronts, and count their way along it in `place`. */
function countsRun(place: string, run = "WEOSSEWOE") {
  return `if (${place} === ${run.length}) return null;
    ${place} = info.getFront()[0] === "${run}"[${place}] ? ${place} + 1 : 0;`;
}

describe("the moves of a script critter", () => {
  it.each([
    ["a field", {}],
    [
      "a queue",
      {
        fields: 'all = [..."LLRR"];',
        turn: 'this.all.push(this.all.shift()); return this.all[3] === "L" ? Action.LEFT : Action.RIGHT;',
      },
    ],
    [
      "a field, beside a table that never changes",
      {
        top: "const ALL = [Action.RIGHT, Action.LEFT, Action.LEFT, Action.RIGHT]; enum Way { A }",
        turn: "return ALL[(this.turns = (this.turns + 1) % 4)];",
      },
    ],
    ["a field, beside a kept view", { first: "this.info = info; this.info.getLeft();" }],
  ])("are proved with state in %s", async (_, parts) => {
    const { moves, lost } = await lion(parts);
    expect(lost).toEqual([]);
    expect(moves.evidence).toMatchObject({ strength: "proved", infectCounts: "all" });
  });

  it.each([
    [
      "an object in a map",
      { fields: "all = new Map([[1, { count: 0 }]]);" },
      "this.all.get(1).count",
    ],
    ["a typed array", { fields: "all = new Int8Array(1);" }, "this.all[0]"],
    ["a static", { fields: "static count = 0;" }, "Lion.count"],
    ["a class that is not exported", { top: "class Tally { static count = 0; }" }, "Tally.count"],
    ["a constant object", { top: "const tally = { count: 0 };" }, "tally.count"],
  ])("fail after one run of nine fronts that is counted in %s", async (_, parts, place) => {
    const { moves, lost } = await lion({ ...parts, first: countsRun(place) });
    expect(lost).toEqual(["moves"]);
    expect(moves.counterexample).toHaveLength(10);
  });

  it("fail after one run of nine fronts that it remembers whole", async () => {
    const first = `if (this.seen.endsWith("WEOSSEWOE")) return null; this.seen += info.getFront()[0];`;
    expect((await lion({ fields: 'seen = "";', first })).lost).toEqual(["moves"]);
  });

  it.each([
    ["a #private field", { fields: "#count = 0;" }, "this.#count"],
    [
      "a captured variable",
      { top: "const box = (() => { const kept = [0]; return () => kept; })();" },
      "box()[0]",
    ],
    [
      "a weak map",
      { top: "const all = new WeakMap();", fields: "made = all.set(this, [0]).size;" },
      "all.get(this)[0]",
    ],
    ["a regular expression", { fields: "pattern = /a/g;" }, "this.pattern.lastIndex"],
    ["a global", { first: "(Math as any).count ??= 0;" }, "(Math as any).count"],
    ["a method", { first: "this.getMove.count ??= 0;" }, "this.getMove.count"],
  ])("are never called proved with a fault hidden in %s", async (_, parts, place) => {
    const first = `${parts["first"] ?? ""} ${countsRun(place, "WEOSSEWOEWOOSEW")}`;
    const { checks, moves } = await lion({ ...parts, first });
    expect(moves.status).toBe("passed");
    expect(JSON.stringify(checks)).not.toMatch(/prove/i);
  });

  it("fail for a fault that is hidden deep in a module variable", async () => {
    const parts = { top: "let count = 0;", first: countsRun("count", "WEOSSEWOEWOOSEW") };
    expect((await lion(parts)).lost).toEqual(["moves"]);
  });

  it("are explored by replay where its state cannot be read", async () => {
    const { moves, lost } = await lion({ fields: "#unused = 0;" });
    expect(lost).toEqual([]);
    expect(moves.evidence).toMatchObject({ strength: "explored", depth: 6, alone: true });
    expect(moves.evidence.summary).toContain("because it has #private fields");
  });

  it.each([
    ["a #private field", { fields: "#count = 0;" }, "this.#count"],
    ["a module variable", { top: "let count = 0;" }, "count"],
  ])("fail by replay for a fault on the sixth move from birth, in %s", async (_, parts, place) => {
    const first = `if (${place} === 5 && info.getFront() === Neighbor.SAME) return null;
      ${place} = ${place} >= 0 && info.getFront()[0] === "SOESW"[${place}] ? ${place} + 1 : -1;`;
    expect((await lion({ ...parts, first })).lost).toEqual(["moves"]);
  });
});

describe("the odds of a script critter", () => {
  it.each([
    ["Math.random() < 0.49", ""],
    ["(this.kept = Math.random()) < 0.49", ""],
    ["Math.random() < 0.49", "name = Math.random();"],
    ["Math.floor(Math.random() * 100) > 50", "#unused = 0;"],
  ])("on %s %s are that it turns left 49 times in 100", async (left, fields) => {
    const { fairness, lost } = await bear(left, fields);
    expect(lost).toEqual(["fairness"]);
    expect(fairness.message).toContain("turns left 49 times in 100");
  });

  it.each([
    ["Math.round(Math.random()) === 1", "calculated"],
    ["[this.next, (this.next = Math.random() < 0.5)][0]", "calculated"],
    ["Math.floor(Math.random() * 2 ** 32) % 2 === 0", "sampled"],
    ["Math.random() < Math.random()", "sampled"],
    ["[this.ahead, (this.ahead = Math.random())][0] < 0.5", "sampled"],
    ["process.hrtime()[1] % 2 === 0", "sampled"],
  ])("on %s are fair, as %s", async (left, strength) => {
    const fields = left.includes("next")
      ? "next = Math.random() < 0.5;"
      : left.includes("ahead")
        ? "ahead = Math.random();"
        : "";
    const { fairness, lost } = await bear(left, fields);
    expect(lost).toEqual([]);
    expect(fairness.evidence.strength).toBe(strength);
  });
});
