import type { Row } from "../../../grading/result";
import { chargedUnder, failed, passed, type Verdict } from "../../../grading/verdict";
import { counted, listOf } from "../../../wording";
import { ACTIONS, NEIGHBORS } from "../engine/view";
import type { FairnessRun } from "../generation/fairness-scenarios";
import { MOVE } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { Described } from "../model/description";
import { THINGS } from "../model/phrases";
import { type Choice, compileRules } from "../model/rule-table";
import type { Inquiry } from "./inquiry";
import { isUneven, MAIN_BAR, total } from "./odds";
import { drawsOf, type Unfairness } from "./unfairness";
import { biasVerdict } from "./worked-odds";

const SHOWN_DRAWS = 8;

function oddsInWords({ actions, weights }: Choice): string {
  const names = actions.map((action) => ACTIONS[action]);
  if (weights.every((weight) => weight === weights[0]))
    return `${listOf(names)} should be equally likely`;
  const shares = names.map((name, index) => `${name} ${weights[index]} in ${total(weights)}`);
  return `The odds should be ${listOf(shares)}`;
}

/** `allAlike` says that every newborn made the same first choice. */
function diagnose({ kind }: Unfairness, life: Trace, allAlike: boolean): [string, string] {
  if (life.seedings > life.answers.length / 4 && life.draws === 0) {
    return [
      "reseeded",
      "It makes a generator with a fixed seed on every move, and such a generator always starts with the same number.",
    ];
  }
  if (kind === "constant" && allAlike) {
    return [
      "one-sided",
      "It always makes the same choice. Which values can its random number really take?",
    ];
  }
  const words: Record<Unfairness["kind"], [string, string]> = {
    constant: [
      "chosen-once",
      "Each one chooses once and keeps to it. It should choose anew every time.",
    ],
    alternates: [
      "alternates",
      "It takes turns instead of choosing. Each choice should be a fresh random one.",
    ],
    surroundings: [
      "not-random",
      "Its choice depends on what is around it. It should depend on chance alone.",
    ],
    history: [
      "not-independent",
      "Its choice depends on what it did before. Each should be a fresh random one.",
    ],
    repeats: [
      "not-independent",
      "Its choices come round again in the same order. Each should be a fresh random one.",
    ],
    biased: ["biased", "Count how many values of its random number lead to each choice."],
  };
  return words[kind];
}

function judgeRun(inquiry: Inquiry, species: Described, run: FairnessRun): Verdict | number {
  const { rule, front } = run.trigger;
  const ruleTable = compileRules(species.moves);
  const choice = ruleTable.choices[rule];
  const names = choice.actions.map((action) => ACTIONS[action]);
  const failure = (
    counts: readonly number[],
    when: string,
    [diagnosis, words]: [string, string],
    shown?: Row[],
  ) => {
    const tally = listOf(names.map((name, index) => `${name} ${counted(counts[index], "time")}`));
    const cells = Object.fromEntries(names.map((name, index) => [name, counted(counts[index])]));
    return failed(
      `With ${THINGS[NEIGHBORS[front]]} in front${when}, your ${species.name} chose ${tally}. ` +
        `${oddsInWords(choice)}.\n${words}`,
      {
        diagnosis,
        at: inquiry.placeOf(MOVE),
        counterexample: shown ?? [
          { cells: { "in front": NEIGHBORS[front], ...cells }, wrong: true },
        ],
      },
    );
  };

  const newborns = inquiry.traceOf(run.newborns);
  const firsts = drawsOf(newborns, ruleTable, rule, front).outcomes;
  let drawn = 0;
  for (const scenario of run.lives) {
    const life = inquiry.traceOf(scenario);
    const { outcomes, unfairness, strays } = drawsOf(life, ruleTable, rule, front);
    // The wrong answers, which are charged already, would be enough to even the odds.
    if (unfairness?.kind === "biased" && inquiry.charged.has(MOVE)) {
      const draws = outcomes.length + strays;
      const excess = unfairness.counts.some((hits, index) => {
        const weight = choice.weights[index];
        const rest = total(choice.weights) - weight;
        return (
          hits * rest > (draws - hits) * weight &&
          isUneven([hits, draws - hits], [weight, rest], MAIN_BAR)
        );
      });
      if (!excess) return 0;
    }
    drawn += outcomes.length;
    if (unfairness === undefined) continue;
    const { kind, when, counts } = unfairness;
    const shown = outcomes.slice(0, SHOWN_DRAWS).map((outcome, index) => ({
      cells: {
        move: `${index + 1}`,
        "in front": NEIGHBORS[front],
        [`your ${species.name}`]: names[outcome],
      },
    }));
    const diagnosis = diagnose(unfairness, life, new Set(firsts).size === 1);
    const plain = kind === "constant" || kind === "alternates";
    return failure(counts, when ? `, ${when}` : "", diagnosis, plain ? shown : undefined);
  }

  // With a seed of their own, all newborns start alike, and that is allowed.
  const counts = names.map((_, index) => firsts.filter((outcome) => outcome === index).length);
  const ownGenerator = inquiry.traceOf(run.lives[0]).draws === 0 && drawn >= firsts.length;
  const seeded = newborns.seedings > 0 || ownGenerator;
  if (seeded || !isUneven(counts, choice.weights, MAIN_BAR)) return drawn;
  return failure(counts, ", on its very first move", [
    "biased",
    "Its first choice should be as random as the rest.",
  ]);
}

export function judgeFairness(inquiry: Inquiry, species: Described): Verdict {
  const moves = `${species.name}/moves`;
  if (inquiry.stops.has(MOVE) || inquiry.neverOverrides(MOVE)) return chargedUnder(moves);
  const { fair, probed, bias } = inquiry.exploration ?? {};
  if (fair && !probed) {
    const summary = "Its odds were worked out, and are right whatever has gone before.";
    return { ...passed(), evidence: { strength: "calculated", summary } };
  }
  const { fairness } = inquiry.plan;
  const results = fairness.map((run) => judgeRun(inquiry, species, run));
  const failure = results.find((result) => typeof result !== "number");
  // The draws can show a more telling fault than the odds, such as a seed that is set on every move.
  if (bias && (failure?.diagnosis ?? "biased") === "biased")
    return biasVerdict(inquiry, bias, oddsInWords(compileRules(species.moves).choices[bias.rule]));
  if (failure) return { ...failure, evidence: { strength: "sampled" } };
  if (results.includes(0) && inquiry.charged.has(MOVE)) return chargedUnder(moves);
  const fixed = fairness.some(({ lives }) => inquiry.traceOf(lives[0]).draws === 0);
  const note = `Its generator has a fixed seed, so every run of the simulator gives the same choices. Leave the seed out.`;
  const cases = total(results.filter((result) => typeof result === "number"));
  const draws = counted(cases, "draw");
  const summary = fair
    ? `Its odds were worked out from over 1,000 values of its random number, and ${draws} agreed.`
    : `Its odds could not be worked out for every case, so ${draws} were counted.`;
  return {
    ...(fixed ? passed(note) : passed()),
    evidence: { strength: fair ? "calculated" : "sampled", cases, summary },
  };
}
