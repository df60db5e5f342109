import { type Edition, isPossibleView } from "../engine/edition";
import { frontOf, NEIGHBORS } from "../engine/view";
import { representatives } from "../model/representative";
import { NO_RULE, type RuleTable } from "../model/rule-table";

/** The representative of the views that have one thing in front and make one rule fire. */
export interface Trigger {
  readonly rule: number;
  readonly front: number;
  readonly view: number;
}

export function triggersOf({ table }: RuleTable, edition: Edition): Trigger[] {
  const views = [...table.keys()].filter(
    (view) => table[view] !== NO_RULE && isPossibleView(view, edition),
  );
  return [
    ...representatives(views, (view) => table[view] * NEIGHBORS.length + frontOf(view)).values(),
  ]
    .map((view) => ({ rule: table[view], front: frontOf(view), view }))
    .sort((a, b) => a.rule - b.rule || a.front - b.front);
}
