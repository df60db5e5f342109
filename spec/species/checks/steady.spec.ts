import { chargedUnder, passed } from "../../../src/grading/verdict";
import { COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { observeLook } from "../../../src/species/checks/looks";
import { observeSteadiness } from "../../../src/species/checks/steady";
import { SKIPPED } from "../../../src/species/protocol/trace";
import { HOP, LEFT } from "../../../src/worlds/critters/engine/view";
import type { Look, Species } from "../../../src/worlds/critters/model/description";
import {
  giantShowing,
  giantWith,
  LION,
  lion,
  lionWith,
} from "../../worlds/critters/checks/animals";
import {
  contextFor,
  type Given,
  NOT_OVERRIDDEN,
  placeOf,
  verdictFrom,
} from "../../worlds/critters/checks/contexts";
import { fail, type FakeClass } from "../../worlds/critters/checks/fake-critter";
import { scenarioFrom } from "../../worlds/critters/checks/notation";

const ADVICE = /\nThe display calls .* must change nothing. Move the code .* into getMove\(\).$/;
const CYCLING = giantWith({ text: { kind: "cycle", values: ["a", "b"], every: 1 } });

const verdictOn = (species: Species, kind: FakeClass, given?: Given) =>
  verdictFrom(
    "steady",
    species,
    observeSteadiness(contextFor(species, kind, given), given?.charged ?? []),
    given?.charged,
  );

/** A plan whose only scenarios of looks are these. */
function looksOf({ usual = "new", twin = "new", intermittent = "new" }) {
  const [inOrder, twins, glimpses] = [usual, twin, intermittent].map((line) => [
    scenarioFrom(line),
  ]);
  return { looks: { inOrder, variants: [twins], intermittent: glimpses } };
}

/** Its text depends on how often that has been asked for. */
const counting = (text: (asked: number) => string | null) =>
  giantShowing(() => {
    let asked = 0;
    return { text: () => text(asked++) };
  });

describe("the steady check", () => {
  it("passes a right critter", async () => {
    expect(await verdictOn(LION, lion)).toEqual(passed());
  });

  it.each([
    ["X", "getter-changes-state"],
    [null, "getter-changes-state"],
  ])(
    "fails a text that becomes %s when it is asked for again, and advises once",
    async (second, diagnosis) => {
      const context = contextFor(
        LION,
        counting((asked) => (asked === 0 ? "L" : second)),
      );
      const verdict = await verdictFrom("steady", LION, observeLook(context, TEXT));
      expect(verdict).toMatchObject({
        status: "failed",
        diagnosis,
        message: expect.stringMatching(ADVICE),
      });
      expect(verdict.message?.split("The display")).toHaveLength(2);
    },
  );
});

describe("answers that are wrong anyway", () => {
  it.each([
    ["moves", MOVE],
    ["color", COLOR],
    ["text", TEXT],
  ])("cost nothing more when the %s do not depend on the asking", async (aspect, method) => {
    const kind = giantShowing((made) => ({ text: () => `${made.length}` }));
    expect(await verdictOn(CYCLING, kind, { charged: [method] })).toEqual(
      chargedUnder(`Giant/${aspect}`),
    );
  });

  it("fail again when a changing look depends on the asking", async () => {
    expect(await verdictOn(CYCLING, counting(String), { charged: [TEXT] })).toMatchObject({
      message: expect.stringMatching(
        /^After the same 0 moves, your Giant's toString\(\) returned "0" or "1", depending on how often .*\nThe display/,
      ),
      diagnosis: "getter-changes-state",
      at: placeOf(TEXT),
    });
  });

  it("fail again when the moves depend on the asking", async () => {
    const kind: FakeClass = () => {
      let [asked, moves] = [0, 0];
      return { text: () => `${asked++}`, move: () => (++moves > 2 && asked > moves ? HOP : LEFT) };
    };
    const { message } = await verdictOn(LION, kind, { charged: [MOVE] });
    expect(message).toMatch(
      /^After the same 2 moves, your Lion's getMove\(\) returned LEFT or HOP/,
    );
  });

  it("fail again in a look that should never change, unless it is only drawn at random", async () => {
    const drawn = lionWith((_, run) => ({ text: () => `${run.below(9)}` }));
    expect((await verdictOn(LION, counting(String), { charged: [TEXT] })).status).toBe("failed");
    expect(await verdictOn(LION, drawn, { charged: [TEXT] })).toEqual(chargedUnder("Lion/text"));
  });

  it("are not compared between lives that use chance, or that throw", async () => {
    const random = lionWith((_, run) => ({ move: () => run.below(4) }));
    const throwing = counting((asked) => (asked % 2 ? fail() : "x"));
    expect(await verdictOn(LION, random, { charged: [MOVE] })).toEqual(chargedUnder("Lion/moves"));
    expect(await verdictOn(CYCLING, throwing, { charged: [TEXT] })).toEqual(
      chargedUnder("Giant/text"),
    );
  });

  it("are not compared when asking has only shifted the random numbers", async () => {
    const kind = lionWith((_, run) => ({ move: () => run.below(4), color: () => run.below(1) }));
    expect(await verdictOn(LION, kind, { charged: [MOVE] })).toEqual(chargedUnder("Lion/moves"));
  });

  it("are not compared when just one of the lives uses chance", async () => {
    const kind: FakeClass = (run) => ({
      move: () => run.shared,
      color: () => (run.shared = 1 + run.below(2)),
    });
    const plan = looksOf({ usual: "new color WALL", twin: "new WALL" });
    expect(await verdictOn(LION, kind, { charged: [MOVE], plan })).toEqual(
      chargedUnder("Lion/moves"),
    );
  });

  it("are not compared with a life in which the method had been stopped", async () => {
    const plan = looksOf({ usual: "new text", twin: "new text" });
    const context = contextFor(CYCLING, lion, { charged: [TEXT], plan });
    context.tracesOf(plan.looks.variants[0])[0].answers[1] = SKIPPED;
    expect(
      await verdictFrom("steady", CYCLING, observeSteadiness(context, [TEXT]), [TEXT]),
    ).toEqual(chargedUnder("Giant/text"));
  });

  it("are still compared within one life that uses chance", async () => {
    const kind = giantShowing((_, run) => ({ text: () => `${run.below(9)}` }));
    expect((await verdictOn(CYCLING, kind, { charged: [TEXT] })).status).toBe("failed");
  });
});

describe("a random look", () => {
  const look = (values: string[], every = 3): Look => ({
    kind: "oneOf",
    values,
    every,
    repeats: "either",
  });
  const [OF_TWO, OF_THREE] = [
    ["a", "b"],
    ["a", "b", "c"],
  ].map((values) => giantWith({ text: look(values) }));

  /** Changes only if it is asked on the very move when a change is due. */
  const lazy = (size: number) =>
    giantShowing((made, run) => {
      let [shown, drawnAt] = [0, -1];
      const text = () => {
        if (made.length % 3 === 0 && drawnAt < made.length)
          [shown, drawnAt] = [run.below(size), made.length];
        return "abc"[shown];
      };
      return { text };
    });

  it.each([
    [2, OF_TWO],
    [3, OF_THREE],
  ])("of %i values fails when it misses a change that nobody watched", async (size, species) => {
    expect(await verdictOn(species, lazy(size))).toMatchObject({
      message: expect.stringMatching(
        /^Your Giant's toString\(\) was not called .* due, (\d+) times. It kept its old answer \1 times.\nThe display/,
      ),
      diagnosis: "getter-changes-state",
      at: placeOf(TEXT),
    });
  });

  it.each([
    [2, OF_TWO],
    [3, OF_THREE],
  ])(
    "of %i values passes when it changes unwatched, with or without repeats",
    async (size, species) => {
      const fresh = giantShowing((made) => ({
        text: () => "abc"[Math.floor(made.length / 3) % size],
      }));
      const fair = giantShowing((made, run) => {
        const drawn: number[] = [];
        return { text: () => "abc"[(drawn[Math.floor(made.length / 3)] ??= run.below(size))] };
      });
      expect([await verdictOn(species, fresh), await verdictOn(species, fair)]).toEqual([
        passed(),
        passed(),
      ]);
    },
  );

  it("may be the same after two unwatched changes only if it has two values", async () => {
    const plan = looksOf({
      intermittent: `new WALL text ${`${"WALL ".repeat(6)} text `.repeat(100)}`,
    });
    const kind = giantShowing((made) => ({ text: () => (made.length < 20 ? "a" : "b") }));
    expect(await verdictOn(OF_TWO, kind, { plan })).toEqual(passed());
    expect((await verdictOn(OF_THREE, kind, { plan })).message).toContain(
      "100 times. It kept its old answer 99 times.",
    );
  });

  it("is not called stale when that look, or a missing getMove, has been charged", async () => {
    const still = giantShowing(() => ({ text: () => "a" }));
    const frozen = { charged: [MOVE], missing: { [MOVE]: NOT_OVERRIDDEN } };
    expect(await verdictOn(OF_THREE, still, { charged: [TEXT] })).toEqual(
      chargedUnder("Giant/text"),
    );
    expect(await verdictOn(OF_THREE, still, frozen)).toEqual(chargedUnder("Giant/moves"));
  });
});
