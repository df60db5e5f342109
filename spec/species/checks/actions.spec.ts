import { passed } from "../../../src/grading/verdict";
import { MOVE } from "../../../src/species/api/methods";
import { observeAction } from "../../../src/species/checks/actions";
import { NOTHING_WRONG } from "../../../src/species/checks/observation";
import { HOP, LEFT, neighborAt, OTHER, SAME } from "../../../src/worlds/critters/engine/view";
import type { Described, Species } from "../../../src/worlds/critters/model/description";
import {
  hunt,
  HUNTING,
  HUSKY,
  LION,
  lion,
  lionTurn,
  lionWith,
} from "../../worlds/critters/checks/animals";
import {
  contextFor,
  type Given,
  NEAR_MISS,
  verdictFrom,
} from "../../worlds/critters/checks/contexts";
import { fail, type FakeClass } from "../../worlds/critters/checks/fake-critter";

const MOVES = ["new WALL WALL EMPTY WALL OTHER SAME WALL", "new SAME EMPTY OTHER WALL WALL WALL"];

const NO_LOOKS = { looks: { inOrder: [], variants: [], intermittent: [] } };

const contextOf = (kind: FakeClass, given?: Given, species: Species = LION) =>
  contextFor(species, kind, { moves: MOVES, ...given });
const verdictOn = (...given: Parameters<typeof contextOf>) =>
  verdictFrom("moves", LION, observeAction(contextOf(...given), MOVE));

/** A Lion that hops at a wall when `wrong` holds of how often it has been asked for its color. */
const fussy = (wrong: (asked: number, moves: number) => boolean) =>
  lionWith((right) => {
    let [asked, moves] = [0, 0];
    return {
      color: () => (asked++, right.color()),
      move: (view) => (wrong(asked, moves++) ? HOP : right.move(view)),
    };
  });

describe("the moves check", () => {
  it("passes a right critter, and any real move of a free one", async () => {
    const context = contextOf(lion);
    expect(await observeAction(context, MOVE)).toEqual(NOTHING_WRONG);
    expect(await verdictOn(() => ({}), {}, HUSKY)).toEqual(passed());
  });

  it("fails a free critter that throws, and any that had to be stopped", async () => {
    expect((await verdictOn(() => ({ move: fail }), {}, HUSKY)).diagnosis).toBe("throws");
    expect((await verdictOn(lion, { stopped: [MOVE] })).diagnosis).toBe("hangs");
  });

  it("names the usual mistake that explains every move", async () => {
    const restarts: FakeClass = () => {
      let turns = 0;
      return {
        move: (view) => (hunt(view) === HOP && (turns = 0), hunt(view) ?? lionTurn(turns++)),
      };
    };
    expect(await verdictOn(restarts)).toMatchObject({
      diagnosis: "pattern-restarts",
      message: expect.stringContaining("\nYour Lion starts its turns over after a hop."),
      credit: 2 / 3,
    });
  });

  it("names no mistake that explains only some of the scenarios", async () => {
    const kind: FakeClass = () => ({
      move: (view) => (neighborAt(view, 2) === SAME ? null : (hunt(view) ?? LEFT)),
    });
    const verdict = await verdictOn(kind, {
      moves: ["new WALL WALL WALL", "new EMPTY EMPTY EMPTY EMPTY EMPTY/EMPTY/SAME"],
      plan: NO_LOOKS,
    });
    expect([verdict.status, verdict.diagnosis]).toEqual(["failed", undefined]);
  });

  it("blames a near miss only when the critter gives one answer to everything", async () => {
    const missing = { [MOVE]: NEAR_MISS };
    expect(await verdictOn(() => ({}), { missing })).toMatchObject({
      diagnosis: "near-miss",
      credit: 0,
    });
    const other = await verdictOn(() => ({ move: (view) => hunt(view) ?? HOP }), { missing });
    expect(other.diagnosis).not.toBe("near-miss");
  });
});

describe("credit for wrong moves", () => {
  it("is a share for each rule that is followed every time", async () => {
    const kind = lionWith((right) => ({
      move: (view) => (neighborAt(view, 0) >= SAME ? LEFT : right.move(view)),
    }));
    expect((await verdictOn(kind)).credit).toBe(1 / 3);
  });

  it("counts the scenarios that went right, and none in which looks were asked for", async () => {
    const kind: FakeClass = () => {
      let asked = false;
      return {
        text: () => ((asked = true), "L"),
        move: (view) => (asked ? LEFT : (hunt(view) ?? LEFT)),
      };
    };
    const moves = ["new WALL WALL WALL", "new EMPTY OTHER"];
    expect((await verdictOn(kind, { moves })).credit).toBe(2 / 3);
  });

  it("is nothing for one answer and otherwise exceptions", async () => {
    expect(
      (await verdictOn(() => ({ move: (view) => (hunt(view) === HOP ? HOP : fail()) }))).credit,
    ).toBe(0);
  });

  it("leaves out a rule that never fires, and is never whole", async () => {
    const partial: Described = { name: "Cub", moves: [...HUNTING, HUNTING[0]] };
    const kind: FakeClass = () => ({ move: (view) => hunt(view) ?? null });
    expect((await verdictOn(kind, {}, partial)).credit).toBe(1 / 2);
    const meek: FakeClass = () => ({
      move: (view) => (neighborAt(view, 0) === OTHER ? LEFT : HOP),
    });
    expect((await verdictOn(meek, {}, partial)).credit).toBe(1 / 2);
  });
});

describe("wrong moves that depend on being asked about looks", () => {
  it.each([
    ["only when it is asked", fussy((asked) => asked > 0)],
    ["only when it is not asked", fussy((asked) => asked === 0)],
  ])("are left to the steady check when they come %s", async (_, kind) => {
    const context = contextOf(kind);
    expect((await observeAction(context, MOVE)).symptoms).toMatchObject([
      { kind: "wrong-with-getter-calls", method: MOVE },
    ]);
  });

  it("are a free critter's own, since it has no steady check", async () => {
    const kind: FakeClass = (run) => ({
      color: () => run.shared++,
      move: () => (run.shared ? fail() : HOP),
    });
    expect((await verdictOn(kind, {}, HUSKY)).diagnosis).toBe("throws");
  });

  it("are the moves' own when some come one way and others the other", async () => {
    expect((await verdictOn(fussy((asked, moves) => asked === 0 || moves > 500))).status).toBe(
      "failed",
    );
  });

  it("are the moves' own when they come either way, although only one way was planned", async () => {
    expect((await verdictOn(fussy((_, moves) => moves > 500))).status).toBe("failed");
    const moves = [`new ${"WALL ".repeat(2500)}`];
    expect(
      (
        await verdictOn(
          fussy((_, made) => made > 2400),
          { moves },
        )
      ).status,
    ).toBe("failed");
  });
});
