import { type Edition, isPossibleView } from "../engine/edition";
import {
  EXTRAS_SHIFT,
  extrasOf,
  frontOf,
  hasOppositeWalls,
  HEADING_SHIFT,
  headingAfter,
  headingOf,
  INFECT,
  OTHER,
} from "../engine/view";
import type { Branch, StateGraph } from "../protocol/state-graph";
import { isDescribed, type Rule, type Species } from "./description";
import { representatives } from "./representative";
import { compileRules, ruleAt, type RuleTable } from "./rule-table";

const HEADING = 3 << HEADING_SHIFT;
const LEAST_TOP_COUNT = 31;
const NO_RULES: readonly Rule[] = [];
const MOST_REMEMBERED = 20_000;

/** One of a branch's views, which stands for all that have its rule and the same in front. */
export interface Way {
  readonly view: number;
  readonly rule: number;
}

/** The views that one species can meet, and how its description divides them. */
export class InputClasses {
  readonly rules: readonly Rule[];
  readonly ruleTable: RuleTable;
  /** The bits of a view that each question reads. */
  readonly questions: readonly number[];
  /** The highest infect count that is explored, or 0 in an edition without them. */
  readonly topCount: number;
  private readonly surroundings: number;
  private readonly ways = new Map<number, Way[]>();

  constructor(
    private readonly species: Species,
    private readonly edition: Edition,
  ) {
    this.rules = isDescribed(species) ? species.moves : NO_RULES;
    this.ruleTable = compileRules(this.rules);
    const { topExtras } = this.ruleTable;
    const counts = edition.extras.hasInfectCount;
    this.topCount = counts ? Math.max(LEAST_TOP_COUNT, -1 >>> Math.clz32(topExtras + 1)) : 0;
    const sides = (width: number): number[] =>
      [0, 1, 2, 3].map((side) => (2 ** width - 1) << (width * side));
    const extras = counts ? [this.topCount] : sides(edition.extras.hasThreats ? 1 : 2);
    this.questions = [...sides(2), HEADING, ...extras.map((bits) => bits << EXTRAS_SHIFT)];
    this.surroundings = 255 | (counts ? 0 : topExtras << EXTRAS_SHIFT);
  }

  /** None if the branch is for another stance, or for views that no world shows. */
  waysOf({ mask, view }: Branch, stance: number): readonly Way[] {
    if ((view ^ stance) & mask & (HEADING | (this.topCount << EXTRAS_SHIFT))) return [];
    const key = mask * 2 ** 18 + (view | stance);
    const known = this.ways.get(key);
    if (known) return known;
    const free = this.surroundings & ~mask;
    const views: number[] = [];
    for (let rest = free, more = true; more; more = rest > 0, rest = (rest - 1) & free) {
      const whole = view | stance | rest;
      if (!isPossibleView(whole, this.edition)) continue;
      if (isDescribed(this.species) || !hasOppositeWalls(whole)) views.push(whole);
    }
    const plainest = representatives(
      views.reverse(),
      (one) => ruleAt(this.ruleTable, one) * 4 + frontOf(one),
    );
    const ways = [...plainest]
      .sort(([a], [b]) => a - b)
      .map(([kind, whole]) => ({ view: whole, rule: kind >> 2 }));
    if (this.ways.size > MOST_REMEMBERED) this.ways.clear();
    this.ways.set(key, ways);
    return ways;
  }
}

/**
 * A stance is the part of a view that follows from the critter's own past: its heading and infect
 * count. Each is followed only if the critter or its description ever looks at it.
 */
export class Stances {
  /** A critter that is born by infection can start with any. */
  readonly all: number[] = [];
  readonly asksForCount: boolean;
  private readonly headings: boolean;
  private readonly topCount: number;

  constructor({ rules, ruleTable, topCount }: InputClasses, { nodes }: StateGraph) {
    let asked = 0;
    for (const node of nodes) for (const { mask } of node ?? []) asked |= mask;
    this.asksForCount = topCount > 0 && extrasOf(asked) > 0;
    this.headings =
      (asked & HEADING) > 0 || rules.some(({ when }) => when.some(({ direction }) => direction));
    this.topCount = this.asksForCount ? topCount : Math.min(topCount, ruleTable.topExtras);
    for (let count = 0; count <= this.topCount; count++) {
      for (let heading = 0; heading < (this.headings ? 4 : 1); heading++)
        this.all.push((heading << HEADING_SHIFT) | (count << EXTRAS_SHIFT));
    }
  }

  /** Undefined when the count passes those that were explored. */
  after(stance: number, view: number, action: number): number | undefined {
    const heading = this.headings ? headingAfter(headingOf(stance), action) : 0;
    const count = extrasOf(stance) + Number(action === INFECT && (view & 3) === OTHER);
    if (count > this.topCount && this.asksForCount) return undefined;
    return (heading << HEADING_SHIFT) | (Math.min(count, this.topCount) << EXTRAS_SHIFT);
  }
}
