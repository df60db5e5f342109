import { failed, type Verdict } from "../../grading/verdict";
import { isUneven, SIDE_THRESHOLD, total } from "../../verification/statistics";
import { counted, listOf } from "../../wording";
import type { Method } from "../api/methods";
import { COUNT_THE_VALUES, oddsOf } from "../checks/feedback/bias";
import { methodInWords } from "../checks/feedback/faults";
import { valueInWords } from "../checks/feedback/table";
import type { Target } from "../plan/scenario-builder";
import { isSeeded, type Trace, usedChance } from "../protocol/trace";
import type { Expected } from "./follow";
import { type Draw, drawsIn, talliesOf, type Tally } from "./tallies";

/* Holds a student's random answers to the model's odds, where they could not be worked out. */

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

type Diagnosis = keyof typeof ADVICE;

const FIRST = "first-not-random";

function unevenVerdict(
  target: Target,
  method: Method,
  { when, values, weights, counts }: Tally,
  diagnosis: Diagnosis,
  changes: boolean,
): Verdict {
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
  const draws = ([] as Draw[]).concat(...(seeded && !hasNoChance ? each.slice(0, 1) : each));
  const neverRepeats =
    mayAvoidRepeats && draws.every(({ odds, shown, last }) => odds.size < 3 || shown !== last);
  const unevenIn = (some: readonly Draw[]): Tally[] =>
    talliesOf(some, neverRepeats, (value) => valueInWords(target.family, method, value)).filter(
      ({ counts, weights }) => isUneven(counts, weights, SIDE_THRESHOLD),
    );
  const uneven = unevenIn(draws);
  if (uneven.length === 0) return draws.length;

  const later = draws.filter(({ previous }) => previous);
  const onlyFirst = unevenIn(later).length === 0 && uneven.find(({ kind }) => kind === FIRST);
  // A plain bias shows in every circumstance, so one is named only where it leaves a single value.
  const extreme = changes ? undefined : uneven.find(({ counts }) => counts.includes(total(counts)));
  const tally = onlyFirst || (extreme ?? uneven[0]);
  const sticks = later.length > 0 && later.every((one) => one.shown === one.previous?.shown);
  let diagnosis: Diagnosis = tally.kind;
  if (draws.every(({ shown }) => shown === draws[0].shown)) diagnosis = "one-sided";
  else if (sticks && tally.kind !== FIRST) diagnosis = "chosen-once";
  else if (changes && !onlyFirst && tally.kind !== "biased") diagnosis = "wrong-odds";
  return unevenVerdict(target, method, tally, diagnosis, changes);
}
