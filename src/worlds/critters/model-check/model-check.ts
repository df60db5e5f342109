import { streamState, subSeed } from "../../../chance";
import { type Bias, checkProbabilities, TOLERANCE } from "../../../verification/probabilities";
import { searchProduct } from "../../../verification/product-search";
import { NOWHERE } from "../../../verification/state-graph";
import type { TestPlan } from "../generation/test-plan";
import { isDescribed } from "../model/description";
import type { Getter } from "../protocol/scenario";
import type { CritterGraph } from "../protocol/state-graph";
import type { ExploreOptions, StateExplorer } from "../remote/state-explorer";
import { type Coverage, nothingCovered } from "./coverage";
import { InputClasses } from "./input-classes";
import { searchRuns } from "./runs";
import { RuleMoves, RuleOdds } from "./specification";

/* Decides which searches a critter gets. docs/evidence.md gives the method and its limits. */

type Budget = Omit<ExploreOptions, "stream" | "infoMasks">;

const MERGED = { merges: true, depth: 16, leastWork: 1200, mostWork: 30_000, probes: 64 };
/** Enough for Java that draws from 101 numbers on every move, and keeps the last. */
const WORK_FOR_DRAWS = 120_000;
/** A free species has no rules to break, so its search is short and follows no draws. */
const FREE = { merges: true, depth: 0, leastWork: 1200, mostWork: 1200, probes: 0 };
/** For a critter that remembers all that it has seen, so that no two paths merge. */
const UNFOLDED = { merges: false, depth: 10, leastWork: 0, mostWork: 4_000_000, probes: 0 };
const REPLAYED = { merges: false, depth: 6, leastWork: 0, mostWork: 160_000, probes: 64 };

/**
 * Divide this by the excess of a bias to get a number of probes. If intervals that were missed
 * make the odds fair, that many probes find one in all but 1 run in 10^8.
 */
const PROBES_AN_EXCESS = Math.log(1e8);
const MOST_PROBES = 100_000;

/** What the scenarios that are played before exploring have shown. */
export interface OpeningFaults {
  /** A birth or a move was wrong. */
  readonly wrong: boolean;
  /** A colour or text was wrong, or is meant to change. */
  readonly looksInDoubt: boolean;
  /** These threw or had to be stopped, so exploring does not call them. */
  readonly failingGetters: readonly Getter[];
}

function drew({ nodes, marks }: CritterGraph): boolean {
  const branches = nodes.flatMap((node) => node ?? []);
  return marks.has("probed") || branches.some(({ transitions }) => transitions.length > 1);
}

function obstacleIn({ nodes, marks }: CritterGraph): string {
  if (marks.has("unreadableState")) return "state that cannot be read";
  const losesDraw = nodes.some((node) =>
    node?.some(({ transitions }) => transitions.some((t) => t.next === NOWHERE && t.chance < 1)),
  );
  return losesDraw ? "random draws that cannot all be followed" : "more states than can be tried";
}

const inputClassesByPlan = new WeakMap<TestPlan, InputClasses>();

class ModelChecker {
  private readonly inputClasses: InputClasses;
  private readonly isRandom: boolean;

  constructor(
    private readonly plan: TestPlan,
    private readonly explorer: StateExplorer,
    private readonly opening: OpeningFaults,
    /** Why the state cannot be read. If this is set, each state is reached by replay from birth. */
    private readonly hidden?: string,
  ) {
    this.inputClasses =
      inputClassesByPlan.get(plan) ?? new InputClasses(plan.species, plan.edition);
    inputClassesByPlan.set(plan, this.inputClasses);
    this.isRandom = this.inputClasses.ruleTable.choices.some(({ weights }) => weights.length > 0);
  }

  async run(): Promise<Coverage> {
    const { plan, explorer, opening, hidden } = this;
    const isFree = !isDescribed(plan.species);
    if (hidden && isFree) return nothingCovered(hidden);
    const budget = isFree ? FREE : this.budget();
    const graph = await this.explore(budget);
    if (graph === undefined)
      return nothingCovered("needs for time or memory that cut the search short");
    const found = this.coverageOf(graph);
    const couldReplay = !hidden && explorer.isScript && graph.marks.has("unreadableState");
    if (couldReplay && found.depth < REPLAYED.depth)
      return new ModelChecker(plan, explorer, opening, obstacleIn(graph)).run();
    if (found.bias && found.probed)
      return { ...found, bias: await this.confirmed(found.bias, budget) };
    if (opening.wrong || hidden || isFree || found.witnesses.length > 0) return found;
    return this.deepened(found, graph);
  }

  private budget(): Budget {
    // A replay cannot follow a draw, so a random species is replayed for one move only.
    if (this.hidden) return this.isRandom ? { ...REPLAYED, depth: 1 } : { ...REPLAYED, probes: 0 };
    return this.isRandom && !this.explorer.isScript
      ? { ...MERGED, mostWork: WORK_FOR_DRAWS }
      : MERGED;
  }

  private explore(budget: Budget): Promise<CritterGraph | undefined> {
    const stream = streamState(subSeed(this.plan.seed, this.plan.species.name, "survey"));
    const options = { ...budget, stream, infoMasks: this.inputClasses.infoMasks };
    return this.explorer.explore(options, this.opening.failingGetters, this.hidden !== undefined);
  }

  private coverageOf(graph: CritterGraph): Coverage {
    const { inputClasses, opening, hidden } = this;
    const { marks } = graph;
    const odds = new RuleOdds(inputClasses, graph);
    const search = searchProduct(graph, new RuleMoves(odds));
    if (marks.has("unsound"))
      return { ...nothingCovered("state that cannot be read"), witnesses: search.witnesses };
    const { bias, fair } = this.isRandom ? checkProbabilities(graph, odds) : { fair: false };
    const closed = search.depth === Infinity;
    const alone = marks.has("shared") || hidden !== undefined;
    const probed = marks.has("probed");
    // A critter that is wrong gets every scenario, since its credit and diagnosis rest on them.
    const general = !alone && !odds.readsCount && !marks.has("getterHasEffects") && !opening.wrong;
    const provedDepth = general && !probed && search.witnesses.length === 0 ? search.depth : 0;
    return {
      ...search,
      obstacle: closed ? undefined : (hidden ?? obstacleIn(graph)),
      alone,
      topCount: odds.readsCount ? inputClasses.topCount : Infinity,
      probed,
      provedDepth,
      keepsLook:
        provedDepth > 0 &&
        !opening.looksInDoubt &&
        opening.failingGetters.length === 0 &&
        !marks.has("changesLook") &&
        graph.births.every(({ transitions }) => transitions.length === 1),
      bias,
      fair: fair && closed && general && !marks.has("seeded"),
    };
  }

  /** The intervals of a fraction were found by probing, so test them harder before they cost marks. */
  private async confirmed(bias: Bias, budget: Budget): Promise<Bias | undefined> {
    const probes = Math.ceil(PROBES_AN_EXCESS / (bias.error - TOLERANCE));
    if (probes > MOST_PROBES) return undefined;
    const mostWork = Math.min(2 ** 24, Math.ceil(budget.mostWork * (1 + probes / 1000)));
    const depth = bias.inputs.length;
    const graph = await this.explore({ ...budget, depth, leastWork: 0, mostWork, probes });
    return graph && this.coverageOf(graph).bias;
  }

  /** Searches further in a critter that has so many states that the first search stayed shallow. */
  private async deepened(found: Coverage, graph: CritterGraph): Promise<Coverage> {
    const isUnreadable = graph.marks.has("unreadableState") || graph.marks.has("unsound");
    if (found.depth >= UNFOLDED.depth || drew(graph) || isUnreadable) return found;
    const widest = graph.nodes.reduce((most, node) => Math.max(most, node?.length ?? 0), 0);
    const { isScript } = this.explorer;
    // Skip this search for a script that reads more than the front: it is too slow in QuickJS.
    if (isScript && widest > 4) return found;
    const fits = !isScript && widest ** (found.depth + 1) <= UNFOLDED.mostWork;
    const best = fits ? await this.unfolded(found) : found;
    if (best.witnesses.length > 0) return best;
    const witnesses = await searchRuns(this.plan, this.inputClasses.rules, this.explorer);
    return witnesses.length === 0 ? best : { ...best, witnesses, provedDepth: 0, keepsLook: false };
  }

  private async unfolded(found: Coverage): Promise<Coverage> {
    const tree = await this.explore(UNFOLDED);
    const deeper = tree && this.coverageOf(tree);
    if (!deeper || (deeper.depth <= found.depth && deeper.witnesses.length === 0)) return found;
    // The state is not read after the last moves of a tree, so the looks must be sampled.
    return { ...deeper, ...(found.alone && { alone: true, provedDepth: 0 }), keepsLook: false };
  }
}

export function modelCheck(
  plan: TestPlan,
  explorer: StateExplorer,
  opening: OpeningFaults,
): Promise<Coverage> {
  return new ModelChecker(plan, explorer, opening, explorer.hidden).run();
}
