import { chargedUnder, failed, passed, review, type Verdict } from "../../../grading/verdict";
import { listOf } from "../../../wording";
import { ACTIONS } from "../engine/view";
import { standardAnimals } from "../generation/test-plan";
import { BIRTH, flagOf, MOVE, scenarioOf, stepsOf } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import { birthFor } from "../generation/triggers";
import type { Rule } from "../model/description";
import { withSidesSwapped, withTurnsSwapped } from "../model/move-mutants";
import { compileRules } from "../model/rule-table";
import type { Inquiry } from "./inquiry";
import { everyMove } from "./oracle";
import { answersGiven } from "./moves";
import { total } from "./odds";
import { drawsOf } from "./unfairness";

/** A critter that agrees with an animal on this share of its moves is a near copy. */
const NEAR = 0.9;

/** 1 for a critter that cannot be told from the animal, and 0 for one that is not even near. */
function likeness(rules: readonly Rule[], traces: readonly Trace[]): number {
  const ruleTable = compileRules(rules);
  const moves = total(traces.map(({ scenario, answers }) => answers.length - scenario.critters));
  let unlike = 0;
  const near = traces.every((trace) =>
    everyMove(trace, ruleTable, (step, right) => {
      if (!right && trace.answers[step] >= 0) unlike++;
      return moves - unlike >= NEAR * moves;
    }),
  );
  if (!near) return 0;
  // Where the animal tosses a coin, any choice agrees with it. What counts is how it is made.
  const oneLife = traces.filter(({ scenario }) => scenario.critters === 1);
  const kinds = ruleTable.choices.flatMap(({ weights }, rule) =>
    weights.length === 0
      ? []
      : oneLife.map((life) => drawsOf(life, ruleTable, rule).unfairness?.kind),
  );
  if (kinds.includes("surroundings")) return 0;
  return kinds.some(Boolean) ? NEAR : Math.max(NEAR, 1 - unlike / moves);
}

const versions = new WeakMap<readonly Rule[], (readonly Rule[])[]>();

/** The rules, then their two mirror images. They are kept, because each needs a rulebook. */
function versionsOf(rules: readonly Rule[]): (readonly Rule[])[] {
  const turned = rules.map(withTurnsSwapped);
  const all = versions.get(rules) ?? [rules, turned.map(withSidesSwapped), turned];
  versions.set(rules, all);
  return all;
}

export function judgeOriginal(inquiry: Inquiry): Verdict {
  const { species, settings, moves } = inquiry.plan;
  const traces = inquiry.tracesOf(moves);
  const given = [...answersGiven(traces)].filter((answer) => answer >= 0);
  const broken = inquiry.charged.has(MOVE);
  // One that fails on many moves has shown too little of itself to compare.
  const unanswered =
    broken &&
    traces.some(
      ({ answers }) => answers.filter((answer) => answer < 0).length > answers.length / 2,
    );
  if (unanswered || (broken && given.length < 2)) return chargedUnder(`${species.name}/moves`);
  const at = inquiry.placeOf(MOVE);
  if (given.length < 2) {
    const { diagnosis = "trivial", words = "Give it a strategy that depends on what it sees." } =
      inquiry.methodSourceOf(MOVE)?.missing ?? {};
    return failed(`Your ${species.name} always answers ${ACTIONS[given[0]]}.\n${words}`, {
      diagnosis,
      at,
    });
  }

  const [nearest] = standardAnimals(settings)
    .flatMap(({ name, moves: rules }) =>
      versionsOf(rules).map((version, mirrored) => ({
        animal: mirrored ? `a ${name} in a mirror` : `a ${name}`,
        share: likeness(version, traces),
      })),
    )
    .sort((a, b) => b.share - a.share);
  if (nearest.share === 1) {
    const message = `Your ${species.name} makes the same choices as ${nearest.animal}.\nGive it a strategy of its own.`;
    return failed(message, { diagnosis: "copy", at });
  }
  if (nearest.share < NEAR) return passed();
  const message = `Your ${species.name} behaves much like ${nearest.animal}: at least 9 moves in 10 agree. A person must decide whether it is different enough.`;
  return review(message, { diagnosis: "near-copy", at });
}

/** What a TA would want to know about a free species, found by playing it. */
export async function portraitOf(inquiry: Inquiry): Promise<string[]> {
  const { probes, edition } = inquiry.plan;
  if (probes === undefined || inquiry.stops.has(MOVE)) return [];
  const [base, ...twins] = await inquiry.underTest.play([
    probes.base,
    ...probes.twins.map((t) => t.scenario),
  ]);
  const movesOf = ({ scenario, answers }: Trace): number[] => {
    const moves: number[] = [];
    for (let step = 0; step < answers.length; step++) {
      if ((scenario.words[2 * step] & 3) === MOVE) moves.push(answers[step]);
    }
    return moves;
  };
  const usual = movesOf(base);
  const isUsual = (trace: Trace): boolean => {
    const moves = movesOf(trace);
    return moves.length === usual.length && moves.every((move, index) => move === usual[index]);
  };
  const features = probes.twins.filter((_, index) => !isUsual(twins[index]));

  // A critter with no state answers each view as a newborn would.
  const steps = stepsOf(probes.base);
  const flags = steps.filter(({ ask }) => ask === BIRTH).map(({ detail }) => flagOf(detail));
  const reborn = steps.flatMap((step, index) => {
    const detail = birthFor(base.views[index], edition, flags[step.critter]);
    return step.ask === MOVE ? [{ ...step, ask: BIRTH, detail }, step] : [];
  });
  const [fresh] = await inquiry.underTest.play([scenarioOf(probes.base.seed, reborn)]);
  return [
    `It reacts to: ${listOf(features.map(({ feature }) => feature)) || "nothing that it sees"}.`,
    isUsual(fresh) ? "It keeps no state between moves." : "It keeps state between moves.",
    ...(base.draws > 0 ? ["It uses chance."] : []),
  ];
}
