import fc from "fast-check";
import { NEIGHBORS } from "../engine/view";
import { type Described, isDescribed } from "../model/description";
import { ReferenceModel } from "../model/reference-model";
import { isPattern, type RuleTable, compileRules } from "../model/rule-table";
import { Course } from "../engine/own-state";
import type { Scenario } from "../protocol/scenario";
import {
  facing,
  hasOppositeWalls,
  ScenarioBuilder,
  type TestTarget,
  buildScenario,
} from "./scenario-builder";
import { everySituation, looksAround } from "./situations";
import { birthFor, type Trigger, triggersOf } from "./triggers";

/* Scenarios that ask for nothing but moves. docs/checks.md gives the depth that they reach. */

const SHORT = 5;
const LONG_RUN = 2400;
const LONGEST_STRETCH = 7;
const LONGEST_TOUR = 12_000;
/** A free species may keep a table of its critters, so large numbers are left to the worlds. */
export const FEW_CRITTERS = 16;

function everySequence(script: ScenarioBuilder, length: number): void {
  for (let code = 0; code < 4 ** length; code++) {
    const critter = script.born();
    for (let place = length - 1; place >= 0; place--) {
      script.move(critter, facing((code >> (2 * place)) & 3));
    }
  }
}

/** The shortest come first, so that a hang, which is never shrunk, is met on a short one. */
function firstSteps(script: ScenarioBuilder, species: Described): void {
  everySequence(script, 1);
  everySequence(script, 2);
  for (const example of species.examples ?? []) {
    const critter = script.born();
    example.forEach((front) => script.move(critter, facing(NEIGHBORS.indexOf(front))));
  }
}

/** Each kind of interruption, once and twice, at each place in the first two laps of a pattern. */
function interruptions(
  script: ScenarioBuilder,
  { choices }: RuleTable,
  triggers: readonly Trigger[],
): void {
  for (const advance of triggers.filter(({ rule }) => isPattern(choices[rule]))) {
    const lap = choices[advance.rule].actions.length;
    for (const other of triggers.filter((trigger) => trigger !== advance)) {
      for (let place = 0; place < 2 * lap && script.steps.length < LONGEST_TOUR; place++) {
        for (const times of [1, 2]) {
          const critter = script.born(birthFor(advance.whole, script.stage.edition, false));
          for (let move = 0; move < place + times + lap + 1; move++) {
            script.move(critter, move >= place && move < place + times ? other.view : advance.view);
          }
        }
      }
    }
  }
}

function longestLap({ choices }: RuleTable): number {
  return Math.max(...choices.map(({ actions }) => actions.length));
}

function tourLife(ruleTable: RuleTable): number {
  return 20 + 2 * longestLap(ruleTable);
}

/** Every four neighbors, in every heading, at every place in the patterns. */
function tour(script: ScenarioBuilder, ruleTable: RuleTable): void {
  const { edition } = script.stage;
  const unseen = new Map<string, number[]>();
  const reference = new ReferenceModel(ruleTable, 1);
  const course = new Course(1, edition);
  let left = 1;
  while (left > 0 && script.steps.length < LONGEST_TOUR) {
    const critter = script.bornAnyhow();
    reference.born(0);
    course.born(0, script.steps[script.steps.length - 1].detail);
    for (let move = 0, lifetime = tourLife(ruleTable); move < lifetime; move++) {
      const state = `${course.viewOf(0, 0) & 1023} ${reference.placesOf(0).join()}`;
      const views = unseen.get(state) ?? Array.from({ length: 256 }, (_, view) => view);
      if (!unseen.has(state)) left += unseen.size === 0 ? 255 : 256;
      unseen.set(state, views);
      const [fresh] = views.splice(script.chance.below(views.length), 1) as [number?];
      left -= Number(fresh !== undefined);
      const view = script.withAnyExtras(fresh ?? script.chance.below(256));
      script.move(critter, view);
      const whole = course.viewOf(0, view);
      course.moved(0, whole, 31 - Math.clz32(reference.next(0, whole)));
    }
  }
}

/** Lives made of stretches in which the same thing stays in front, as it does in a world. */
function generated(script: ScenarioBuilder, lives: number, stretches: number): void {
  const stretch = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: LONGEST_STRETCH }));
  const life = fc.array(stretch, { minLength: stretches / 2, maxLength: stretches, size: "max" });
  for (const fronts of fc.sample(life, { seed: script.chance.below(2 ** 21), numRuns: lives })) {
    const critter = script.bornAnyhow();
    for (const [front, times] of fronts) {
      for (let move = 0; move < times; move++) script.move(critter, script.anyView(front));
    }
  }
}

function longRuns(
  script: ScenarioBuilder,
  ruleTable?: RuleTable,
  triggers: readonly Trigger[] = [],
): void {
  const mixed = script.born();
  for (let move = 0; move < (ruleTable ? LONG_RUN / 2 : LONG_RUN); move++)
    script.move(mixed, script.anyView());
  ruleTable?.choices.forEach((choice, rule) => {
    const own = triggers.filter((trigger) => trigger.rule === rule);
    if (own.length === 0) return;
    const critter = script.born(birthFor(own[0].whole, script.stage.edition, false));
    for (let move = 0; move < (isPattern(choice) ? LONG_RUN : 300); move++) {
      script.move(critter, script.chance.pick(own).view);
    }
  });
}

/** Several critters take turns, and more are born when the first are well on their way. */
export function crowd(script: ScenarioBuilder, rounds: number): void {
  const alive = [script.born(), script.born()];
  for (let round = 0; round < rounds; round++) {
    for (const critter of alive) {
      if (script.chance.below(5) > 0) script.move(critter, script.anyView());
    }
    if (round % Math.ceil(rounds / 10) === 3) alive.push(script.bornAnyhow());
    if (alive.length > 4) alive.splice(1, 1);
  }
}

/** Every view that a real world can show, several times over, in a different order each time. */
function everyView(script: ScenarioBuilder): void {
  for (let life = 0; life < FEW_CRITTERS; life++) {
    const critter = script.bornAnyhow();
    const views = Array.from({ length: 256 }, (_, view) => view).filter(
      (v) => !hasOppositeWalls(v),
    );
    while (views.length > 0) {
      const [view] = views.splice(script.chance.below(views.length), 1);
      script.move(critter, script.withAnyExtras(view));
    }
  }
}

export interface MoveScenarios {
  /** These are always played, and first. */
  readonly opening: readonly Scenario[];
  /** The rest, but for those that exploring has covered by trying all lives of so many moves. */
  readonly beyond: (depth: number) => Scenario[];
}

export function moveScenarios(stage: TestTarget): MoveScenarios {
  const { species, edition } = stage;
  if (!isDescribed(species)) {
    const opening = [
      buildScenario(stage, "first steps", (script) => everySequence(script, 2)),
      buildScenario(stage, "every view", everyView),
      buildScenario(stage, "generated", (script) => generated(script, FEW_CRITTERS, 24)),
      buildScenario(stage, "long runs", longRuns),
      buildScenario(stage, "crowd", (script) => crowd(script, 120)),
    ];
    return { opening, beyond: () => [] };
  }
  const ruleTable = compileRules(species.moves);
  const triggers = triggersOf(ruleTable, edition);
  const lap = longestLap(ruleTable);
  // Each has its name and the most moves in any of its lives. It is written when first wanted.
  const further: [string, number, (script: ScenarioBuilder) => void][] = [
    ["short sequences", SHORT, (script) => everySequence(script, SHORT)],
    ["interruptions", 3 * lap + 2, (script) => interruptions(script, ruleTable, triggers)],
    ["situations", Infinity, (script) => looksAround(species) && everySituation(script, species)],
    ["tour", tourLife(ruleTable), (script) => tour(script, ruleTable)],
    ["generated", 10 * LONGEST_STRETCH, (script) => generated(script, 40, 10)],
    ["long runs", LONG_RUN, (script) => longRuns(script, ruleTable, triggers)],
  ];
  const made: (Scenario | undefined)[] = [];
  return {
    opening: [
      buildScenario(stage, "first steps", (script) => firstSteps(script, species)),
      buildScenario(stage, "crowd", (script) => crowd(script, 150)),
    ],
    beyond: (depth) =>
      further
        .flatMap(([name, longest, write], index) =>
          longest <= depth ? [] : [(made[index] ??= buildScenario(stage, name, write))],
        )
        .filter(({ critters }) => critters > 0),
  };
}
