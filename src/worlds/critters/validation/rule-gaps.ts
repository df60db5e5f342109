import { AssignmentProblem } from "../../../grading/world";
import { listOf } from "../../../wording";
import type { EditionName } from "../engine/edition";
import {
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  neighborHeadingAt,
  NEIGHBORS,
  SAME,
  SIDES,
  threatAt,
} from "../engine/view";
import { hasOppositeWalls } from "../generation/scenario-builder";
import { clutter } from "../generation/triggers";
import type { Described } from "../model/description";
import { ViewSpace } from "../model/state-machine";
import { NO_RULE, ruleAt, compileRules, testOf } from "../model/rule-table";

/** A view as a rule's `when` would have it. */
export function viewInWords(view: number, edition: EditionName): string {
  const fields = SIDES.flatMap((side, index) => {
    const neighbor = neighborAt(view, index);
    const faces = edition === "neighbor-direction" && neighbor >= SAME;
    return [
      `${side}: ${NEIGHBORS[neighbor]}`,
      edition === "threat" && threatAt(view, index) && `${side}Threat: true`,
      faces && `${side}Direction: ${HEADINGS[neighborHeadingAt(view, index)]}`,
    ];
  });
  const count =
    edition === "infect-count" && extrasOf(view) > 0 && `infectCount: ${extrasOf(view)}`;
  return `{ ${[...fields, `direction: ${HEADINGS[headingOf(view)]}`, count].filter(Boolean).join(", ")} }`;
}

const NEVER_HOLDS =
  "No view meets its condition: only an enemy can be a threat, only a critter faces a way, and " +
  "atLeast cannot be above atMost.";

/** Rules that can never fire, and views for which no rule does. */
export function gapsIn({ name, moves }: Described, edition: EditionName): AssignmentProblem[] {
  const ruleTable = compileRules(moves);
  const space = new ViewSpace(moves, ruleTable.topExtras, edition);
  const views = space.stances.flatMap((stance) => space.viewsFrom(stance));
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
  const oddness = (view: number): number => clutter(view) + 10_000 * Number(hasOppositeWalls(view));
  const uncovered = views.filter((view) => ruleAt(ruleTable, view) === NO_RULE);
  if (uncovered.length === 0) return problems;
  const example = uncovered.reduce((one, other) => (oddness(other) < oddness(one) ? other : one));
  const message =
    `No rule covers the view ${viewInWords(example, edition)}, so any move would pass there. ` +
    "End the list with a rule that has no when.";
  return [...problems, new AssignmentProblem(path, message)];
}
