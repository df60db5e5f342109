import { birthStep, moveStep, Scenario } from "../../../species/protocol/scenario";
import { counted, listOf } from "../../../wording";
import type { Action, Critter } from "../api/critter";
import { mockInfo, type Sight } from "../api/mocks";
import { drawsOf, type Unfairness } from "../checks/oracles/draws";
import { ACTIONS } from "../engine/view";
import { compileRules } from "../model/rule-table";

/** Equally likely actions, or a weight for each. */
export type Odds = readonly Action[] | Partial<Record<Action, number>>;

/** As many as the grader's own check takes, to catch odds of 5/11 for 1/2. */
const DRAWS = 16_000;

const EXPLANATIONS: Record<Unfairness["kind"], string> = {
  constant: "It always makes the same choice.",
  alternates: "It takes turns instead of choosing.",
  surroundings: "Its choice depends on what is around it.",
  history: "Its choice depends on what it did before.",
  repeats: "Its choices come round again in the same order.",
  biased: "That is too far from the odds to be chance.",
};

function weightsOf(odds: Odds): Map<string, number> {
  const given = Array.isArray(odds) ? odds.map((one: Action) => [one, 1]) : Object.entries(odds);
  const weights = new Map<string, number>();
  for (const [action, weight] of given as [string, number][]) {
    if (!ACTIONS.some((one) => one === action) || !(weight > 0 && weight < Infinity)) {
      throw new TypeError(`toChooseFairly needs actions with weights above 0, and got ${action}.`);
    }
    weights.set(action, (weights.get(action) ?? 0) + weight);
  }
  if (weights.size < 2) throw new TypeError("toChooseFairly needs two actions or more.");
  return weights;
}

/** Why the critter's answers to one sight are not fresh draws with these odds, if they are not. */
export function unfairnessOf(critter: Critter, sight: Sight, odds: Odds): string | undefined {
  const weights = weightsOf(odds);
  const info = mockInfo(sight);
  const moves = Array.from({ length: DRAWS }, (): string => critter.getMove(info));
  const stray = moves.findIndex((move) => !weights.has(move));
  if (stray >= 0) {
    const allowed = listOf([...weights.keys()], "or");
    return `On move ${counted(stray + 1)} it returned ${moves[stray]}; it should return ${allowed}.`;
  }
  const actions = [...weights.keys()] as (typeof ACTIONS)[number][];
  const rules = compileRules([
    { when: [], kind: "oneOf", actions, weights: [...weights.values()] },
  ]);
  const steps = [birthStep(0), ...moves.map(() => moveStep(0, 0))];
  const answers = Int32Array.from([
    0,
    ...moves.map((move) => ACTIONS.findIndex((a) => a === move)),
  ]);
  const given = { answers, texts: [], faults: new Map(), draws: 0, seedings: 0, clockReads: 0 };
  // The critter saw one sight throughout, whichever way its answers would have turned it.
  const trace = {
    ...given,
    scenario: new Scenario("", steps),
    views: new Int32Array(steps.length),
  };
  const { unfairness } = drawsOf(trace, rules, 0);
  if (unfairness === undefined) return undefined;
  const { kind, when, counts } = unfairness;
  const tally = listOf(actions.map((name, index) => `${name} ${counted(counts[index], "time")}`));
  return `It chose ${tally}${when && kind !== "surroundings" ? `, ${when}` : ""}. ${EXPLANATIONS[kind]}`;
}
