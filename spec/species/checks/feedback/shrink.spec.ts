import { BIRTH, COLOR, MOVE } from "../../../../src/species/api/methods";
import { shrink } from "../../../../src/species/checks/feedback/shrink";
import { firstMismatches, freeOracle } from "../../../../src/species/checks/oracle";
import type { Scenario } from "../../../../src/species/protocol/scenario";
import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import {
  extrasOf,
  headingOf,
  HOP,
  INFECT,
  LEFT,
  neighborAt,
  OTHER,
  SAME,
  threatAt,
  WALL,
} from "../../../../src/worlds/critters/engine/view";
import { familyOf, METHODS } from "../../../../src/worlds/critters/family/family";
import {
  fail,
  type FakeClass,
  FakeCritter,
  type Run,
} from "../../../worlds/critters/checks/fake-critter";
import { lineOf, scenarioFrom } from "../../../worlds/critters/checks/notation";

/** A critter that answers null when `wrong` holds of the views that it has seen, the latest first. */
function failsWhen(
  wrong: (seen: number[], run: Run, flag: boolean) => unknown,
  action = HOP,
): FakeClass {
  return (run, flag) => {
    const seen: number[] = [];
    return { move: (view) => (seen.unshift(view), wrong(seen, run, flag) ? null : action) };
  };
}

const front = (view: number | undefined) => (view === undefined ? undefined : neighborAt(view, 0));

async function shrunk(
  kind: FakeClass,
  lines: string | string[],
  { method = MOVE, inOrder = false, edition = "infect-count" as EditionName } = {},
) {
  const underTest = new FakeCritter(kind, edition);
  const oracle = freeOracle(method, METHODS);
  const mismatches = firstMismatches(
    oracle,
    await underTest.play([lines].flat().map(scenarioFrom)),
  );
  const tried: Scenario[] = [];
  const watched = Object.assign(Object.create(underTest), {
    play: (scenarios: Scenario[]) => (tried.push(...scenarios), underTest.play(scenarios)),
  });
  const found = await shrink(watched, oracle, familyOf(EDITIONS[edition]), mismatches, inOrder);
  return { ...found, tried, line: lineOf(found.trace.scenario, found.step + 1) };
}

describe("shrinking", () => {
  const atWall = failsWhen(([view]) => front(view) === WALL);

  it("drops the other critters, questions, moves and surroundings", async () => {
    const line =
      "new EMPTY #2 new(false,WEST,7) color SAME/WALL text OTHER WALL/SAME/OTHER/WALL EMPTY";
    expect(await shrunk(atWall, line)).toMatchObject({
      line: "new WALL",
      needsStart: false,
      inOrder: false,
    });
  });

  it("keeps the moves that lead to the fault, however far apart", async () => {
    const kind = failsWhen(
      (seen) =>
        front(seen[0]) === WALL && [SAME, OTHER].every((one) => seen.map(front).includes(one)),
    );
    const gap = "EMPTY/WALL ".repeat(150);
    expect((await shrunk(kind, `new ${gap} SAME ${gap} OTHER ${gap} WALL`)).line).toBe(
      "new SAME OTHER WALL",
    );
  });

  it.each([
    [1, "WALL/SAME"],
    [2, "WALL/EMPTY/SAME"],
    [3, "WALL/EMPTY/EMPTY/SAME"],
  ])("keeps side %i alone when the fault needs it", async (side, view) => {
    const kind = failsWhen(([seen]) => neighborAt(seen, side) === SAME);
    expect((await shrunk(kind, "new WALL/SAME/SAME/SAME")).line).toBe(`new ${view}`);
  });

  it("keeps a threat only when the fault needs it", async () => {
    const line = "new OTHER/OTHER/OTHER+7";
    const enemy = failsWhen(([view]) => neighborAt(view, 1) === OTHER);
    const threat = failsWhen(([view]) => threatAt(view, 1));
    expect((await shrunk(enemy, line, { edition: "threat" })).line).toBe("new OTHER/OTHER");
    expect((await shrunk(threat, line, { edition: "threat" })).line).toBe("new OTHER/OTHER+3");
  });

  it("keeps the flag that the fault needs", async () => {
    const kind = failsWhen(([view], _, flag) => flag && front(view) === WALL);
    expect((await shrunk(kind, "new(true,EAST,3) EMPTY EMPTY WALL")).line).toBe(
      "new(true,NORTH,0) WALL",
    );
  });

  it("starts the critter in the direction that it had turned to, and says that this matters", async () => {
    const kind = failsWhen(([view]) => headingOf(view) === 1, LEFT);
    expect(await shrunk(kind, "new(false,NORTH,5) WALL WALL WALL WALL")).toMatchObject({
      line: "new(false,EAST,0) WALL",
      needsStart: true,
    });
  });

  it("starts the critter with the infect count that it had reached", async () => {
    const kind = failsWhen(([view]) => extrasOf(view) >= 30, INFECT);
    expect((await shrunk(kind, `new(false,WEST,0) ${"OTHER ".repeat(31)}`)).line).toBe(
      "new(false,NORTH,30) OTHER",
    );
  });

  it("makes a long life plain when only its length matters", async () => {
    const kind = failsWhen((seen) => seen.length === 30);
    const { line } = await shrunk(kind, `new ${"WALL/SAME OTHER EMPTY ".repeat(10)}`);
    expect(line).toBe(`new${" EMPTY".repeat(30)}`);
  });

  it("finds a seed under which bad luck comes at once", async () => {
    const kind = failsWhen((_, run) => run.below(12) === 7);
    expect((await shrunk(kind, `new ${"WALL ".repeat(100)}`)).line).toBe("new WALL");
  });

  it("gives shared state to two critters", async () => {
    const kind = failsWhen((seen, run) => ++run.shared >= 4 && seen.length === 1);
    const { line } = await shrunk(kind, "new WALL #2 new WALL #3 new WALL #4 new WALL");
    expect(line).toBe("new WALL WALL WALL #2 new WALL");
  });

  it("gives shared state to two critters when the one that goes wrong is the first", async () => {
    const kind = failsWhen((seen, run) => ++run.shared >= 4 && seen.length === 1);
    const { line } = await shrunk(kind, "new #2 new WALL #3 new WALL #4 new WALL #1 WALL");
    expect(line).toBe("new #2 new WALL WALL WALL #1 WALL");
  });

  it("starts from the trace that goes wrong soonest", async () => {
    const kind = failsWhen((seen, run) => ++run.shared > seen.length || seen.length === 6);
    const { line } = await shrunk(kind, [`new ${"WALL ".repeat(6)}`, "new WALL #2 new WALL"]);
    expect(line).toBe("new WALL #2 new WALL");
  });

  it("takes an unlucky critter out of its crowd", async () => {
    const kind = failsWhen(([view], run) => run.below(12) === 7 && front(view) === OTHER);
    const crowd = Array.from({ length: 60 }, (_, critter) => `#${critter + 2} new OTHER`);
    expect((await shrunk(kind, `new WALL ${crowd.join(" ")}`)).line).toBe("new OTHER");
  });

  it("makes births plain when only their number matters", async () => {
    const kind: FakeClass = (run) => (++run.shared === 25 ? fail() : {});
    const births = (word: string) =>
      Array.from({ length: 25 }, (_, critter) => `#${critter + 1} ${word}`).join(" ");
    const { line } = await shrunk(kind, births("new(false,EAST,3)"), { method: BIRTH });
    expect(`#1 ${line}`).toBe(births("new"));
  });

  it("asks only once for a look that goes wrong late in a long life", async () => {
    const kind: FakeClass = () => {
      let made = 0;
      return { move: () => (made++, HOP), color: () => (made === 300 ? null : 0) };
    };
    const { line } = await shrunk(kind, `new ${"SAME text color OTHER text color ".repeat(150)}`, {
      method: COLOR,
    });
    expect(line).toBe(`new${" OTHER".repeat(300)} color`);
  });

  it("prefers the critter that goes wrong youngest", async () => {
    const kind = failsWhen((seen) => seen.length === 4 || front(seen[0]) === OTHER);
    const crowd =
      "new WALL #2 new WALL #3 new WALL #1 WALL WALL WALL #4 new OTHER #2 WALL WALL WALL";
    expect((await shrunk(kind, ["new WALL WALL WALL WALL", crowd])).line).toBe("new OTHER");
  });

  it("keeps a question about looks that the fault needs", async () => {
    const kind: FakeClass = () => {
      let asked = false;
      return { text: () => ((asked = true), "L"), move: () => (asked ? null : HOP) };
    };
    expect((await shrunk(kind, "new color WALL color text color EMPTY")).line).toBe(
      "new text EMPTY",
    );
  });

  it("keeps to the simulator's order when told to", async () => {
    const kind: FakeClass = () => {
      let walls = 0;
      return {
        move: (view) => ((walls += Number(front(view) === WALL)), HOP),
        color: () => (walls > 0 ? null : 0),
      };
    };
    const line = "new color text EMPTY color text SAME color text WALL color text";
    expect(await shrunk(kind, line, { method: COLOR, inOrder: true })).toMatchObject({
      line: "new color text WALL color",
      inOrder: true,
    });
    expect((await shrunk(kind, line, { method: COLOR })).line).toBe("new WALL color");
  });

  it.each([300, 3000])(
    "gives up on a life of %i moves that cannot be shortened, but still makes it plain",
    async (moves) => {
      const kind: FakeClass = () => {
        let made = 0;
        return { move: () => (++made === moves ? null : HOP) };
      };
      const { line, tried } = await shrunk(kind, `new(false,EAST,2) ${"WALL/SAME ".repeat(moves)}`);
      expect(line).toBe(`new${" WALL".repeat(moves)}`);
      expect(tried.length).toBeLessThan(260);
      expect(tried.reduce((steps, { length }) => steps + length, 0)).toBeLessThan(140_000);
    },
  );
});
