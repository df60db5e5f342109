import { AssignmentProblem } from "../../../grading/world";
import { listOf } from "../../../wording";
import type { Edition } from "../engine/edition";
import { extrasOf, headingOf, HEADINGS, neighborAt, NEIGHBORS, SIDES } from "../engine/view";
import type { Described } from "../model/description";
import { PossibleViews } from "../model/possible-views";
import { representatives } from "../model/representative";
import { compileRules, NO_RULE, ruleAt, testOf } from "../model/rule-table";

/** A view as a rule's `when` would have it. */
export function viewInWords(view: number, { extras }: Edition): string {
  const fields = SIDES.flatMap((side, index) => {
    const neighbor = neighborAt(view, index);
    const { isThreat, faces } = extras.detailsAt(view, index);
    return [
      `${side}: ${NEIGHBORS[neighbor]}`,
      isThreat && `${side}Threat: true`,
      faces && `${side}Direction: ${faces}`,
    ];
  });
  const count = extras.hasInfectCount && extrasOf(view) > 0 && `infectCount: ${extrasOf(view)}`;
  return `{ ${[...fields, `direction: ${HEADINGS[headingOf(view)]}`, count].filter(Boolean).join(", ")} }`;
}

const NEVER_HOLDS =
  "No view meets its condition: only an enemy can be a threat, only a critter faces a way, and " +
  "atLeast cannot be above atMost.";

/** Rules that can never fire, and views for which no rule does. */
export function gapsIn({ name, moves }: Described, edition: Edition): AssignmentProblem[] {
  const ruleTable = compileRules(moves);
  const views = new PossibleViews(moves, ruleTable.topExtras, edition).allViews();
  const path = ["species", name, "moves"];
  const problems = moves.flatMap(({ when }, rule) => {
    const tests = (when.length === 0 ? [{}] : when).map(testOf);
    const winners = new Set(
      views
        .filter((view) => tests.some((holds) => holds(view)))
        .map((view) => ruleAt(ruleTable, view)),
    );
    if (winners.has(rule)) return [];
    const earlier = [...winners].sort((one, other) => one - other).map((one) => `${one + 1}`);
    const why =
      winners.size === 0
        ? NEVER_HOLDS
        : `Wherever it applies, rule ${listOf(earlier, "or")} comes first. Move it up, or remove it.`;
    return [new AssignmentProblem([...path, rule], `This rule is unreachable. ${why}`)];
  });
  const example = representatives(views, (view) => ruleAt(ruleTable, view)).get(NO_RULE);
  if (example === undefined) return problems;
  const message =
    `No rule covers the view ${viewInWords(example, edition)}, so any move would pass there. ` +
    "End the list with a rule that has no when.";
  return [...problems, new AssignmentProblem(path, message)];
}
