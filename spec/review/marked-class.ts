import path from "node:path";
import type { CheckResult, Result, SubmissionResult } from "../../src/grading/result";
import { totalsOf } from "../../src/grading/scoring";
import { type PublishOptions, republish } from "../../src/library/publishing";
import { ReviewFolder } from "../../src/library/review-folder";
import { ReviewSession } from "../../src/library/review-session";
import type { Action } from "../../src/review/protocol";
import { classOf, reportsFolder, student } from "../reports/made-up";

export const CREATIVITY = "Husky/creativity";
export const DESIGN = "style/design";
export const RUBRIC = {
  [CREATIVITY]: [
    { id: "teamwork", points: 1, comment: "They help each other." },
    { id: "memory", points: 1.5, comment: "It remembers." },
  ],
  [DESIGN]: [{ id: "repeats", points: -0.5, comment: "Use a method." }],
};

/** 20 points from the grader, 2 for creativity and 1 for design. */
export function unmarked(
  id: string,
  lion?: Partial<CheckResult>,
  more?: Partial<SubmissionResult>,
) {
  const base = student(id, lion, more);
  const open = { status: "review", score: 0, manual: true } as const;
  const checks: CheckResult[] = [
    ...base.checks.slice(0, 2),
    { id: CREATIVITY, maxScore: 2, ...open },
    { id: DESIGN, maxScore: 1, ...open },
  ];
  return { ...base, ...totalsOf(checks), checks };
}

export function withRubric(...submissions: SubmissionResult[]): Result {
  return { ...classOf(...submissions), rubric: RUBRIC };
}

/** A reports folder of made-up results, and markers who use it as the page does. */
export async function markedClass(
  result: Result,
  files: Record<string, string> = {},
  flags: (out: string) => Partial<PublishOptions> = () => ({}),
) {
  const reports = reportsFolder(files);
  const { out } = reports;
  const sources = async () => [{ path: "Husky.java", text: "class Husky {\n  int turns;\n}\n" }];
  const grade = (next: Result) => reports.publish(next, { sources, ...flags(out) });
  await grade(result);

  function marker(name: string) {
    const session = new ReviewSession(out, new ReviewFolder(out, name), { hasWorld: false });
    const act = (action: Action) => session.answer({ action });
    const see = async (show: string) => (await session.answer({ show })).student!;
    const seen = async (id: string) => ({ student: id, work: (await see(id)).work });
    return {
      act,
      see,
      seen,
      view: async () => (await session.answer({})).class,
      toggle: async (id: string, item: string, check = CREATIVITY) =>
        act({ kind: "toggle", ...(await seen(id)), check, item }),
      set: async (id: string, check: string, points?: string, comment?: string) =>
        act({ kind: "set", students: [await seen(id)], check, points, comment }),
      accept: async (id: string) => act({ kind: "accept", ...(await seen(id)) }),
      async choose(id: string, whose: string) {
        const { opinions } = (await see(id)).checks.find((one) => one.id === CREATIVITY)!;
        const opinion = opinions.find((one) => one.marker === whose)!.id;
        return act({ kind: "choose", ...(await seen(id)), check: CREATIVITY, opinion });
      },
    };
  }

  async function written(changes = {}) {
    const { result: final, text } = await republish({ out }, changes);
    const scores = final.submissions.map(({ id, score, pending }) => [
      id,
      pending ? "pending" : score,
    ]);
    return { text, scores: Object.fromEntries(scores) };
  }
  return {
    ...reports,
    grade,
    marker,
    written,
    fileOf: (name: string) => path.join(out, "marks", name),
  };
}
