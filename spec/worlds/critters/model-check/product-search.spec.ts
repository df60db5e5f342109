import { FAULT, SKIPPED } from "../../../../src/species/protocol/trace";
import { searchProduct } from "../../../../src/verification/product-search";
import { NOWHERE } from "../../../../src/verification/state-graph";
import {
  extrasOf,
  headingOf,
  HOP,
  INFECT,
  LEFT,
  RIGHT,
} from "../../../../src/worlds/critters/engine/view";
import { RuleMoves } from "../../../../src/worlds/critters/model-check/specification";
import { BEAR, HUSKY, LION, lionTurn } from "../checks/animals";
import { viewOf } from "../checks/notation";
import {
  coin,
  COUNT,
  countingLionStep,
  FRONT,
  graphOf,
  HEADING,
  hunting,
  lionStep,
  ruleOdds,
  type Shape,
  type Step,
} from "./graphs";

const search = (species, graph, edition?) =>
  searchProduct(graph, new RuleMoves(ruleOdds(species, graph, edition)));
const searched = (step: Step, shape?: Shape, species: typeof HUSKY = LION) =>
  search(species, graphOf(step, shape));
const trail = (line: string, chance = 1, flag = false) => ({
  birth: Number(flag),
  inputs: line.split(" ").map(viewOf),
  chance,
});

describe("searching a graph beside the description", () => {
  it("closes on a right critter", () => {
    expect(searched(lionStep, { states: 4 })).toEqual({
      witnesses: [],
      depth: Infinity,
      states: 4,
    });
    expect(
      searched(
        hunting(() => coin(0.5)),
        {},
        BEAR,
      ),
    ).toEqual({ witnesses: [], depth: Infinity, states: 1 });
  });

  it("follows every count that the critter asks for, and no further", () => {
    expect(searched(lionStep, { states: 4, asks: () => FRONT | COUNT }).depth).toBe(Infinity);
    const tires: Step = (state, view) =>
      extrasOf(view) === 31 && state === 1 ? [[HOP, 1]] : lionStep(state, view);
    expect(searched(tires, { states: 4, asks: () => FRONT | COUNT }).witnesses).not.toEqual([]);
  });

  it("does not follow a life past the highest count, as if the count began again", () => {
    const step: Step = (last, view) => {
      const count = extrasOf(view);
      return [[count < last ? FAULT : INFECT, count]];
    };
    expect(searched(step, { states: 32, asks: () => FRONT | COUNT }, HUSKY).witnesses).toEqual([]);
  });

  it("ends at the first state that was not explored, or is not known", () => {
    expect(searched(countingLionStep, { states: 7 })).toEqual({
      witnesses: [],
      depth: 7,
      states: 7,
    });
    expect(searched(hunting(() => [[LEFT, NOWHERE]])).depth).toBe(1);
    expect(searched(lionStep, { states: 4, births: [] }).depth).toBe(0);
  });

  it("does not merge one state of the critter at two places in the pattern", () => {
    expect(searched(hunting(() => [[LEFT, 0]]))).toEqual({
      witnesses: [trail("WALL WALL WALL")],
      depth: 2,
      states: 1,
    });
  });

  it("does not merge one state at two headings", () => {
    const step: Step = (state, view) =>
      headingOf(view) === 3 && state === 0 ? [[RIGHT, 0]] : lionStep(state, view);
    expect(searched(step, { states: 4, asks: () => FRONT | HEADING }).witnesses).toHaveLength(3);
  });

  it("gives the shortest witness for each rule that is broken", () => {
    const step: Step = (state, view) => (state > 0 ? [[RIGHT, state]] : lionStep(state, view));
    expect(searched(step, { states: 2 }).witnesses).toEqual([
      trail("WALL WALL"),
      trail("WALL EMPTY"),
      trail("WALL OTHER"),
    ]);
  });

  it("gives a witness its flag, and the chance of its draws", () => {
    const step = hunting((state) =>
      state === 1
        ? [
            [LEFT, 0, 0.75],
            [HOP, 0, 0.25],
          ]
        : coin(0.5),
    );
    const births = [
      [[0, 1]],
      [
        [0, 0.5],
        [1, 0.5],
      ],
    ] as const;
    expect(searched(step, { states: 2, births }, BEAR).witnesses).toEqual([
      trail("WALL", 0.125, true),
    ]);
  });

  it("takes an exception for a witness, and an outcome that was not found for the end of the proof", () => {
    const second = (answer: number) =>
      hunting((turns) => [[turns === 1 ? answer : lionTurn(turns), 1]]);
    expect(searched(second(FAULT), { states: 2 }, HUSKY)).toMatchObject({
      witnesses: [trail("WALL WALL")],
      depth: 1,
    });
    expect(searched(second(SKIPPED), { states: 2 })).toMatchObject({ witnesses: [], depth: 1 });
  });
});
