import type { InputClass } from "../../../verification/specification";
import type { Branch } from "../../../verification/state-graph";
import { type Edition, isPossibleView } from "../engine/edition";
import { viewOf } from "../engine/own-state";
import { frontOf, hasOppositeWalls, NEIGHBORS } from "../engine/view";
import {
  completionsOf,
  countMaskFor,
  hasOwnState,
  infoMasks,
  keyOfMasked,
  LEAST_TOP_COUNT,
} from "../engine/view-masks";
import { isDescribed, type Rule, type Species } from "../model/description";
import { representatives } from "../model/representative";
import { compileRules, ruleAt, type RuleTable } from "../model/rule-table";

const NO_RULES: readonly Rule[] = [];
const MOST_REMEMBERED = 20_000;

/** The views that one species can meet, divided by the rule that applies and by what is in front. */
export class InputClasses {
  readonly rules: readonly Rule[];
  readonly ruleTable: RuleTable;
  readonly infoMasks: readonly number[];
  /** The highest infect count that is explored, or 0 in an edition without them. */
  readonly topCount: number;
  private readonly known = new Map<number, InputClass[]>();

  constructor(
    private readonly species: Species,
    private readonly edition: Edition,
  ) {
    this.rules = isDescribed(species) ? species.moves : NO_RULES;
    this.ruleTable = compileRules(this.rules);
    const topCount = countMaskFor(Math.max(LEAST_TOP_COUNT, this.ruleTable.topExtras + 1));
    this.topCount = edition.extras.hasInfectCount ? topCount : 0;
    this.infoMasks = infoMasks(edition, this.topCount);
  }

  /** None if the branch is for another own state, or for views that no world shows. */
  classesOf({ mask, input }: Branch, ownState: number): readonly InputClass[] {
    const { species, edition, ruleTable, topCount, known } = this;
    if (!hasOwnState(input, mask, ownState, topCount)) return [];
    const view = viewOf(input, ownState);
    const key = keyOfMasked(view, mask);
    const remembered = known.get(key);
    if (remembered) return remembered;
    const views = completionsOf(view, mask, topCount > 0 ? 0 : ruleTable.topExtras).filter(
      (one) => isPossibleView(one, edition) && (isDescribed(species) || !hasOppositeWalls(one)),
    );
    const classOf = (one: number): number =>
      ruleAt(ruleTable, one) * NEIGHBORS.length + frontOf(one);
    const classes = [...representatives(views, classOf)]
      .sort(([a], [b]) => a - b)
      .map(([, one]) => ({ input: one, rule: ruleAt(ruleTable, one) }));
    if (known.size > MOST_REMEMBERED) known.clear();
    known.set(key, classes);
    return classes;
  }
}
