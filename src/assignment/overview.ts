import type { Assignment } from "../grading/assignment";
import { byPart, totalPoints } from "../grading/scoring";
import { withRun } from "../grading/with-run";
import { latePolicyText } from "./late";
import { codeSpan, literal, markdownTable } from "./markdown";

export interface Summary {
  readonly name: string;
  readonly title?: string;
  readonly world: string;
  readonly maxScore: number;
}

export function summaryOf({ name, title, world, checks }: Assignment): Summary {
  return { name, title, world: world.name, maxScore: totalPoints(checks) };
}

/** The handout and the points, as Markdown. */
export async function overviewOf(assignment: Assignment, seed?: string): Promise<string> {
  const { name, title, task, notChecked, style, late, rubric = {} } = assignment;
  const checks = [...assignment.checks, ...notChecked.map((check) => ({ ...check, hidden: true }))];
  const rows = [...byPart(checks)].map(([part, own]) => {
    const each = own.map(
      ({ id, points, hidden }) =>
        `${codeSpan(id.slice(part.length + 1))} ${points}${hidden ? " (hidden)" : ""}`,
    );
    return [literal(part), each.join(", "), `${totalPoints(own)}`];
  });
  const items = checks.flatMap(({ id, hidden }) =>
    (hidden ? [] : (rubric[id] ?? [])).map((item) => [
      codeSpan(id),
      literal(item.comment ?? item.id),
      `${item.points}`,
    ]),
  );
  const handout = (await withRun(assignment, seed, (run) => task.handout(run))).trim();
  const blocks = [
    ...(handout.startsWith("# ") ? [] : [`# ${literal(title ?? name)}`]),
    handout,
    "## Points",
    markdownTable(["Part", "Checks", "Points"], [...rows, ["Total", "", `${totalPoints(checks)}`]]),
    ...(style
      ? [
          `A style finding costs ${style.perFinding}, and all of them together at most ${style.cap}.`,
        ]
      : []),
    ...(late ? [latePolicyText(late)] : []),
    ...(items.length > 0 ? ["## Rubric", markdownTable(["Check", "Item", "Points"], items)] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
