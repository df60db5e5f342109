import { OTHER, SAME } from "../engine/view";
import type { Look } from "../model/description";
import { crowd, FEW_CRITTERS } from "./move-scenarios";
import { BIRTH, COLOR, MOVE, type Scenario, type Step, TEXT } from "../protocol/scenario";
import { ScenarioBuilder, type TestTarget } from "./scenario-builder";

/* The same lives, with colour and text asked for in different ways. */

export interface LookScenarios {
  /** Colour then text, once at birth and once after each move, as the later simulators ask. */
  readonly inOrder: readonly Scenario[];
  /** The lives of the `inOrder` scenario with the same index, asked often, or seldom. */
  readonly otherwise: readonly (readonly Scenario[])[];
  /** For a species whose looks change: a long life, watched only in stretches. */
  readonly glimpsed: readonly Scenario[];
}

const LONG_LIFE = 1100;
const CROWD_ROUNDS = 50;
/** Enough breaks to tell a random look that has stopped changing from bad luck. */
const GLIMPSES = 300;
/** Enough that a first colour with odds of 1/2 for 1/3 is all but sure to be caught. */
const NEWBORNS = 1200;

function withAsks(steps: readonly Step[], asks: () => readonly number[]): Step[] {
  const all: Step[] = [];
  for (const step of steps) {
    if (step.ask !== BIRTH && step.ask !== MOVE) continue;
    all.push(step);
    for (const ask of asks()) all.push({ critter: step.critter, ask, detail: 0 });
  }
  return all;
}

export function inSimulatorOrder(steps: readonly Step[]): Step[] {
  return withAsks(steps, () => [COLOR, TEXT]);
}

function lapOf(look: Look | undefined): number {
  if (look?.kind === "cycle") return look.every * look.values.length;
  return look?.kind === "oneOf" && look.every < Infinity ? look.every : 0;
}

/** Enemies are rare at first, and one that has been infected is often seen to have changed. */
function shortLife(script: ScenarioBuilder, moves: number): void {
  const critter = script.bornAnyhow();
  let front = -1;
  for (let move = 0; move < moves; move++) {
    const converted = front === OTHER && script.chance.below(2) === 0;
    front = converted ? SAME : script.chance.below(script.chance.below(2) === 0 ? 3 : 4);
    script.move(critter, script.anyView(front));
  }
}

/** Each break in the asking takes in at least one change of look. */
function glimpsedLife(stage: TestTarget, period: number): Scenario {
  const script = new ScenarioBuilder(stage, "glimpses");
  const watched = Array.from({ length: Math.min(GLIMPSES, Math.ceil(3000 / period)) }, () => [
    ...Array<boolean>(1 + script.chance.below(period + 1)).fill(true),
    ...Array<boolean>(period + script.chance.below(period)).fill(false),
  ]).flat();
  shortLife(script, watched.length - 1);
  let step = 0;
  return script.scenario(withAsks(script.steps, () => (watched[step++] ? [COLOR, TEXT] : [])));
}

export function lookScenarios(stage: TestTarget): LookScenarios {
  const { color, text } = stage.species;
  const lap = Math.max(lapOf(color), lapOf(text));
  const lives: [string, (script: ScenarioBuilder) => void][] = [
    ["looks in a crowd", (script) => crowd(script, Math.max(CROWD_ROUNDS, 2 * lap + 10))],
    [
      "short lives",
      (script) => {
        const count =
          color?.kind === "afterInfecting" || text?.kind === "afterInfecting" ? 40 : FEW_CRITTERS;
        for (let life = 0; life < count; life++) shortLife(script, 12);
      },
    ],
  ];
  const scripts = lives.map(([name, write]) => {
    const script = new ScenarioBuilder(stage, name);
    write(script);
    return script;
  });
  const otherwise = scripts.map((script) => {
    const { chance, steps } = script;
    const some = (count: number): number[] =>
      Array.from({ length: count }, () => chance.pick([COLOR, TEXT]));
    const often = withAsks(steps, () => [...some(chance.below(100) === 0 ? 40 : 2), TEXT, COLOR]);
    const seldom = withAsks(steps, () => some(Number(chance.below(4) === 0)));
    return [script.scenario(often), script.scenario(seldom)];
  });

  const long = new ScenarioBuilder(stage, "long life");
  shortLife(long, Math.max(LONG_LIFE, 3 * lap));
  const random = [color, text].filter((look) => look?.kind === "oneOf");
  if (random.length > 0) {
    const period = Math.max(...random.map(lapOf));
    for (let life = 0; life < NEWBORNS; life++)
      shortLife(long, life * period < 2400 ? 2 * period : 0);
  }
  const inOrder = [...scripts, long].map((one) => one.scenario(inSimulatorOrder(one.steps)));
  const periods = [color, text].flatMap((look) =>
    look && "every" in look && look.every < Infinity ? [look.every] : [],
  );
  return {
    inOrder,
    otherwise,
    glimpsed: [...new Set(periods)].map((period) => glimpsedLife(stage, period)),
  };
}

/** All but the first, and for a look that is fixed, but those covered by all lives of so many moves. */
export function looksBeyond(looks: LookScenarios, depth: number): Scenario[] {
  const [, ...rest] = looks.inOrder;
  if (depth >= CROWD_ROUNDS) return depth >= LONG_LIFE ? [] : rest.slice(-1);
  return [...rest, ...looks.otherwise.flat(), ...looks.glimpsed];
}
