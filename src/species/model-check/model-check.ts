import { streamState, subSeed } from "../../chance";
import { weaklyMemoized } from "../../memoized";
import { type Bias, TOLERANCE } from "../../verification/probabilities";
import type { Witness } from "../../verification/product-search";
import { bitsRead, NOWHERE } from "../../verification/state-graph";
import { type Getter, GETTERS, type Shown } from "../api/methods";
import type { SpeciesPlan } from "../plan/species-plan";
import { type CritterGraph, lookIn } from "../protocol/state-graph";
import type { Budget } from "../remote/explore-request";
import type { StateExplorer } from "../remote/state-explorer";
import { type Coverage, type LookCoverage, nothingCovered } from "./coverage";
import { anyOf, checkLook, checkProperty, type LookProperty, type Property } from "./property";

/* Decides which searches a critter gets. docs/evidence.md gives the method and its limits. */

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

/** What the assignment asks of a species, in the form that exploring needs. */
export interface Requirements {
  /** The student decides all that it does. */
  readonly isFree: boolean;
  readonly hasRandomActions: boolean;
  readonly hasRandomLooks: boolean;
  /** Its critters are meant to share state, which the graph of one critter cannot show. */
  readonly sharesState?: boolean;
  /** The work that a right critter may need before its states close, if that is more than usual. */
  readonly work?: number;
  actionsOf(graph: CritterGraph): Property;
  /** A look that never changes is given as a test of one value. */
  lookOf(graph: CritterGraph, getter: Getter): LookProperty | ((shown: Shown) => boolean);
  /** A last search, for a critter with so many states that the others stay shallow. */
  searchRuns?(explorer: StateExplorer): Promise<Witness[]>;
}

/** What the scenarios that are played before exploring have shown. */
export interface OpeningFaults {
  /** A birth or an action was wrong. */
  readonly wrong: boolean;
  /** These threw or had to be stopped, so exploring does not call them. */
  readonly failingGetters: readonly Getter[];
}

/** Right solutions often have the same graph, so each is searched once for a class. */
const knownCoverageOf = weaklyMemoized<Requirements, Map<string, Coverage>>(() => new Map());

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

class ModelChecker {
  constructor(
    private readonly plan: SpeciesPlan,
    private readonly requirements: Requirements,
    private readonly explorer: StateExplorer,
    private readonly opening: OpeningFaults,
    /** Why the state cannot be read. If this is set, each state is reached by replay from birth. */
    private readonly hidden?: string,
  ) {}

  async run(): Promise<Coverage> {
    const { plan, requirements, explorer, opening, hidden } = this;
    const { isFree } = requirements;
    if (hidden && isFree) return nothingCovered(hidden);
    const budget = isFree ? FREE : this.budget();
    const graph = await this.explore(budget);
    if (graph === undefined)
      return nothingCovered("needs for time or memory that cut the search short");
    const found = this.coverageOf(graph);
    const couldReplay = !hidden && explorer.isScript && graph.marks.has("unreadableState");
    if (couldReplay && found.depth < REPLAYED.depth)
      return new ModelChecker(plan, requirements, explorer, opening, obstacleIn(graph)).run();
    if (found.probed) return this.withBiasConfirmed(found, budget);
    if (opening.wrong || hidden || isFree || found.witnesses.length > 0) return found;
    return this.deepened(found, graph);
  }

  private budget(): Budget {
    const { hasRandomActions, hasRandomLooks, work = 0 } = this.requirements;
    // A replay cannot follow a draw, so a random species is replayed for one move only.
    if (this.hidden)
      return hasRandomActions ? { ...REPLAYED, depth: 1 } : { ...REPLAYED, probes: 0 };
    const draws = (hasRandomActions || hasRandomLooks) && !this.explorer.isScript;
    return {
      ...MERGED,
      leastWork: Math.max(MERGED.leastWork, work),
      mostWork: Math.max(draws ? WORK_FOR_DRAWS : MERGED.mostWork, work),
    };
  }

  private explore(budget: Budget): Promise<CritterGraph | undefined> {
    const { seed, species, infoMasks } = this.plan;
    const stream = streamState(subSeed(seed, species.name, "explore"));
    const byReplay = this.hidden !== undefined;
    return this.explorer.explore(
      { ...budget, stream, infoMasks },
      this.opening.failingGetters,
      byReplay,
    );
  }

  private coverageOf(graph: CritterGraph): Coverage {
    const { requirements, explorer, opening, hidden } = this;
    if (requirements.isFree || graph.digest === undefined) return this.search(graph);
    const known = knownCoverageOf(requirements);
    const key = JSON.stringify([graph.digest, opening, hidden, explorer.isScript]);
    const coverage = known.get(key) ?? this.search(graph);
    known.set(key, coverage);
    return coverage;
  }

  private search(graph: CritterGraph): Coverage {
    const { requirements, opening, hidden } = this;
    const { marks } = graph;
    const property = requirements.actionsOf(graph);
    const { bias, fair, ...searched } = checkProperty(graph, property);
    const search = {
      ...searched,
      depth: Math.min(searched.depth, property.knownDepth ?? Infinity),
    };
    if (marks.has("unsound")) {
      const { witnesses } = search;
      return { ...nothingCovered("state that cannot be read"), witnesses, unsound: true };
    }
    const closed = search.depth === Infinity;
    const alone = marks.has("shared") || requirements.sharesState === true || hidden !== undefined;
    const { topCount } = property;
    // A critter that is wrong gets every scenario, since its credit and diagnosis rest on them.
    const isRight = !opening.wrong && search.witnesses.length === 0;
    const isGeneral = isRight && !alone && topCount === Infinity && !marks.has("getterHasEffects");
    const provedDepth = isGeneral ? search.depth : 0;
    const provesOdds = provedDepth === Infinity && !marks.has("seeded");
    const looks = new Map<Getter, LookCoverage>();
    for (const getter of GETTERS) {
      if (graph.looks.length === 0 || opening.failingGetters.includes(getter)) continue;
      const look = this.lookCoverageOf(graph, getter, search.depth);
      const isProved = look.witnesses.length === 0 && !look.bias;
      looks.set(getter, {
        ...look,
        provedDepth: isProved ? Math.min(provedDepth, look.depth) : 0,
        fair: look.fair && provesOdds,
      });
    }
    return {
      ...search,
      obstacle: closed
        ? undefined
        : (hidden ??
          (search.depth < searched.depth
            ? "a model that was explored no further"
            : obstacleIn(graph))),
      alone,
      topCount,
      probed: marks.has("probed"),
      // Probes can miss a narrow range of a fraction. Sampling may meet it, but is too slow in QuickJS.
      provedDepth: marks.has("probed") && !this.explorer.isScript ? 0 : provedDepth,
      bias,
      fair: fair && provesOdds,
      looks,
    };
  }

  private lookCoverageOf(
    graph: CritterGraph,
    getter: Getter,
    depth: number,
  ): Omit<LookCoverage, "provedDepth"> {
    const property = this.requirements.lookOf(graph, getter);
    if (typeof property !== "function") return checkLook(graph, getter, property);
    const shown = graph.looks.slice(1).map((looks) => lookIn(looks, getter));
    if (shown.every((one) => one !== null && property(one)))
      return { depth, fair: true, witnesses: [], values: [] };
    // Only a search can say whether a life reaches the state that is wrong.
    const values = [...new Set(shown)].filter((one) => one !== null && property(one)) as Shown[];
    const { isFree } = this.requirements;
    const views = this.plan.family.views.specificationFor(bitsRead(graph), isFree);
    return checkLook(graph, getter, anyOf(values, views));
  }

  /** The intervals of a fraction were found by probing, so test them harder before they cost marks. */
  private async withBiasConfirmed(found: Coverage, budget: Budget): Promise<Coverage> {
    const confirmed = async (bias: Bias): Promise<Coverage | undefined> => {
      const probes = Math.ceil(PROBES_AN_EXCESS / (bias.error - TOLERANCE));
      if (probes > MOST_PROBES) return undefined;
      const mostWork = Math.min(2 ** 24, Math.ceil(budget.mostWork * (1 + probes / 200)));
      const depth = bias.inputs.length;
      const graph = await this.explore({ ...budget, depth, leastWork: 0, mostWork, probes });
      return graph && this.coverageOf(graph);
    };
    const looks = new Map(found.looks);
    for (const [getter, look] of found.looks) {
      if (look.bias === undefined) continue;
      const { bias, values = [] } = (await confirmed(look.bias))?.looks.get(getter) ?? {};
      looks.set(getter, { ...look, bias, values });
    }
    return { ...found, looks, bias: found.bias && (await confirmed(found.bias))?.bias };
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
    const witnesses = (await this.requirements.searchRuns?.(this.explorer)) ?? [];
    return witnesses.length === 0 ? best : { ...best, witnesses, provedDepth: 0 };
  }

  private async unfolded(found: Coverage): Promise<Coverage> {
    const tree = await this.explore(UNFOLDED);
    const deeper = tree && this.coverageOf(tree);
    if (!deeper || (deeper.depth <= found.depth && deeper.witnesses.length === 0)) return found;
    // A tree holds no looks.
    return { ...deeper, ...(found.alone && { alone: true, provedDepth: 0 }), looks: found.looks };
  }
}

export function modelCheck(
  plan: SpeciesPlan,
  requirements: Requirements,
  explorer: StateExplorer,
  opening: OpeningFaults,
): Promise<Coverage> {
  return new ModelChecker(plan, requirements, explorer, opening, explorer.hidden).run();
}
