import { failed, type Verdict } from "../../grading/verdict";
import { isUneven, SIDE_THRESHOLD, total } from "../../verification/statistics";
import { counted, listOf } from "../../wording";
import { BIRTH, isAction, type Method, type Shown } from "../api/methods";
import { birthInWords } from "../api/signature";
import { COUNT_THE_VALUES, oddsOf } from "../checks/feedback/bias";
import { methodInWords } from "../checks/feedback/faults";
import { valueInWords } from "../checks/feedback/table";
import type { Target } from "../plan/scenario-builder";
import type { BirthStep } from "../protocol/scenario";
import { isSeeded, shownAt, type Trace, usedChance } from "../protocol/trace";
import type { Expected } from "./follow";

/*
 * Counts a student's random answers against the model's odds, where they could not be worked out.
 * Every circumstance is known before the draw, so a fair critter is fair in each.
 */

interface Draw {
  readonly odds: NonNullable<Expected>;
  readonly shown: Shown;
  /** What this method answered last, and its earlier draws with the latest first. */
  readonly last?: Shown;
  readonly earlier: readonly Shown[];
  /** Each is a phrase such as "with a wall in front". */
  readonly circumstances: readonly string[];
}

interface Tally {
  readonly when: string;
  readonly diagnosis: keyof typeof ADVICE;
  readonly values: readonly Shown[];
  readonly weights: readonly number[];
  readonly counts: number[];
}

const ADVICE = {
  "one-sided": "It always makes the same choice. Which values can its random number really take?",
  "chosen-once": "Each one keeps to its choice for too long. It should choose anew.",
  "first-not-random": "Its first choice should be as random as the rest.",
  "not-independent":
    "Its choice depends on what it chose before. Each should be a fresh random one.",
  "not-random": "Its choice depends on something other than chance.",
  "wrong-odds": "Check when it makes its choices, and among which values.",
  biased: COUNT_THE_VALUES,
};

function drawsIn(
  target: Target,
  method: Method,
  trace: Trace,
  expected: readonly Expected[],
): Draw[] {
  const { species, signature, family } = target;
  const { scenario, views } = trace;
  const births = scenario
    .callsOf(BIRTH)
    .map((step) => (scenario.stepAt(step) as BirthStep).argumentList);
  const lives: { last?: Shown; earlier: Shown[] }[] = births.map(() => ({ earlier: [] }));
  return scenario.callsOf(method).flatMap((step) => {
    const [critter, odds, shown] = [scenario.critterAt(step), expected[step], shownAt(trace, step)];
    const { last, earlier } = lives[critter];
    lives[critter].last = shown;
    if (odds === undefined || odds.size < 2 || shown === undefined || !odds.has(shown)) return [];
    lives[critter].earlier = [shown, ...earlier.slice(0, 2)];
    const seen = isAction(method)
      ? family.wording.circumstances.filter((one) => one.holdsFor({ method, view: views[step] }))
      : [];
    const birth =
      signature.parameters.length > 0
        ? [`for ${birthInWords(species.name, signature, births[critter])}`]
        : [];
    return [
      { odds, shown, last, earlier, circumstances: [...seen.map(({ words }) => words), ...birth] },
    ];
  });
}

function talliesOf(
  target: Target,
  method: Method,
  draws: readonly Draw[],
  neverRepeats: boolean,
): Tally[] {
  const tallies = new Map<string, Tally>();
  const keys = new Map<Draw["odds"], string>();
  for (const { odds, shown, last, earlier, circumstances } of draws) {
    if (!keys.has(odds))
      keys.set(
        odds,
        [...odds].map(([value, { chance }]) => `${value}:${chance.toFixed(4)}`).join(),
      );
    const leftOut = neverRepeats && odds.size > 2 ? last : undefined;
    const add = (when: string, diagnosis: Tally["diagnosis"]): void => {
      const key = `${keys.get(odds)} ${leftOut} ${when}`;
      if (!tallies.has(key)) {
        const values = [...odds.keys()].filter((value) => value !== leftOut);
        const weights = values.map((value) => odds.get(value)?.chance ?? 0);
        tallies.set(key, { when, diagnosis, values, weights, counts: values.map(() => 0) });
      }
      const { values, counts } = tallies.get(key) as Tally;
      counts[values.indexOf(shown)]++;
    };
    add("", "biased");
    if (earlier.length === 0) add("at its first choice", "first-not-random");
    const names = earlier.map((value) => valueInWords(target.family, method, value));
    names.forEach((_, back) => {
      const choices = names.slice(0, back + 1).toReversed();
      add(`having last chosen ${choices.join(" then ")}`, "not-independent");
    });
    for (const when of circumstances) add(when, "not-random");
  }
  return [...tallies.values()];
}

/**
 * A failure, or else the number of fair draws. The first trace is one long life. Where the
 * method `changes` with the critter's state, uneven counts can have many causes, and none is named.
 */
export function countDraws(
  target: Target,
  method: Method,
  traces: readonly Trace[],
  expectedIn: (trace: Trace) => readonly Expected[],
  { mayAvoidRepeats, changes }: { mayAvoidRepeats: boolean; changes: boolean },
): Verdict | number {
  // Critters with one seed all draw alike, so only the first of them is counted.
  const seeded =
    traces.every(isSeeded) || traces.some(({ seedings, clockReads }) => seedings + clockReads > 0);
  const each = traces.map((trace) => drawsIn(target, method, trace, expectedIn(trace)));
  const hasNoChance = !traces.some(usedChance) && each[0]?.length < 100;
  const draws = (seeded && !hasNoChance ? each.slice(0, 1) : each).flat();
  const neverRepeats =
    mayAvoidRepeats && draws.every(({ odds, shown, last }) => odds.size < 3 || shown !== last);
  const unevenIn = (some: readonly Draw[]): Tally[] =>
    talliesOf(target, method, some, neverRepeats).filter(({ counts, weights }) =>
      isUneven(counts, weights, SIDE_THRESHOLD),
    );
  const uneven = unevenIn(draws);
  if (uneven.length === 0) return draws.length;

  // A plain bias shows in every circumstance, so one is named only where it leaves a single value.
  const isExtreme = ({ counts }: Tally): boolean => counts.includes(total(counts));
  const onlyFirst =
    unevenIn(draws.filter(({ earlier }) => earlier.length > 0)).length === 0 &&
    uneven.find(({ diagnosis }) => diagnosis === "first-not-random");
  const tally = onlyFirst || ((changes ? undefined : uneven.find(isExtreme)) ?? uneven[0]);
  const { when, values, weights, counts } = tally;
  const sticks = draws.every(({ shown, earlier }) => shown === (earlier.at(0) ?? shown));
  const isOneSided = new Set(draws.map(({ shown }) => shown)).size === 1;
  const diagnosis = isOneSided
    ? "one-sided"
    : sticks &&
        tally.diagnosis !== "first-not-random" &&
        draws.some(({ earlier }) => earlier.length > 0)
      ? "chosen-once"
      : changes && !onlyFirst && tally.diagnosis !== "biased"
        ? "wrong-odds"
        : tally.diagnosis;
  const names = values.map((value) => valueInWords(target.family, method, value));
  const given = listOf(names.map((name, index) => `${name} ${counted(counts[index], "time")}`));
  const shares = oddsOf(weights.map((weight) => weight / total(weights)));
  const should =
    new Set(shares).size === 1
      ? "They should be equally likely."
      : `The odds should be ${listOf(names.map((name, index) => `${name} ${shares[index]}`))}.`;
  const cells = Object.fromEntries(names.map((name, index) => [name, counted(counts[index])]));
  const where = changes ? ` in the calls that should choose between ${listOf(names)}` : "";
  const seen = `${methodInWords(target, method)} chose ${given}${where}${when && `, ${when}`}.`;
  return failed(`${seen} ${should}\n${ADVICE[diagnosis]}`, {
    diagnosis,
    counterexample: [{ cells: { when: when || "in all", ...cells }, wrong: true }],
    evidence: { strength: "sampled" },
  });
}
