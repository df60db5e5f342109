import { streamState, subSeed } from "../../../chance";
import type { TestPlan } from "../generation/test-plan";
import { isDescribed } from "../model/description";
import { InputClasses, Stances } from "../model/input-classes";
import { MARK, type StateGraph } from "../protocol/state-graph";
import type { ExploreOptions, StateExplorer } from "../remote/state-explorer";
import { type Bias, reckon, TOLERANCE } from "./reckoning";
import { searchRuns } from "./runs";
import { type Walk, walk } from "./walk";

/* Decides which surveys a critter gets. docs/evidence.md gives the method and its limits. */

const MERGED = { merges: true, depth: 16, leastWork: 1200, mostWork: 30_000, probes: 64 };
/** Enough for Java that draws from 101 numbers on every move, and keeps the last. */
const WORK_FOR_DRAWS = 120_000;
/** A free species has nothing to keep to, so it gets a short look, and its draws are left be. */
const FREE = { merges: true, depth: 0, leastWork: 1200, mostWork: 1200, probes: 0 };
/** For a critter that remembers all that it has seen, so that no two paths merge. */
const UNFOLDED = { merges: false, depth: 10, leastWork: 0, mostWork: 4_000_000, probes: 0 };
const REPLAYED = { merges: false, depth: 6, leastWork: 0, mostWork: 160_000, probes: 64 };

/** Pieces that hide enough to make the odds fair pass this many probes, over the excess, under 1 in 10^8. */
const PROBES_AN_EXCESS = Math.log(1e8);
const MOST_PROBES = 100_000;

/** What exploring has shown of one critter class. */
export interface ModelCheck extends Walk {
  /** Why it ends at its depth, as in "it has …". */
  readonly obstacle?: string;
  /** It holds for a critter with no others of its kind about. */
  readonly alone: boolean;
  /** The highest infect count that it covers. */
  readonly topCount: number;
  /** Some draws were tried at many of their values, but not at every one. */
  readonly probed: boolean;
  /** Asking how it looks has an effect, so it is known only for the simulator's order of asking. */
  readonly getterHasEffects: boolean;
  /** It is always born alike, and never looks other than it did then. */
  readonly keepsLook: boolean;
  readonly bias?: Bias;
  /** Its random rules have the right odds after every history, whatever else goes on. */
  readonly fair: boolean;
}

function nothingShown(obstacle: string): ModelCheck {
  const walked = { witnesses: [], depth: 0, states: 0 };
  const known = { alone: true, getterHasEffects: true, keepsLook: false, fair: false };
  return { ...walked, ...known, obstacle, topCount: 0, probed: false };
}

function drew({ nodes, marks }: StateGraph): boolean {
  const chancy = nodes.some((node) => node?.some(({ outcomes }) => outcomes.length > 1));
  return chancy || (marks & MARK.probed) > 0;
}

function obstacleIn(graph: StateGraph): string {
  if (graph.marks & MARK.unreadableState) return "state that cannot be read";
  const endless = graph.nodes.some((node) =>
    node?.some(({ outcomes }) => outcomes.some(({ next, chance }) => next < 0 && chance < 1)),
  );
  return endless ? "random draws that cannot all be followed" : "more states than can be tried";
}

const terrains = new WeakMap<TestPlan, InputClasses>();

class ModelChecker {
  private readonly inputClasses: InputClasses;
  private readonly random: boolean;

  constructor(
    private readonly plan: TestPlan,
    private readonly explorer: StateExplorer,
    private readonly uncalled: number,
    /** Set when the state cannot be read, so that it must be reached by replay. */
    private readonly hidden?: string,
  ) {
    this.inputClasses = terrains.get(plan) ?? new InputClasses(plan.species, plan.edition);
    terrains.set(plan, this.inputClasses);
    this.random = this.inputClasses.ruleTable.choices.some(({ weights }) => weights.length > 0);
  }

  async run(thorough: boolean): Promise<ModelCheck> {
    const { plan, explorer, hidden } = this;
    const usual = isDescribed(plan.species) ? MERGED : FREE;
    if (hidden && usual === FREE) return nothingShown(hidden);
    // No replay can follow a draw, so a random species gets only its first move.
    const replayed = this.random ? { ...REPLAYED, depth: 1 } : { ...REPLAYED, probes: 0 };
    const roomy = this.random && !explorer.isScript;
    const options = hidden ? replayed : roomy ? { ...usual, mostWork: WORK_FOR_DRAWS } : usual;
    const graph = await this.explore(options);
    if (graph === undefined)
      return nothingShown("needs for time or memory that cut the search short");
    const found = this.read(graph);
    const couldReplay = !hidden && explorer.isScript && graph.marks & MARK.unreadableState;
    if (couldReplay && found.depth < REPLAYED.depth)
      return new ModelChecker(plan, explorer, this.uncalled, obstacleIn(graph)).run(thorough);
    if (found.bias && found.probed)
      return { ...found, bias: await this.confirmed(found.bias, options) };
    if (!thorough || hidden || usual === FREE || found.witnesses.length > 0) return found;
    return this.deepened(found, graph);
  }

  private explore(
    options: Omit<ExploreOptions, "stream" | "questions">,
  ): Promise<StateGraph | undefined> {
    const stream = streamState(subSeed(this.plan.seed, this.plan.species.name, "survey"));
    const whole = { ...options, stream, questions: this.inputClasses.questions };
    return this.explorer.explore(whole, this.uncalled, this.hidden !== undefined);
  }

  private read(graph: StateGraph): ModelCheck {
    const { inputClasses, hidden } = this;
    const stances = new Stances(inputClasses, graph);
    const walked = walk(graph, inputClasses, stances);
    const marked = (mark: number): boolean => (graph.marks & mark) > 0;
    if (marked(MARK.unsound))
      return { ...nothingShown("state that cannot be read"), witnesses: walked.witnesses };
    const { bias, fair } = this.random ? reckon(graph, inputClasses, stances) : { fair: false };
    const closed = walked.depth === Infinity;
    const alone = marked(MARK.shared) || hidden !== undefined;
    return {
      ...walked,
      obstacle: closed ? undefined : (hidden ?? obstacleIn(graph)),
      alone,
      topCount: stances.asksForCount ? inputClasses.topCount : Infinity,
      probed: marked(MARK.probed),
      bias,
      getterHasEffects: marked(MARK.getterHasEffects),
      keepsLook:
        !marked(MARK.changesLook) && graph.births.every(({ outcomes }) => outcomes.length === 1),
      fair:
        fair &&
        closed &&
        !alone &&
        !stances.asksForCount &&
        !marked(MARK.seeded | MARK.getterHasEffects),
    };
  }

  /** The pieces of a fraction were found by probing, so they are tested harder before they cost marks. */
  private async confirmed(bias: Bias, options: typeof MERGED): Promise<Bias | undefined> {
    const probes = Math.ceil(PROBES_AN_EXCESS / (bias.error - TOLERANCE));
    if (probes > MOST_PROBES) return undefined;
    const mostWork = Math.min(2 ** 24, Math.ceil(options.mostWork * (1 + probes / 1000)));
    const graph = await this.explore({
      ...options,
      depth: bias.views.length,
      leastWork: 0,
      mostWork,
      probes,
    });
    return graph && this.read(graph).bias;
  }

  private async deepened(found: ModelCheck, graph: StateGraph): Promise<ModelCheck> {
    if (
      found.depth >= UNFOLDED.depth ||
      drew(graph) ||
      graph.marks & (MARK.unreadableState | MARK.unsound)
    )
      return found;
    const widest = graph.nodes.reduce((most, node) => Math.max(most, node?.length ?? 0), 0);
    const { isScript } = this.explorer;
    // A million moves take a script some seconds, which one that only looks about is spared.
    if (isScript && widest > 4) return found;
    const fits = !isScript && widest ** (found.depth + 1) <= UNFOLDED.mostWork;
    const best = fits ? await this.unfolded(found) : found;
    if (best.witnesses.length > 0) return best;
    return {
      ...best,
      witnesses: await searchRuns(this.plan, this.inputClasses.ruleTable, this.explorer),
    };
  }

  private async unfolded(found: ModelCheck): Promise<ModelCheck> {
    const tree = await this.explore(UNFOLDED);
    const deeper = tree && this.read(tree);
    if (!deeper || (deeper.depth <= found.depth && deeper.witnesses.length === 0)) return found;
    // The last moves of a tree are not followed by a look at the state, so the looks are sampled.
    return { ...deeper, alone: deeper.alone || found.alone, keepsLook: false };
  }
}

/** Without `thorough`, a critter that is known to be wrong is spared the longest search. */
export function modelCheck(
  plan: TestPlan,
  explorer: StateExplorer,
  uncalled: number,
  thorough: boolean,
): Promise<ModelCheck> {
  return new ModelChecker(plan, explorer, uncalled, explorer.hidden).run(thorough);
}
