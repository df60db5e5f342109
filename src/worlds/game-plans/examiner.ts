import { blockedBy, failed, passed, type Verdict } from "../../grading/verdict";
import type { Examination, Run } from "../../grading/world";
import type { Submission } from "../../intake/submission";
import { counted, placeOf } from "../../wording";
import { READS, type Settings } from "./assignment/settings";
import { judgeScenario } from "./checks/scenario-check";
import { findPlan, type FoundPlan } from "./find-plan";

function judgeReading({ file, reading: { problems, text } }: FoundPlan): Verdict {
  const lines = text.split("\n");
  const findings = problems.map(({ level, line, column, message }) => ({
    file,
    line,
    message: `${level} at column ${column}: ${message}`,
  }));
  const errors = problems.filter(({ level }) => level === "error");
  if (errors.length === 0) return findings.length > 0 ? { ...passed(), findings } : passed();
  const [{ line, column, message }] = errors;
  const at = { file, line, source: lines[line - 1].trim().slice(0, 160) };
  const more = errors.length > 1 ? ` The plan has ${counted(errors.length, "error")} in all.` : "";
  const notes = [...new Set(errors.slice(1, 6).map((error) => error.line))]
    .filter((other) => other !== line)
    .map((other) => `${other} | ${lines[other - 1].trim().slice(0, 160)}`);
  return failed(`${placeOf(at)}:${column}: ${message}${more}`, {
    at,
    findings,
    ...(notes.length > 0 && { notes }),
  });
}

function withMeanings(verdict: Verdict, { reading: { plan, meanings } }: FoundPlan): Verdict {
  const lines = plan.sentences.map(
    ({ line }, index) =>
      `Line ${line} ${meanings[index] ? `means: ${meanings[index]}` : "was not understood."}`,
  );
  return { ...verdict, notes: [...(verdict.notes ?? []), ...lines] };
}

export function examine(
  submission: Submission,
  settings: Settings,
  { seed, explain }: Run,
): Examination {
  const { scenarios } = settings;
  const found = findPlan(submission, settings);
  if ("status" in found) {
    const ids = [READS, ...scenarios.map(({ id }) => id)];
    return { verdicts: new Map(ids.map((id) => [id, found])), notes: [], output: [] };
  }
  const { file, reading, notes } = found;
  const verdict = judgeReading(found);
  const verdicts = new Map([[READS, explain ? withMeanings(verdict, found) : verdict]]);
  for (const scenario of scenarios) {
    verdicts.set(
      scenario.id,
      reading.playable ? judgeScenario(reading.plan, file, scenario, seed) : blockedBy(READS),
    );
  }
  return { verdicts, notes, output: [] };
}
