import { groupBy } from "../order";
import type { StyleFinding } from "../style/findings";
import { STYLE_RULES, type StyleRule } from "../style/rules";
import { counted, placeOf, someOf } from "../wording";
import { ALREADY_CHARGED, failed, passed, review, type Verdict } from "./verdict";
import type { Examination, PlannedCheck } from "./world";

export interface StyleSettings {
  readonly perFinding: number;
  /** The most that all the rules together can take away. */
  readonly cap: number;
  /** By default, `note`. */
  readonly advice?: "note" | "charge" | "off";
}

export interface StyleResult {
  readonly verdicts: ReadonlyMap<string, Verdict>;
  readonly notes: readonly string[];
}

const MOST_FINDINGS_SHOWN = 20;

const FOR_A_PERSON = new Map([
  ["style/elegance", "Is each behaviour expressed simply and clearly?"],
  ["style/explanations", "Is there a comment on each complex piece of code?"],
]);

function chargedRules({ advice }: StyleSettings): StyleRule[] {
  return STYLE_RULES.filter((rule) => rule !== "advice" || advice === "charge");
}

export function styleChecks(settings: StyleSettings): PlannedCheck[] {
  return [
    ...chargedRules(settings).map((rule) => ({ id: `style/${rule}`, points: 0.5 })),
    ...[...FOR_A_PERSON.keys()].map((id) => ({ id, points: 0, manual: true as const })),
  ];
}

/** One note for each habit, however often it shows. */
function adviceNotes(findings: readonly StyleFinding[]): string[] {
  const advice = findings.filter(({ rule }) => rule === "advice");
  return [...groupBy(advice, ({ kind = "" }) => kind).values()].map(([first, ...rest]) => {
    const others = [...new Set(rest.map(placeOf))].filter((place) => place !== placeOf(first));
    const also = others.length > 0 ? ` See also ${someOf(others)}.` : "";
    return `${placeOf(first)} (advice, no points): ${first.message}${also}`;
  });
}

export async function judgeStyle(
  { files, ignoreClasses, suppressions, attempted }: NonNullable<Examination["style"]>,
  settings: StyleSettings,
  checks: readonly PlannedCheck[],
): Promise<StyleResult> {
  if (attempted === 0) {
    const message = "Not tried, because none of the assignment's classes is written yet.";
    const verdict = { status: "blocked", message } as const;
    return { verdicts: new Map(styleChecks(settings).map(({ id }) => [id, verdict])), notes: [] };
  }
  const verdicts = new Map<string, Verdict>();
  const { styleFindings } = await import("../style/findings");
  const all = await styleFindings(files, { ignoreClasses });
  const { perFinding, cap, advice = "note" } = settings;
  const isSuppressed = ({ rule, file, line }: StyleFinding): boolean =>
    suppressions.some((e) => e.rule === rule && e.file === file && (e.line ?? line) === line);
  let left = cap;
  for (const rule of chargedRules(settings)) {
    const id = `style/${rule}`;
    const own = all.filter((finding) => finding.rule === rule);
    const charged = own.filter((finding) => !isSuppressed(finding));
    if (charged.length === 0) {
      const note = `${ALREADY_CHARGED} elsewhere.`;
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
  if (attempted < 1) {
    const note = `Style is earned in proportion to the classes that are written, which is ${Math.round(100 * attempted)}%.`;
    for (const [id, verdict] of verdicts)
      verdicts.set(id, { ...verdict, attempted, notes: [...(verdict.notes ?? []), note] });
  }
  const lengths = files.map(({ path, text }) => {
    const lines = text.split("\n").filter((line) => line.trim() !== "");
    return `${path} (${counted(lines.length, "line")})`;
  });
  for (const [id, question] of FOR_A_PERSON) {
    verdicts.set(id, review(question, { notes: [`Read ${lengths.join(", ")}.`] }));
  }
  return {
    verdicts,
    notes: advice === "note" ? adviceNotes(all.filter((one) => !isSuppressed(one))) : [],
  };
}
