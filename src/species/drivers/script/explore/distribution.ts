import { NOWHERE, type Transition } from "../../../../verification/state-graph";
import { SKIPPED } from "../../../protocol/trace";
import { filler } from "./fractions";
import { INTO, MARK, UNBORN } from "./guest";
import type { RestorableCritter, Step } from "./restorable-critter";

/*
 * All that a critter may do from one state for one input, with the odds. Each fraction that it draws is
 * cut into the intervals that lead to one outcome, while later draws are held still. Random probes then
 * test the result. Distribution.java is its twin, and also follows draws of whole numbers, of which
 * scripts have none.
 */

/** The fractions from 0 to 1 are cut this fine. */
const CELLS = 2 ** 22;
/** A critter's first draws are tried at many points. So are all, once it has shown a narrow interval. */
const [MANY_POINTS, FEW_POINTS] = [1024, 64];
/** Under one chance in a million, such as that of a draw of exactly 0.5, fails nobody. */
const NEGLIGIBLE = 1e-6;
const MOST_OUTCOMES = 128;
const MOST_DRAWS = 24;
const SAMPLED_BIRTHS = 4;

export interface Distribution {
  readonly bitsRead: number;
  readonly transitions: readonly Transition[];
}

/** The draws so far, each within its own interval. */
type Draws = readonly (readonly [low: number, high: number])[];

function alike(a: Pick<Step, "answer" | "next">, b: Step): boolean {
  return a.answer === b.answer && a.next === b.next;
}

class Search {
  readonly transitions: { answer: number; next: number; chance: number }[] = [];
  bitsRead = 0;
  tooManyOutcomes = false;
  private incomplete = false;
  private readonly leaves: { draws: Draws; step: Step }[] = [];
  private cuts = 0;

  constructor(
    private readonly critter: RestorableCritter,
    private readonly call: readonly [from: number, into: number, input: number],
    private readonly probes: number,
  ) {
    this.follow([], 1);
    for (let salt = 1; salt <= probes * Math.min(this.cuts, 4) && !this.hasFailed; salt++) {
      const leaf = this.leaves.find(({ draws }) =>
        draws.every(([low, high], at) => filler(salt, at) >= low && filler(salt, at) < high),
      );
      if (leaf && !alike(leaf.step, this.step([], salt))) this.incomplete = true;
    }
  }

  get hasFailed(): boolean {
    return this.tooManyOutcomes || this.incomplete;
  }

  private follow(draws: Draws, chance: number): void {
    const drawn = draws.map(([low, high], at) => low + (high - low) * filler(-1, at + 1));
    const step = this.step(drawn, 0);
    if (step.draws <= draws.length || this.probes === 0 || draws.length === MOST_DRAWS) {
      this.addLeaf(draws, step, chance);
      this.incomplete ||= step.draws > draws.length;
    } else if (chance >= NEGLIGIBLE) this.cutIntoIntervals(draws, drawn, chance);
  }

  /** Finds where the outcome changes as the next fraction goes from 0 to 1. */
  private cutIntoIntervals(draws: Draws, drawn: readonly number[], chance: number): void {
    const { critter } = this;
    this.cuts++;
    critter.marks |= MARK.probed;
    const points = critter.fineCutsLeft-- > 0 ? MANY_POINTS : FEW_POINTS;
    // Never a round number, since a real draw all but never is one.
    const at = (cell: number) => ({
      cell,
      step: this.step([...drawn, (cell + filler(-2, cell)) / CELLS], 0),
    });
    let last = at(0);
    const starts = [last];
    const bisect = (below: typeof last, above: typeof last): void => {
      if (
        this.hasFailed ||
        (alike(below.step, above.step) && below.step.draws === above.step.draws)
      )
        return;
      if (above.cell === below.cell + 1) {
        this.tooManyOutcomes = starts.push(above) > MOST_OUTCOMES;
        return;
      }
      const between = at((below.cell + above.cell) >> 1);
      bisect(below, between);
      bisect(between, above);
    };
    for (let point = 0; point <= points && !this.hasFailed; point++) {
      const next = at(Math.min(CELLS - 1, ((point + 0.5) * CELLS) / points));
      bisect(last, next);
      last = next;
    }
    starts.forEach(({ cell, step }, index) => {
      const [low, high] = [cell / CELLS, (starts.at(index + 1)?.cell ?? CELLS) / CELLS];
      if (high - low < NEGLIGIBLE) return;
      if (high - low < 2 / FEW_POINTS) critter.fineCutsLeft = Infinity;
      const within: Draws = [...draws, [low, high]];
      if (step.draws <= within.length || this.hasFailed)
        this.addLeaf(within, step, chance * (high - low));
      else this.follow(within, chance * (high - low));
    });
  }

  private step(drawn: readonly number[], salt: number): Step {
    const step = this.critter.step(...this.call, drawn, salt);
    this.bitsRead |= step.bitsRead;
    this.incomplete ||= step.uncontrolledRandom || step.answer === SKIPPED;
    return step;
  }

  private addLeaf(draws: Draws, step: Step, chance: number): void {
    this.leaves.push({ draws, step });
    const known = this.transitions.find((one) => alike(one, step));
    if (known) known.chance += chance;
    else this.transitions.push({ answer: step.answer, next: step.next, chance });
    this.tooManyOutcomes ||= this.transitions.length > MOST_OUTCOMES;
  }
}

const UNKNOWN = { answer: SKIPPED, next: NOWHERE, chance: 0 };

/** A few real births still show odds that do not depend on what was drawn at birth. */
function sampledBirths(critter: RestorableCritter, argumentList: number): Distribution {
  const births = Array.from({ length: SAMPLED_BIRTHS }, (_, index) => {
    const { answer, next } = critter.step(UNBORN, INTO.merged, argumentList, [], index + 1);
    return { answer, next, chance: 1 / SAMPLED_BIRTHS };
  });
  return { bitsRead: 0, transitions: [...births, UNKNOWN] };
}

export function distributionOf(
  critter: RestorableCritter,
  [from, into, input]: readonly [number, number, number],
  probes: number,
): Distribution {
  const { answer, next, bitsRead, draws, uncontrolledRandom } = critter.step(
    from,
    into,
    input,
    [],
    0,
  );
  if (draws === 0 && !uncontrolledRandom)
    return { bitsRead, transitions: [{ answer, next, chance: 1 }] };
  const merged =
    into === INTO.merged ? new Search(critter, [from, into, input], probes) : undefined;
  if (from === UNBORN && probes > 0 && merged?.hasFailed) return sampledBirths(critter, input);
  // Only merged states can be told apart. If the critter stores the random number it has too
  // many successors, so compute only each answer's probability.
  const search =
    merged && !merged.tooManyOutcomes
      ? merged
      : new Search(critter, [from, INTO.nowhere, input], probes);
  if (!search.hasFailed) return search;
  const seen = search.transitions.map((one) => ({ ...one, next: NOWHERE }));
  return { bitsRead: search.bitsRead, transitions: [...seen, UNKNOWN] };
}
