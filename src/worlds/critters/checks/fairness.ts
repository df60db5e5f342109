import type { Row } from "../../../grading/result";
import { failed, passed, type Verdict } from "../../../grading/verdict";
import { weaklyMemoized } from "../../../memoized";
import { MOVE } from "../../../species/api/methods";
import type { CheckContext } from "../../../species/checks/context";
import { COUNT_THE_VALUES } from "../../../species/checks/feedback/bias";
import { getterEffectVerdict } from "../../../species/checks/feedback/getter-effects";
import { type Observation, observed } from "../../../species/checks/observation";
import { inSimulatorOrder } from "../../../species/protocol/scenario";
import type { Trace } from "../../../species/protocol/trace";
import { isUneven, MAIN_THRESHOLD, total } from "../../../verification/statistics";
import { counted, listOf } from "../../../wording";
import { ACTIONS, NEIGHBORS } from "../engine/view";
import type { FairnessRun } from "../generation/fairness-scenarios";
import type { TestPlan } from "../generation/test-plan";
import type { Described } from "../model/description";
import { THINGS } from "../model/phrases";
import { type Choice, compileRules } from "../model/rule-table";
import { biasVerdict } from "./feedback/bias";
import { CLOCK_REPEATS } from "./feedback/clock";
import { drawsOf, type Unfairness } from "./oracles/draws";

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
  const isOften = (count: number): boolean => count > life.answers.length / 4;
  // A seed from a clock that also tells nanoseconds counts as a real draw each time that it changes.
  if (isOften(life.clockReads) && (life.draws === 0 || isOften(life.seedings))) {
    return ["clock-seeded", `It reads the clock on every move. ${CLOCK_REPEATS}`];
  }
  if (isOften(life.seedings) && life.draws === 0) {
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
    biased: ["biased", COUNT_THE_VALUES],
  };
  return words[kind];
}

/** Fair critters often make the same draws, and then share their traces. */
const drawsIn = weaklyMemoized((species: Described) =>
  weaklyMemoized(({ trigger: { rule, front } }: FairnessRun) =>
    weaklyMemoized((trace: Trace) => drawsOf(trace, compileRules(species.moves), rule, front)),
  ),
);

/** A failure, or else the number of fair draws. That is 0 where wrong moves hide the odds. */
function checkRun(
  context: CheckContext<TestPlan>,
  species: Described,
  run: FairnessRun,
): Verdict | number {
  const { rule, front } = run.trigger;
  const choice = compileRules(species.moves).choices[rule];
  const drawsOfTrace = drawsIn(species)(run);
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
        at: context.placeOf(MOVE),
        counterexample: shown ?? [
          { cells: { "in front": NEIGHBORS[front], ...cells }, wrong: true },
        ],
      },
    );
  };

  const [newborns, ...lives] = context.tracesOf([run.newborns, ...run.lives]);
  const firsts = drawsOfTrace(newborns).outcomes;
  let drawn = 0;
  for (const life of lives) {
    const { outcomes, unfairness, disallowed } = drawsOfTrace(life);
    // The odds are unknown if putting the wrong moves right could even them.
    if (unfairness?.kind === "biased" && context.movesAreWrong) {
      const draws = outcomes.length + disallowed;
      const excess = unfairness.counts.some((hits, index) => {
        const weight = choice.weights[index];
        const rest = total(choice.weights) - weight;
        return (
          hits * rest > (draws - hits) * weight &&
          isUneven([hits, draws - hits], [weight, rest], MAIN_THRESHOLD)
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
  const ownGenerator = lives[0].draws === 0 && drawn >= firsts.length;
  const seeded = newborns.seedings > 0 || ownGenerator;
  if (seeded || !isUneven(counts, choice.weights, MAIN_THRESHOLD)) return drawn;
  return failure(counts, ", on its very first move", [
    "biased",
    "Its first choice should be as random as the rest.",
  ]);
}

/** Whether a critter that never varies its choice does so fairly once its getters are called. */
async function drawsInGetter(
  context: CheckContext<TestPlan>,
  species: Described,
  { diagnosis }: Verdict,
): Promise<boolean> {
  if (diagnosis !== "one-sided" && diagnosis !== "chosen-once") return false;
  const { fairness } = context.plan;
  const shortest = fairness.map(({ lives }) => lives[lives.length - 1]);
  const withGetters = await context.underTest.play(
    shortest.map((life) => life.withSteps(inSimulatorOrder(life.steps()))),
  );
  const isUnfair = (traces: readonly Trace[]): boolean =>
    fairness.some((run, index) => drawsIn(species)(run)(traces[index]).unfairness);
  return !isUnfair(withGetters) && isUnfair(context.tracesOf(shortest));
}

export async function observeFairness(
  context: CheckContext<TestPlan>,
  species: Described,
): Promise<Observation> {
  if (context.stops.has(MOVE) || context.lacksGetMove) return observed("odds-unknown", MOVE);
  const { fair, probed, bias } = context.coverage ?? {};
  if (fair) {
    const how = probed ? " from many values of its random number" : "";
    const summary = `Its odds were worked out${how}, and are right whatever has gone before.`;
    return {
      symptoms: [],
      otherwise: { ...passed(), evidence: { strength: "calculated", summary } },
    };
  }
  const { fairness } = context.plan;
  const results = fairness.map((run) => checkRun(context, species, run));
  const failure = results.find((result) => typeof result !== "number");
  // The draws can show a more telling fault than the odds, such as a seed that is set on every move.
  if (bias && (failure?.diagnosis ?? "biased") === "biased") {
    const wanted = oddsInWords(compileRules(species.moves).choices[bias.rule]);
    return observed("unfair", MOVE, () => biasVerdict(context, bias, wanted));
  }
  if (failure) {
    const unfair: Verdict = { ...failure, evidence: { strength: "sampled" } };
    if (!(await drawsInGetter(context, species, unfair)))
      return observed("unfair", MOVE, () => unfair);
    const seen = `Your ${species.name} makes the same choice every time, unless its getters are called between moves.`;
    return observed("unfair-without-getter-calls", MOVE, () => ({
      ...unfair,
      ...getterEffectVerdict(seen, unfair.at),
    }));
  }
  if (results.includes(0) && context.movesAreWrong) return observed("odds-unknown", MOVE);

  const fixed = context
    .tracesOf(fairness.map(({ lives }) => lives[0]))
    .find(({ draws }) => draws === 0);
  const note = fixed?.clockReads
    ? `Its generator has a seed from the clock, and generators that are made in the same millisecond give the same choices. Leave the seed out.`
    : `Its generator has a fixed seed, so every run of the simulator gives the same choices. Leave the seed out.`;
  const cases = total(results.filter((result) => typeof result === "number"));
  const draws = counted(cases, "draw");
  const summary = `Its odds could not be worked out for every case, so ${draws} were counted.`;
  const evidence = { strength: "sampled", cases, summary } as const;
  return { symptoms: [], otherwise: { ...(fixed ? passed(note) : passed()), evidence } };
}
