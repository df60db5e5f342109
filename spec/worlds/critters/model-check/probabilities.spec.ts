import { FAULT, SKIPPED } from "../../../../src/species/protocol/trace";
import { checkProbabilities } from "../../../../src/verification/probabilities";
import { NOWHERE } from "../../../../src/verification/state-graph";
import { HOP, LEFT, neighborAt, RIGHT, SAME } from "../../../../src/worlds/critters/engine/view";
import type { Described } from "../../../../src/worlds/critters/model/description";
import { BEAR, HUNTING } from "../checks/animals";
import { viewOf } from "../checks/notation";
import {
  BACK,
  coin,
  COUNT,
  FRONT,
  graphOf,
  hunting,
  ruleOdds,
  type Shape,
  type Step,
} from "./graphs";

const check = (species, graph) => checkProbabilities(graph, ruleOdds(species, graph));
const oddsIn = (turn: Step, shape?: Shape, species = BEAR) =>
  check(species, graphOf(hunting(turn), shape));
const EITHER = [
  [
    [0, 0.5],
    [1, 0.5],
  ],
] as const;

describe("working out the odds", () => {
  it("finds a fair coin fair, to within 1 in 10,000", () => {
    expect(oddsIn(() => coin(0.50009))).toEqual({ fair: true });
    expect(oddsIn(() => coin(0.5), { asks: () => FRONT | COUNT })).toEqual({ fair: true });
    expect(oddsIn(() => coin(0.50011)).bias).toBeDefined();
  });

  it("gives the odds of a bias, and the way to it", () => {
    const turn: Step = (state) => coin(state === 2 ? 0.25 : 0.5, 2);
    expect(oddsIn(turn, { states: 3, births: [[[1, 1]]] })).toEqual({
      fair: false,
      bias: {
        birth: 0,
        inputs: [viewOf("WALL"), viewOf("WALL")],
        rule: 2,
        chances: [0, 0.25, 0.75, 0],
        wanted: new Map([
          [1, 0.5],
          [2, 0.5],
        ]),
        error: 0.25,
      },
    });
  });

  it("finds a bias that shows with only one thing in front", () => {
    const { bias } = oddsIn((_, view) => coin(view === SAME ? 0.25 : 0.5));
    expect(bias?.inputs).toEqual([viewOf("SAME")]);
  });

  it("lets a critter do as it likes where no rule applies", () => {
    const species: Described = {
      name: "Cub",
      moves: [{ ...BEAR.moves[2], when: [{ front: ["WALL"] }] }],
    };
    expect(oddsIn(() => coin(0.5), {}, species)).toEqual({ fair: true });
  });

  it("holds each action to its weight, too seldom as well as too often", () => {
    const actions = ["LEFT", "RIGHT", "HOP"] as const;
    const species: Described = {
      name: "Cub",
      moves: [...HUNTING, { when: [], kind: "oneOf", actions, weights: [2, 1, 1] }],
    };
    const odds =
      (left: number): Step =>
      () => [
        [LEFT, 0, left],
        [RIGHT, 0, (1 - left) / 2],
        [HOP, 0, (1 - left) / 2],
      ];
    expect(oddsIn(odds(0.5), {}, species)).toEqual({ fair: true });
    expect(oddsIn(odds(0.25), {}, species).bias?.error).toBe(0.25);
  });

  it("finds a coin that is tossed a move ahead fair", () => {
    const ahead: Step = (state) => [0, 1, 1, 0].map((next) => [LEFT + state, next, 0.25]);
    expect(oddsIn(ahead, { states: 2, births: EITHER })).toEqual({ fair: true });
  });

  it("sees through a coin that leans to the last choice", () => {
    const leaning: Step = (state) => [
      [LEFT + state, state, 0.75],
      [LEFT + state, 1 - state, 0.25],
    ];
    expect(oddsIn(leaning, { states: 2, births: EITHER }).bias).toMatchObject({
      chances: [0, 0.75, 0.25, 0],
    });
  });

  it("does not call fair, or biased, a choice that takes no draw", () => {
    expect(oddsIn(() => [[LEFT, 0]])).toEqual({ fair: false });
    expect(oddsIn((state) => [[LEFT + state, state]], { states: 2, births: EITHER })).toEqual({
      fair: false,
    });
  });

  it("beside a wrong answer, blames only a choice that is too likely", () => {
    const straying =
      (left: number): Step =>
      () => [
        [LEFT, 0, left],
        [RIGHT, 0, 0.125],
        [HOP, 0, 0.875 - left],
      ];
    expect(oddsIn(straying(0.5)).bias).toBeUndefined();
    expect(oddsIn(straying(0.625)).bias?.error).toBe(0.125);
  });

  it.each<[string, Step, Shape]>([
    ["it was never born", () => coin(0.5), { births: [] }],
    ["no next state was explored", () => coin(0.5, 1), {}],
    ["a state is not known", () => coin(0.5, NOWHERE), {}],
    [
      "a state was not explored",
      () => [
        [LEFT, 0, 0.25],
        [LEFT, 1, 0.25],
        [RIGHT, 0, 0.5],
      ],
      {},
    ],
    [
      "a move may throw",
      () => [
        [LEFT, 0, 0.7],
        [RIGHT, 0, 0.2],
        [FAULT, 0, 0.1],
      ],
      {},
    ],
    ["the states go on and on", (state) => coin(0.5, state + 1), { states: 450 }],
    [
      "one of the states that it may be in asks more",
      (state, view) => coin(state === 1 && neighborAt(view, 2) === SAME ? 0.25 : 0.5, state),
      { states: 2, births: EITHER, asks: (state) => (state ? FRONT | BACK : FRONT) },
    ],
  ])("settles nothing when %s", (_, turn, shape) => {
    expect(oddsIn(turn, shape)).toEqual({ fair: false });
  });
});

describe("odds after births that were only sampled", () => {
  function guessed(turn: Step, starts = [0, 1]) {
    const found = starts.map((next) => ({ answer: 0, next, chance: 0.25 }));
    const transitions = [...found, { answer: SKIPPED, next: NOWHERE, chance: 0.5 }];
    const births = [{ mask: 1, view: 0, transitions }];
    return check(BEAR, { ...graphOf(hunting(turn), { states: 3 }), births });
  }

  it("are never called fair", () => {
    expect([guessed(() => coin(0.5)), guessed(() => coin(0.5), [])]).toEqual([
      { fair: false },
      { fair: false },
    ]);
  });

  it("show a bias only on the first move, and only if every birth has it", () => {
    expect(guessed(() => coin(0.25)).bias?.error).toBe(0.25);
    expect(guessed((state) => coin(state === 0 ? 0.25 : 0.2505)).bias).toBeUndefined();
    expect(guessed((state) => coin([0.25, 0.125, 0.375][state]), [0, 1, 2]).bias).toBeUndefined();
    expect(guessed((state) => coin(state === 2 ? 0.25 : 0.5, 2)).bias).toBeUndefined();
  });
});
