import { STYLE_RULES } from "../style/rules";
import { counted } from "../wording";
import { failed, passed, review, type Verdict } from "./verdict";
import type { Examination, PlannedCheck } from "./world";

export interface StyleSettings {
  readonly perFinding: number;
  /** The most that all the rules together can take away. */
  readonly cap: number;
}

const MOST_FINDINGS_SHOWN = 20;

const FOR_A_PERSON = new Map([
  ["style/elegance", "Is each behaviour expressed simply and clearly?"],
  ["style/explanations", "Is there a comment on each complex piece of code?"],
]);

export const STYLE_CHECKS: readonly PlannedCheck[] = [
  ...STYLE_RULES.map((rule) => ({ id: `style/${rule}`, points: 0.5 })),
  ...[...FOR_A_PERSON.keys()].map((id) => ({ id, points: 0 })),
];

export async function judgeStyle(
  { files, ignoreClasses, suppressions }: NonNullable<Examination["style"]>,
  { perFinding, cap }: StyleSettings,
  checks: readonly PlannedCheck[],
): Promise<Map<string, Verdict>> {
  const verdicts = new Map<string, Verdict>();
  const { styleFindings } = await import("../style/findings");
  const all = await styleFindings(files, { ignoreClasses });
  let left = cap;
  for (const rule of STYLE_RULES) {
    const id = `style/${rule}`;
    const own = all.filter((finding) => finding.rule === rule);
    const charged = own.filter(
      ({ file, line }) =>
        !suppressions.some((e) => e.rule === rule && e.file === file && (e.line ?? line) === line),
    );
    if (charged.length === 0) {
      const note = "This check met only a fault that is already charged elsewhere.";
      verdicts.set(id, own.length === 0 ? passed() : passed(note));
      continue;
    }
    const points = checks.find((check) => check.id === id)?.points ?? 0;
    const deducted = Math.min(points, charged.length * perFinding, left);
    left -= deducted;
    const findings = charged
      .slice(0, MOST_FINDINGS_SHOWN)
      .map(({ file, line, message }) => ({ file, line, message }));
    const credit = points === 0 ? 0 : 1 - deducted / points;
    verdicts.set(id, failed(`${counted(charged.length, "finding")}.`, { findings, credit }));
  }
  const lengths = files.map(({ path, text }) => {
    const lines = text.split("\n").filter((line) => line.trim() !== "");
    return `${path} (${counted(lines.length, "line")})`;
  });
  for (const [id, question] of FOR_A_PERSON) {
    verdicts.set(id, review(question, { notes: [`Read ${lengths.join(", ")}.`] }));
  }
  return verdicts;
}
