import { checkProbabilities, type ProbabilityCheck } from "../../verification/probabilities";
import { type ProductSearch, searchProduct } from "../../verification/product-search";
import type { AnswerSpecification, OddsSpecification } from "../../verification/specification";
import { type Branch, NOWHERE, type Path, type StateGraph } from "../../verification/state-graph";
import type { Getter, Shown } from "../api/methods";
import type { ViewSpecification } from "../family";
import { type CritterGraph, lookIn } from "../protocol/state-graph";
import { NULL } from "../protocol/trace";
import type { LookCoverage } from "./coverage";

/** One way to read what the assignment asks. */
export interface Alternative {
  readonly answers: AnswerSpecification;
  /** Absent where nothing is left to chance. */
  readonly odds?: OddsSpecification;
}

/** What must hold of a critter's graph: any one of the alternatives. */
export interface Property {
  readonly alternatives: readonly Alternative[];
  readonly topCount: number;
  /** The specifications are known for lives of up to this many calls. By default, for all. */
  readonly knownDepth?: number;
}

/** A getter's specifications see `LOOK` after each birth and action, and an index into `values` as its answer. */
export interface LookProperty extends Property {
  /** Any other value has the index after the last. */
  readonly values: readonly Shown[];
}

/** The input that stands for a call of the getter. */
export const LOOK = -1;
export const LOOK_CLASSES = [{ input: LOOK, rule: LOOK }] as const;

/** The outcome under the alternative that suits the critter best. */
export function checkProperty(
  graph: StateGraph,
  { alternatives }: Property,
): ProductSearch & ProbabilityCheck {
  const results: (ProductSearch & ProbabilityCheck)[] = [];
  for (const { answers, odds } of alternatives) {
    const result = {
      ...searchProduct(graph, answers),
      ...(odds ? checkProbabilities(graph, odds) : { fair: true }),
    };
    if (result.witnesses.length === 0 && !result.bias) return result;
    results.push(result);
  }
  const right = results.filter(({ witnesses }) => witnesses.length === 0);
  if (right.length === 0)
    return { ...results[0], witnesses: results.flatMap(({ witnesses }) => witnesses) };
  return right.sort((a, b) => (a.bias?.error ?? 0) - (b.bias?.error ?? 0))[0];
}

/** Puts a call of the getter before each state: state n becomes 2n, which answers `LOOK`, and then 2n + 1. */
function withLookSteps(graph: CritterGraph, getter: Getter, values: readonly Shown[]): StateGraph {
  const numbers = new Map(values.map((value, index) => [value, index]));
  const renumbered = (branch: Branch): Branch => ({
    ...branch,
    transitions: branch.transitions.map(({ answer, next, chance }) => ({
      answer,
      next: next === NOWHERE ? next : 2 * next,
      chance,
    })),
  });
  const nodes: (Branch[] | undefined)[] = [];
  graph.looks.forEach((looks, node) => {
    const shown = lookIn(looks, getter);
    const answer = shown === null ? NULL : (numbers.get(shown) ?? values.length);
    const transitions = [{ answer, next: 2 * node + 1, chance: 1 }];
    nodes.push([{ mask: LOOK, input: LOOK, transitions }], graph.nodes[node]?.map(renumbered));
  });
  return { nodes, births: graph.births.map(renumbered) };
}

function withoutLookSteps<P extends Path>(path: P): P {
  return { ...path, inputs: path.inputs.filter((input) => input !== LOOK) };
}

export function checkLook(
  graph: CritterGraph,
  getter: Getter,
  property: LookProperty,
): Omit<LookCoverage, "provedDepth"> {
  const { values } = property;
  const found = checkProperty(withLookSteps(graph, getter, values), property);
  return {
    depth: Math.min(
      property.knownDepth ?? Infinity,
      Math.max(0, Math.floor((found.depth - 1) / 2)),
    ),
    fair: found.fair,
    witnesses: found.witnesses.map(withoutLookSteps),
    bias: found.bias && withoutLookSteps(found.bias),
    values,
  };
}

/** Any action will do, and for a getter any of these values. */
export function anyOf(values: readonly Shown[], views: ViewSpecification): LookProperty {
  const answers: AnswerSpecification = {
    starts: views.starts,
    classesOf: (branch, state) =>
      branch.input === LOOK ? LOOK_CLASSES : views.classesOf(branch, state),
    allows: (_, { input }, answer) => input !== LOOK || answer < values.length,
    after: (state, one, answer) => (one.input === LOOK ? state : views.after(state, one, answer)),
  };
  return { values, alternatives: [{ answers }], topCount: views.topCount };
}
