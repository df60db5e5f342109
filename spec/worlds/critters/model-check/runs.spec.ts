import { MOVE } from "../../../../src/species/api/methods";
import type { Scenario } from "../../../../src/species/protocol/scenario";
import type { Trace } from "../../../../src/species/protocol/trace";
import { ruleOracle } from "../../../../src/worlds/critters/checks/oracles/move-oracle";
import { HOP, LEFT } from "../../../../src/worlds/critters/engine/view";
import { everyRun, searchRuns } from "../../../../src/worlds/critters/model-check/runs";
import { compileRules } from "../../../../src/worlds/critters/model/rule-table";
import { hunt, LION, lionTurn } from "../checks/animals";
import { planFor } from "../checks/contexts";
import { FakeCritter } from "../checks/fake-critter";
import { explorerOf } from "./graphs";

it.each([1, 2, 5])("holds each run of %i things in front once", (length) => {
  const fronts = everyRun(length);
  const runs = fronts.slice(length - 1).map((_, at) => fronts.slice(at, at + length).join(""));
  expect([runs.length, new Set(runs).size]).toEqual([4 ** length, 4 ** length]);
});

it("finds the life in which one run of ten goes wrong, even where two lives meet", async () => {
  const run = everyRun(10).slice(191, 201).join("");
  const underTest = new FakeCritter(() => {
    let [seen, turns] = ["", 0];
    return {
      move(view) {
        seen += view & 3;
        const right = hunt(view) ?? lionTurn(turns++);
        return seen.endsWith(run) ? (right === HOP ? LEFT : HOP) : right;
      },
    };
  });
  const sample = (scenario) => Promise.resolve(underTest.answer(scenario));
  const [witness] = await searchRuns(
    planFor(LION),
    ruleOracle(compileRules(LION.moves)).wrongSteps,
    explorerOf([], { sample }),
  );
  expect(witness.inputs.map((view) => view & 3).join("")).toBe(run);
  expect(witness.birth).toBe(0);
});

it("finds nothing in a right critter, after every run, in lives with the witness's boolean", async () => {
  const hopper = [{ when: [], kind: "cycle", actions: ["HOP"] }] as const;
  const scenarios: Scenario[] = [];
  const sample = (scenario: Scenario) => {
    scenarios.push(scenario);
    const answers = new Int32Array(scenario.words.length / 2).fill(HOP);
    return Promise.resolve({ scenario, answers, views: answers } as Trace);
  };
  expect(
    await searchRuns(
      planFor(LION),
      ruleOracle(compileRules(hopper)).wrongSteps,
      explorerOf([], { sample }),
    ),
  ).toEqual([]);
  expect(scenarios.reduce((moves, { counts }) => moves + counts[MOVE], 0)).toBeGreaterThan(4 ** 10);
  expect(Math.max(...scenarios.map(({ critters }) => critters))).toBe(250);
  expect(scenarios[0].stepAt(0)).toMatchObject({ argumentList: 0 });
});
