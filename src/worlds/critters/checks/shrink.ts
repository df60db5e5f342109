import { subSeed } from "../../../chance";
import { EMPTY, EXTRAS_SHIFT, OPEN_VIEW, withNeighbor } from "../engine/view";
import { type EditionName, possibleView } from "../engine/edition";
import type { CritterUnderTest } from "../remote/critter-under-test";
import {
  BIRTH,
  CRITTER_SHIFT,
  flagOf,
  MOVE,
  scenarioOf,
  type Step,
  stepAt,
  stepsOf,
} from "../protocol/scenario";
import { inSimulatorOrder } from "../generation/look-scenarios";
import type { Trace } from "../protocol/trace";
import { birthFor } from "../generation/triggers";
import { firstMismatches, type Oracle, type Mismatch } from "./oracle";

/** A wrong answer at the end of a scenario that was played alone, from fresh state. */
export interface Counterexample extends Mismatch {
  /** It goes away when the critter starts out facing another way. */
  readonly needsDirection: boolean;
  /** Colour and text were asked for at birth and after each move. */
  readonly inOrder: boolean;
}

/** Limits on the work of one search. It keeps the best that it has found by then. */
const MOST_STEPS = 120_000;
const MOST_SCENARIOS = 250;
const OTHER_SEEDS = 40;

/** The wrong answer that comes earliest in a critter's own life. */
function youngest(judge: Oracle, traces: readonly Trace[]): Mismatch {
  let best = { trace: traces[0], step: -1, age: Infinity };
  for (const trace of traces) {
    const { words, critters } = trace.scenario;
    const ages = new Int32Array(critters);
    let walked = 0;
    for (const step of judge.wrongSteps(trace)) {
      for (; walked <= step; walked++) ages[words[2 * walked] >> CRITTER_SHIFT]++;
      const age = ages[words[2 * step] >> CRITTER_SHIFT];
      if (age < best.age) best = { trace, step, age };
    }
  }
  return best;
}

class Search {
  private steps = MOST_STEPS;
  private scenarios = MOST_SCENARIOS;

  constructor(
    private readonly underTest: CritterUnderTest,
    private readonly judge: Oracle,
    private readonly edition: EditionName,
    public best: Mismatch,
    private readonly inOrder: boolean,
  ) {}

  /** The best so far, up to its wrong answer. The simulator's own asks are put back by `play`. */
  get current(): Step[] {
    const steps = stepsOf(this.best.trace.scenario, this.best.step + 1);
    return this.inOrder ? steps.filter(({ ask }) => ask <= MOVE) : steps;
  }

  /** Plays the candidates, and returns the one that goes wrong soonest. */
  async play(candidates: readonly Step[][], seeds = [this.best.trace.scenario.seed]) {
    const affordable = candidates
      .map((steps) => (this.inOrder ? inSimulatorOrder(steps) : steps))
      .flatMap((steps) => seeds.map((seed) => ({ seed, steps })))
      .filter(({ steps }) => (this.steps -= steps.length) >= 0 && this.scenarios-- > 0);
    const played = await this.underTest.play(
      affordable.map(({ seed, steps }) => scenarioOf(seed, steps)),
    );
    return firstMismatches(this.judge, played)
      .sort((a, b) => a.step - b.step)
      .at(0);
  }

  async improve(candidates: readonly Step[][], seeds?: string[]): Promise<void> {
    const found = await this.play(candidates, seeds);
    if (found !== undefined && found.step <= this.best.step) this.best = found;
  }

  /** The last few steps of one life, for a critter born with the heading and count that it had. */
  endings(lengths: readonly number[]): Step[][] {
    const { current, best } = this;
    if (best.trace.scenario.critters > 1) return [];
    return lengths
      .map((length) => current.length - length)
      .filter((from) => from > 1)
      .map((from) => {
        const move = current.findIndex(({ ask }, index) => index >= from && ask === MOVE);
        const view = move < 0 ? 0 : best.trace.views[move];
        const detail = birthFor(view, this.edition, flagOf(current[0].detail));
        return [{ ...current[0], detail }, ...current.slice(from)];
      });
  }

  /** Delta debugging (Zeller and Hildebrandt, 2002): takes out ever smaller pieces. */
  async removePieces(): Promise<void> {
    for (let pieces = 2; this.steps > 0 && this.scenarios > 0;) {
      const { current } = this;
      const size = Math.ceil((current.length - 1) / pieces);
      if (size === 0) return;
      const starts = Array.from(
        { length: Math.ceil((current.length - 1) / size) },
        (_, i) => i * size,
      );
      const candidates = starts.map((start) =>
        current.toSpliced(start, Math.min(size, current.length - 1 - start)),
      );
      const before = this.best.step;
      await this.improve(candidates);
      if (this.best.step < before) pieces = Math.max(2, pieces - 1);
      else if (size === 1) return;
      else pieces *= 2;
    }
  }

  /** Keeps the change to every step of one kind, if the fault is still there after it. */
  async simplify(ask: number, change: (detail: number) => number): Promise<void> {
    const { current } = this;
    const changed = current.map((step) =>
      step.ask === ask ? { ...step, detail: change(step.detail) } : step,
    );
    if (changed.some(({ detail }, index) => detail !== current[index].detail))
      await this.improve([changed]);
  }
}

/** The steps of every critter but the last one to be asked, given to a single other critter. */
function withOneOther(steps: readonly Step[]): Step[] {
  const { critter: last } = steps[steps.length - 1];
  const other = steps.find(({ critter }) => critter !== last)?.critter;
  return steps
    .filter(({ critter, ask }) => ask !== BIRTH || critter === last || critter === other)
    .map((step) => (step.critter === last ? step : { ...step, critter: other as number }));
}

/**
 * The shortest and plainest scenario found that still shows a fault which these transcripts show.
 * With `inOrder`, colour and text are always asked for as the simulator asks.
 */
export async function shrink(
  underTest: CritterUnderTest,
  judge: Oracle,
  edition: EditionName,
  mismatches: readonly Mismatch[],
  inOrder: boolean,
): Promise<Counterexample> {
  const earliest = mismatches.toSorted((a, b) => a.step - b.step)[0];
  const search = new Search(underTest, judge, edition, earliest, inOrder);
  const young = youngest(
    judge,
    mismatches.map(({ trace }) => trace),
  );
  const { scenario } = young.trace;
  const { critter } = stepAt(scenario, young.step);
  const alone = stepsOf(scenario, young.step + 1).filter((step) => step.critter === critter);
  await search.improve([alone], [scenario.seed]);

  const asked = search.current;
  const uncalled = asked.filter(({ ask }, index) => ask <= MOVE || index === asked.length - 1);
  if (uncalled.length < asked.length) await search.improve([uncalled]);
  await search.improve(search.endings([1, 2, 3, 4, 6, 8, 12]));
  if (search.best.trace.draws > 0 && search.best.step > 2) {
    // A fault that needs bad luck shows at once under some other seed.
    const seeds = Array.from({ length: OTHER_SEEDS }, (_, index) => subSeed(scenario.seed, index));
    const { current } = search;
    const own = current.filter((step) => step.critter === current[current.length - 1].critter);
    await search.improve([[own[0], own[own.length - 1]]], seeds);
  }
  if (search.best.step > 20) {
    const last = search.current.findLast(({ ask }) => ask === MOVE)?.detail ?? OPEN_VIEW;
    await search.simplify(MOVE, () => last);
  }

  await search.simplify(MOVE, (view) => withNeighbor(OPEN_VIEW, 0, view & 3));
  if (search.best.trace.scenario.critters > 2) await search.improve([withOneOther(search.current)]);
  await search.removePieces();
  // The search may have used up its allowance, and these few make the table much plainer.
  const finish = new Search(underTest, judge, edition, search.best, inOrder);
  await finish.simplify(BIRTH, (detail) => detail & 0b111);
  await finish.simplify(BIRTH, (detail) => detail & ~0b110);
  await finish.simplify(MOVE, (view) => view & ((1 << EXTRAS_SHIFT) - 1));
  for (const side of [1, 2, 3]) {
    await finish.simplify(MOVE, (view) => possibleView(withNeighbor(view, side, EMPTY), edition));
  }
  const turned = finish.current.map((step) =>
    step.ask === BIRTH ? { ...step, detail: step.detail ^ 0b110 } : step,
  );
  return { ...finish.best, inOrder, needsDirection: (await finish.play([turned])) === undefined };
}
