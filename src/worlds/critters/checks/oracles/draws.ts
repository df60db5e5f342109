import { BIRTH, MOVE } from "../../../../species/api/methods";
import { SKIPPED, type Trace } from "../../../../species/protocol/trace";
import { isUneven, MAIN_THRESHOLD, Tallies, total } from "../../../../verification/statistics";
import {
  ACTIONS,
  frontOf,
  headingOf,
  HEADINGS,
  neighborAt,
  NEIGHBORS,
  SIDES,
} from "../../engine/view";
import { PLACES, THINGS } from "../../model/phrases";
import { ruleAt, type RuleTable } from "../../model/rule-table";

export interface Unfairness {
  readonly kind: "constant" | "alternates" | "surroundings" | "history" | "biased" | "repeats";
  /** The circumstance in which it shows, such as "right after LEFT", if not in all. */
  readonly when?: string;
  /** For each of the rule's actions, in that circumstance. */
  readonly counts: readonly number[];
}

export interface Draws {
  /** Each as an index into the rule's actions. */
  readonly outcomes: readonly number[];
  readonly unfairness?: Unfairness;
  /** Times that the rule fired and the answer was none of its actions. */
  readonly disallowed: number;
}

const SURROUNDINGS = [
  ...SIDES.slice(1).flatMap((side) =>
    NEIGHBORS.map((thing) => `with ${THINGS[thing]} ${PLACES[side]}`),
  ),
  ...HEADINGS.map((heading) => `while facing ${heading.toLowerCase()}`),
];
const INTERRUPTED = ACTIONS.map((action) => `right after a ${action} for another reason`);
const MEMORY = 3;

/** The lowest digits of a number in base 4. */
function latest(history: number, digits: number): number {
  return history & ((1 << (2 * digits)) - 1);
}

/** Whether the end of the draws is a stretch, too long for chance, that came before. */
function repeatsItself(outcomes: readonly number[], weights: readonly number[]): boolean {
  const likeliest = Math.max(...weights) / total(weights);
  const length = Math.ceil(Math.log(1e-18) / Math.log(likeliest));
  const all = Buffer.from(outcomes);
  return all.length > 2 * length && all.indexOf(all.subarray(-length)) < all.length - length;
}

/** One rule's outcomes, and how often each came in each circumstance. */
interface Tallied extends Omit<Draws, "unfairness"> {
  readonly totals: Tallies;
  readonly around: Tallies;
  readonly interrupted: Tallies;
  /** After each outcome, after each two, and so on. */
  readonly histories: readonly Tallies[];
  /** How many outcomes differ from one that came straight before. */
  readonly changes: number;
}

function tally(trace: Trace, ruleTable: RuleTable, rule: number, front?: number): Tallied {
  const { scenario, answers, views } = trace;
  const { actions } = ruleTable.choices[rule];
  const size = actions.length;
  const outcomes: number[] = [];
  const totals = new Tallies(1, size);
  const around = new Tallies(SURROUNDINGS.length, size);
  const interrupted = new Tallies(INTERRUPTED.length, size);
  const histories = Array.from({ length: MEMORY }, (_, back) => new Tallies(4 ** (back + 1), size));
  const outcomeOf = Int32Array.from(ACTIONS, (_, action) => actions.indexOf(action));
  // The latest outcomes, as digits in base 4, with the latest lowest.
  let history = 0;
  let changes = 0;
  let disallowed = 0;
  let interruption = -1;

  for (let step = 0; step < answers.length; step++) {
    const method = scenario.methodAt(step);
    if (method === BIRTH) interruption = -1;
    if (method !== MOVE || answers[step] === SKIPPED) continue;
    const view = views[step];
    const fires = ruleAt(ruleTable, view) === rule && (front ?? frontOf(view)) === frontOf(view);
    const outcome = fires && answers[step] >= 0 ? outcomeOf[answers[step]] : -1;
    if (outcome < 0) {
      disallowed += Number(fires);
      interruption = answers[step];
      continue;
    }
    for (let side = 1; side < 4; side++)
      around.add(4 * (side - 1) + neighborAt(view, side), outcome);
    around.add(12 + headingOf(view), outcome);
    if (interruption >= 0) interrupted.add(interruption, outcome);
    else if (outcomes.length > 0 && outcome !== history % 4) changes++;
    for (let back = 0; back < MEMORY && back < outcomes.length; back++) {
      histories[back].add(latest(history, back + 1), outcome);
    }
    history = latest(history * 4 + outcome, MEMORY);
    totals.add(0, outcome);
    outcomes.push(outcome);
    interruption = -1;
  }

  return { outcomes, disallowed, totals, around, interrupted, histories, changes };
}

/**
 * Looks at the choices that one random rule made, with this in front, for anything but fresh, fair
 * draws. An answer that the rule does not allow is left out: it is the `moves` check's to charge.
 */
export function drawsOf(trace: Trace, ruleTable: RuleTable, rule: number, front?: number): Draws {
  const { actions, weights } = ruleTable.choices[rule];
  const { outcomes, disallowed, totals, around, interrupted, histories, changes } = tally(
    trace,
    ruleTable,
    rule,
    front,
  );
  const counts = totals.of(0);
  const found = (
    kind: Unfairness["kind"],
    tallies: Tallies,
    name: (index: number) => string,
    wanted?: (counts: readonly number[]) => boolean,
  ) => {
    const index = tallies.uneven(() => weights, wanted);
    return index === undefined ? undefined : { kind, when: name(index), counts: tallies.of(index) };
  };
  const after = (back: number) => (code: number) => {
    const digits = [...code.toString(4).padStart(back + 1, "0")];
    return `right after ${digits.map((digit) => ACTIONS[actions[Number(digit)]]).join(", ")}`;
  };
  const biased = isUneven(counts, weights, MAIN_THRESHOLD);
  const serial = histories
    .map((tallies, back) => found("history", tallies, after(back)))
    .find(Boolean);
  let unfairness: Unfairness | undefined;
  if (biased && counts.includes(outcomes.length)) unfairness = { kind: "constant", counts };
  else if (serial && changes > 0.85 * outcomes.length) unfairness = { kind: "alternates", counts };
  else {
    const place = (index: number): string => SURROUNDINGS[index];
    // A plain bias shows in every circumstance, so one is blamed only where it is extreme.
    const extreme = found("surroundings", around, place, (some) => some.includes(0));
    // Choices that stick make the totals uneven too, so they are held to the critter's own odds.
    const sticks = histories[0].uneven(() => counts) !== undefined;
    unfairness =
      extreme ??
      (sticks ? serial : undefined) ??
      (biased ? { kind: "biased", counts } : undefined) ??
      serial ??
      found("surroundings", around, place) ??
      found("history", interrupted, (index) => INTERRUPTED[index]) ??
      (repeatsItself(outcomes, weights) ? { kind: "repeats", counts } : undefined);
  }
  return { outcomes, unfairness, disallowed };
}
