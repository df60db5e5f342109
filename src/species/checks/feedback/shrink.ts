import { isDeepStrictEqual } from "node:util";
import { subSeed } from "../../../chance";
import { removeChunks, type Shrinking } from "../../../verification/delta-debugging";
import { BIRTH, isGetter } from "../../api/methods";
import type { Family } from "../../family";
import {
  changingBirths,
  changingSurroundings,
  inSimulatorOrder,
  isActionStep,
  Scenario,
  type Step,
  withoutGetterCalls,
} from "../../protocol/scenario";
import type { Trace } from "../../protocol/trace";
import type { CritterUnderTest } from "../../remote/critter-under-test";
import { firstMismatches, type Mismatch, type Oracle } from "../oracle";

/** A wrong answer at the end of a scenario that was played alone, from fresh state. */
export interface Counterexample extends Mismatch {
  /** It goes away when the critter starts out in another own state, such as facing another way. */
  readonly needsStart: boolean;
  /** The getters were called at birth and after each action. */
  readonly inOrder: boolean;
}

/** Limits on the work of one search. It keeps the best that it has found by then. */
const MOST_STEPS = 120_000;
const MOST_SCENARIOS = 250;
const OTHER_SEEDS = 40;

/** The wrong answer that comes earliest in a critter's own life. */
function youngest(oracle: Oracle, traces: readonly Trace[]): Mismatch {
  let best = { trace: traces[0], step: -1, age: Infinity };
  for (const trace of traces) {
    const { scenario } = trace;
    const ages = new Int32Array(scenario.critters);
    let walked = 0;
    for (const step of oracle.wrongSteps(trace)) {
      for (; walked <= step; walked++) ages[scenario.critterAt(walked)]++;
      const age = ages[scenario.critterAt(step)];
      if (age < best.age) best = { trace, step, age };
    }
  }
  return best;
}

class Search implements Shrinking<Step> {
  private steps = MOST_STEPS;
  private scenarios = MOST_SCENARIOS;

  constructor(
    private readonly underTest: CritterUnderTest,
    private readonly oracle: Oracle,
    private readonly family: Family,
    public best: Mismatch,
    private readonly inOrder: boolean,
  ) {}

  get hasBudget(): boolean {
    return this.steps > 0 && this.scenarios > 0;
  }

  /** The best so far, up to its wrong answer. `play` puts the simulator's getter calls back. */
  get current(): Step[] {
    const steps = this.best.trace.scenario.steps(this.best.step + 1);
    return this.inOrder ? withoutGetterCalls(steps) : steps;
  }

  /** Plays the candidates, and returns the one that goes wrong soonest. */
  async play(candidates: readonly Step[][], seeds = [this.best.trace.scenario.seed]) {
    const affordable = candidates
      .map((steps) => this.family.simplifications.repaired?.(steps) ?? steps)
      .map((steps) => (this.inOrder ? inSimulatorOrder(steps) : steps))
      .flatMap((steps) => seeds.map((seed) => ({ seed, steps })))
      .filter(({ steps }) => (this.steps -= steps.length) >= 0 && this.scenarios-- > 0);
    const played = await this.underTest.play(
      affordable.map(({ seed, steps }) => new Scenario(seed, steps)),
    );
    return firstMismatches(this.oracle, played)
      .sort((a, b) => a.step - b.step)
      .at(0);
  }

  async improve(candidates: readonly Step[][], seeds?: string[]): Promise<boolean> {
    const { step } = this.best;
    const found = await this.play(candidates, seeds);
    if (found !== undefined && found.step <= step) this.best = found;
    return this.best.step < step;
  }

  /** The last few steps of one life, for a critter born with the own state that it had by then. */
  endings(lengths: readonly number[]): Step[][] {
    const { current, best } = this;
    if (best.trace.scenario.critters > 1) return [];
    return lengths
      .map((length) => current.length - length)
      .filter((from) => from > 1)
      .map((from) => {
        const move = current.findIndex((step, index) => index >= from && isActionStep(step));
        const view = move < 0 ? 0 : best.trace.views[move];
        return [current[0]]
          .map(changingBirths(() => this.family.views.ownStateIn(view)))
          .concat(current.slice(from));
      });
  }

  /** Keeps this change to every step, if the fault is still there after it. */
  async simplify(change: (step: Step) => Step): Promise<void> {
    const { current } = this;
    const changed = current.map(change);
    if (!isDeepStrictEqual(changed, current)) await this.improve([changed]);
  }
}

/** The steps of every critter but the last one to be called, given to a single other critter. */
function withOneOther(steps: readonly Step[]): Step[] {
  const { critter: last } = steps[steps.length - 1];
  const other = steps.find(({ critter }) => critter !== last)?.critter;
  return steps
    .filter(({ critter, method }) => method !== BIRTH || critter === last || critter === other)
    .map((step) => (step.critter === last ? step : { ...step, critter: other as number }));
}

/**
 * The shortest and plainest scenario found that still shows a fault which these traces show.
 * With `inOrder`, the getters are always called as the simulator calls them.
 */
export async function shrink(
  underTest: CritterUnderTest,
  oracle: Oracle,
  family: Family,
  mismatches: readonly Mismatch[],
  inOrder: boolean,
): Promise<Counterexample> {
  const earliest = mismatches.toSorted((a, b) => a.step - b.step)[0];
  const search = new Search(underTest, oracle, family, earliest, inOrder);
  const young = youngest(
    oracle,
    mismatches.map(({ trace }) => trace),
  );
  const { scenario } = young.trace;
  const critter = scenario.critterAt(young.step);
  const alone = scenario.steps(young.step + 1).filter((step) => step.critter === critter);
  await search.improve([alone], [scenario.seed]);

  const calls = search.current;
  const fewerCalls = calls.filter(
    ({ method }, index) => !isGetter(method) || index === calls.length - 1,
  );
  if (fewerCalls.length < calls.length) await search.improve([fewerCalls]);
  await search.improve(search.endings([1, 2, 3, 4, 6, 8, 12]));
  if (search.best.trace.draws > 0 && search.best.step > 2) {
    // A fault that needs bad luck shows at once under some other seed.
    const seeds = Array.from({ length: OTHER_SEEDS }, (_, index) => subSeed(scenario.seed, index));
    const { current } = search;
    const own = current.filter((step) => step.critter === current[current.length - 1].critter);
    await search.improve([[own[0], own[own.length - 1]]], seeds);
  }
  if (search.best.step > 20) {
    const last = search.current.findLast(isActionStep);
    await search.simplify(
      changingSurroundings((own, method) => (method === last?.method ? last.surroundings : own)),
    );
  }

  const { first, last, otherStart, spelledOut } = family.simplifications;
  await search.simplify(first);
  if (search.best.trace.scenario.critters > 2) await search.improve([withOneOther(search.current)]);
  await removeChunks(search);
  // The search may have used up its allowance, and these few make the table much plainer.
  const finish = new Search(underTest, oracle, family, search.best, inOrder);
  for (const change of last) await finish.simplify(change);
  const spelled = spelledOut?.(finish.current) ?? [];
  if (spelled.length > finish.current.length)
    finish.best = (await finish.play([spelled])) ?? finish.best;
  const needsStart = !!otherStart && !(await finish.play([finish.current.map(otherStart)]));
  return { ...finish.best, inOrder, needsStart };
}
