import fc from "fast-check";
import { crowd } from "../../../species/plan/scenario-builder";
import { type ActionScenarios, beyondOf } from "../../../species/plan/species-plan";
import type { BirthStep } from "../../../species/protocol/scenario";
import { lastActionIn } from "../engine/action-set";
import { OwnStates, viewOf } from "../engine/own-state";
import { facing, hasOppositeWalls, headingOf, NEIGHBORHOODS, NEIGHBORS } from "../engine/view";
import { type Described, isDescribed } from "../model/description";
import { ReferenceModel } from "../model/reference-model";
import { compileRules, isPattern, type RuleTable } from "../model/rule-table";
import { buildScenario, type MoveBuilder, type TestTarget } from "./move-builder";
import { everySituation, looksAround } from "./situations";
import { type Trigger, triggersOf } from "./triggers";

/* Scenarios that call no getter. docs/checks.md gives the depth that they reach. */

const SHORT = 5;
const LONG_RUN = 2400;
const LONGEST_STRETCH = 7;
const LONGEST_TOUR = 12_000;
/** A free species may keep a table of its critters, so large numbers are left to the worlds. */
export const FEW_CRITTERS = 16;

function everySequence(builder: MoveBuilder, length: number): void {
  for (let code = 0; code < 4 ** length; code++) {
    const critter = builder.born();
    for (let place = length - 1; place >= 0; place--) {
      builder.move(critter, facing(Math.floor(code / 4 ** place) % 4));
    }
  }
}

/** The shortest come first, so that a hang, which is never shrunk, is met on a short one. */
function firstSteps(builder: MoveBuilder, species: Described): void {
  everySequence(builder, 1);
  everySequence(builder, 2);
  for (const example of species.examples ?? []) {
    const critter = builder.born();
    example.forEach((front) => builder.move(critter, facing(NEIGHBORS.indexOf(front))));
  }
}

/** Each kind of interruption, once and twice, at each place in the first two laps of a pattern. */
function interruptions(
  builder: MoveBuilder,
  { choices }: RuleTable,
  triggers: readonly Trigger[],
): void {
  for (const advance of triggers.filter(({ rule }) => isPattern(choices[rule]))) {
    const lap = choices[advance.rule].actions.length;
    for (const other of triggers.filter((trigger) => trigger !== advance)) {
      for (let place = 0; place < 2 * lap && builder.steps.length < LONGEST_TOUR; place++) {
        for (const times of [1, 2]) {
          const critter = builder.bornFor(advance.view);
          for (let move = 0; move < place + times + lap + 1; move++) {
            builder.move(
              critter,
              move >= place && move < place + times ? other.view : advance.view,
            );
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
function tour(builder: MoveBuilder, ruleTable: RuleTable): void {
  const { edition } = builder.target;
  const unseen = new Map<string, number[]>();
  const reference = new ReferenceModel(ruleTable, 1);
  const ownStates = OwnStates.exact(edition);
  let remaining = 1;
  while (remaining > 0 && builder.steps.length < LONGEST_TOUR) {
    const critter = builder.bornAnyhow();
    reference.born(0);
    let { ownState } = builder.steps.at(-1) as BirthStep;
    for (let move = 0, lifetime = tourLife(ruleTable); move < lifetime; move++) {
      const state = `${headingOf(ownState)} ${reference.placesOf(0).join()}`;
      const views = unseen.get(state) ?? Array.from({ length: NEIGHBORHOODS }, (_, view) => view);
      if (!unseen.has(state)) remaining += unseen.size === 0 ? NEIGHBORHOODS - 1 : NEIGHBORHOODS;
      unseen.set(state, views);
      const [fresh] = views.splice(builder.chance.below(views.length), 1) as [number?];
      remaining -= Number(fresh !== undefined);
      const view = builder.withAnyExtras(fresh ?? builder.chance.below(NEIGHBORHOODS));
      builder.move(critter, view);
      const whole = viewOf(view, ownState);
      ownState = ownStates.after(whole, lastActionIn(reference.next(0, whole)));
    }
  }
}

/** Lives made of stretches in which the same thing stays in front, as it does in a world. */
function generated(builder: MoveBuilder, lives: number, stretches: number): void {
  const stretch = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: LONGEST_STRETCH }));
  const life = fc.array(stretch, { minLength: stretches / 2, maxLength: stretches, size: "max" });
  for (const fronts of fc.sample(life, { seed: builder.chance.below(2 ** 21), numRuns: lives })) {
    const critter = builder.bornAnyhow();
    for (const [front, times] of fronts) {
      for (let move = 0; move < times; move++) builder.move(critter, builder.anyView(front));
    }
  }
}

function longRuns(
  builder: MoveBuilder,
  ruleTable?: RuleTable,
  triggers: readonly Trigger[] = [],
): void {
  const mixed = builder.born();
  for (let move = 0; move < (ruleTable ? LONG_RUN / 2 : LONG_RUN); move++)
    builder.move(mixed, builder.anyView());
  ruleTable?.choices.forEach((choice, rule) => {
    const own = triggers.filter((trigger) => trigger.rule === rule);
    if (own.length === 0) return;
    const critter = builder.bornFor(own[0].view);
    for (let move = 0; move < (isPattern(choice) ? LONG_RUN : 300); move++) {
      builder.move(critter, builder.chance.pick(own).view);
    }
  });
}

/** Every view that a real world can show, several times over, in a different order each time. */
function everyView(builder: MoveBuilder): void {
  for (let life = 0; life < FEW_CRITTERS; life++) {
    const critter = builder.bornAnyhow();
    const views = Array.from({ length: NEIGHBORHOODS }, (_, view) => view).filter(
      (v) => !hasOppositeWalls(v),
    );
    while (views.length > 0) {
      const [view] = views.splice(builder.chance.below(views.length), 1);
      builder.move(critter, builder.withAnyExtras(view));
    }
  }
}

export function moveScenarios(target: TestTarget): ActionScenarios {
  const { species, edition } = target;
  if (!isDescribed(species)) {
    const opening = [
      buildScenario(target, "first steps", (builder) => everySequence(builder, 2)),
      buildScenario(target, "every view", everyView),
      buildScenario(target, "generated", (builder) => generated(builder, FEW_CRITTERS, 24)),
      buildScenario(target, "long runs", longRuns),
      buildScenario(target, "crowd", (builder) => crowd(builder, 120)),
    ];
    return { opening, beyond: () => [] };
  }
  const ruleTable = compileRules(species.moves);
  const triggers = triggersOf(ruleTable, edition);
  const lap = longestLap(ruleTable);
  // Each has its name and the most moves in any of its lives.
  const further: [string, number, (builder: MoveBuilder) => void][] = [
    ["short sequences", SHORT, (builder) => everySequence(builder, SHORT)],
    ["interruptions", 3 * lap + 2, (builder) => interruptions(builder, ruleTable, triggers)],
    ["situations", Infinity, (builder) => looksAround(species) && everySituation(builder, species)],
    ["tour", tourLife(ruleTable), (builder) => tour(builder, ruleTable)],
    ["generated", 10 * LONGEST_STRETCH, (builder) => generated(builder, 40, 10)],
    ["long runs", LONG_RUN, (builder) => longRuns(builder, ruleTable, triggers)],
  ];
  return {
    opening: [
      buildScenario(target, "first steps", (builder) => firstSteps(builder, species)),
      buildScenario(target, "crowd", (builder) => crowd(builder, 150)),
    ],
    beyond: beyondOf(
      further.map(([name, longest, write]) => [
        longest,
        () => [buildScenario(target, name, write)],
      ]),
    ),
  };
}
