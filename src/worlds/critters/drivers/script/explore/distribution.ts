import { SKIPPED } from "../../../protocol/trace";
import { NOWHERE, type Transition } from "../../../../../verification/state-graph";
import { INTO, NO_DRAW, UNBORN } from "./guest";
import type { Step, RestorableCritter } from "./restorable-critter";

/*
 * All that a critter may do from one state in one view, with the odds. Distribution.java is its twin, and
 * also follows draws of whole numbers, of which scripts have none.
 */

/** The fractions from 0 to 1 are cut this fine. */
const CELLS = 2 ** 22;
const POINTS = 1024;
/** Under one chance in a million, such as that of a draw of exactly 0.5, fails nobody. */
const NEGLIGIBLE_CELLS = 4;
const MOST_INTERVALS = 128;
const SAMPLED_BIRTHS = 4;

export interface Distribution {
  readonly bitsRead: number;
  readonly outcomes: readonly Transition[];
}

/** The finaliser of MurmurHash3. */
function mixed(number: number): number {
  let bits = number + 1;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function alike(a: Pick<Step, "answer" | "next">, b: Step): boolean {
  return a.answer === b.answer && a.next === b.next;
}

/** Where the outcome changes as one drawn fraction goes from 0 to 1. */
class Intervals {
  bitsRead = 0;
  /** It draws again, or the intervals found do not hold up. */
  incomplete = false;
  private readonly found: { cell: number; step: Step }[] = [];

  constructor(
    private readonly take: (fraction: number) => Step,
    probes: number,
  ) {
    this.found.push({ cell: 0, step: this.at(0) });
    let last = this.found[0];
    for (let point = 0; point <= POINTS && !this.failed; point++) {
      const cell = Math.min(CELLS - 1, ((point + 0.5) * CELLS) / POINTS);
      const step = this.at(cell);
      this.bisect(last.cell, last.step, cell, step);
      last = { cell, step };
    }
    for (let probe = 0; probe < probes && !this.failed; probe++) {
      const cell = mixed(CELLS + probe) >>> 10;
      const interval = this.found.findLast((one) => one.cell <= cell) ?? this.found[0];
      this.incomplete ||= !alike(interval.step, this.at(cell));
    }
  }

  get tooManyOutcomes(): boolean {
    return this.found.length > MOST_INTERVALS;
  }

  get failed(): boolean {
    return this.incomplete || this.tooManyOutcomes;
  }

  outcomes(): Transition[] {
    const outcomes: { answer: number; next: number; chance: number }[] = [];
    this.found.forEach(({ cell, step }, index) => {
      const cells = (this.found.at(index + 1)?.cell ?? CELLS) - cell;
      if (cells <= NEGLIGIBLE_CELLS) return;
      const known = outcomes.find((outcome) => alike(outcome, step));
      if (known) known.chance += cells / CELLS;
      else outcomes.push({ answer: step.answer, next: step.next, chance: cells / CELLS });
    });
    return outcomes;
  }

  private bisect(low: number, below: Step, high: number, above: Step): void {
    if (this.failed || alike(below, above)) return;
    if (high === low + 1) return void this.found.push({ cell: high, step: above });
    const middle = (low + high) >> 1;
    const between = this.at(middle);
    this.bisect(low, below, middle, between);
    this.bisect(middle, between, high, above);
  }

  /** Never a round number, since a real draw all but never is one. */
  private at(cell: number): Step {
    const step = this.take((cell + (mixed(cell) >>> 1) / 2 ** 31) / CELLS);
    this.bitsRead |= step.bitsRead;
    this.incomplete ||= step.uncontrolledRandom || step.answer === SKIPPED;
    return step;
  }
}

function partial(bitsRead: number, seen: readonly Transition[]): Distribution {
  const outcomes = [...seen, { answer: SKIPPED, chance: 0 }];
  return { bitsRead, outcomes: outcomes.map((outcome) => ({ ...outcome, next: NOWHERE })) };
}

/** A few real births still show odds that do not depend on what was drawn at birth. */
function sampledBirths(critter: RestorableCritter, booleanArgument: number): Distribution {
  const births = Array.from({ length: SAMPLED_BIRTHS }, () => {
    const { answer, next } = critter.step(UNBORN, INTO.merged, booleanArgument, NO_DRAW);
    return { answer, next, chance: 1 / SAMPLED_BIRTHS };
  });
  return { bitsRead: 0, outcomes: [...births, { answer: SKIPPED, next: NOWHERE, chance: 0 }] };
}

export function distributionOf(
  critter: RestorableCritter,
  [from, into, view]: readonly [number, number, number],
  probes: number,
): Distribution {
  const { answer, next, bitsRead, wanted, uncontrolledRandom } = critter.step(
    from,
    into,
    view,
    NO_DRAW,
  );
  if (!uncontrolledRandom) return { bitsRead, outcomes: [{ answer, next, chance: 1 }] };
  const isMergedBirth = from === UNBORN && into === INTO.merged && probes > 0;
  if (!wanted && isMergedBirth) return sampledBirths(critter, view);
  if (!wanted || probes === 0) return partial(bitsRead, [{ answer, next, chance: 1 }]);

  critter.probed = true;
  const intervalsOf = (place: number): Intervals =>
    new Intervals((fraction) => critter.step(from, place, view, fraction), probes);
  // Only merged states can be told apart. If the critter stores the random number it has too
  // many successors, so compute only each answer's probability.
  const merged = into === INTO.merged ? intervalsOf(into) : undefined;
  if (isMergedBirth && merged?.failed) return sampledBirths(critter, view);
  const intervals = merged && !merged.tooManyOutcomes ? merged : intervalsOf(INTO.nowhere);
  const all = bitsRead | intervals.bitsRead;
  return intervals.failed
    ? partial(all, intervals.outcomes())
    : { bitsRead: all, outcomes: intervals.outcomes() };
}
