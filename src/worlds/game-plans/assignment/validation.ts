import { readFileSync } from "node:fs";
import { AssignmentProblem, type Validation, type Run } from "../../../grading/world";
import { decodeText } from "../../../intake/work/encoding";
import { counted, listOf } from "../../../wording";
import { failureOf, messageOf } from "../checks/scenario-check";
import type { Plan } from "../engine/rules";
import { parsePlan } from "../language/parse";
import { starterOf } from "./handout";
import type { Settings } from "./settings";

/** More than grading uses, so that a scenario which depends on luck shows up here. */
const SEEDS = 40;

function failedBy(plan: Plan, { scenarios }: Settings, { seed }: Run): string[] {
  return scenarios.filter((scenario) => failureOf(plan, scenario, seed)).map(({ id }) => id);
}

function withSolution(file: string, settings: Settings, run: Run): Validation {
  const refuse = (message: string): Validation => ({
    shown: [],
    problems: [new AssignmentProblem(["solution"], message)],
  });
  let source: string;
  try {
    source = decodeText(readFileSync(file)).text;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return refuse(code ? `${file} cannot be read (${code}).` : `${file} ${message}.`);
  }
  const { text, plan, problems } = parsePlan(source, settings);
  const error = problems.find(({ level }) => level === "error");
  if (error) return refuse(`${file}:${error.line}: ${error.message}`);
  const failures = settings.scenarios.flatMap((scenario) => {
    const failure = failureOf(plan, scenario, run.seed, SEEDS);
    return failure
      ? refuse(`The solution fails ${scenario.id}. ${messageOf(failure.scenarioRun)}`).problems
      : [];
  });
  if (failures.length > 0) return { shown: [], problems: failures };

  const unnoticed = plan.sentences.filter(({ start, end }) => {
    const less = parsePlan(text.slice(0, start) + text.slice(end), settings);
    return less.playable && !settings.scenarios.some((one) => failureOf(less.plan, one, run.seed));
  });
  const lines = [...new Set(unnoticed.map(({ line }) => String(line)))];
  const total = plan.sentences.length;
  const shown = [
    `The solution passes every scenario on ${SEEDS} seeds.`,
    `Leaving out one of its sentences is caught ${total - unnoticed.length} times of ${total}${lines.length > 0 ? ` (not on line ${listOf(lines)})` : ""}.`,
  ];
  return { shown, problems: [] };
}

export function validate(settings: Settings, run: Run): Validation {
  const total = counted(settings.scenarios.length, "scenario");
  const wrongPlans = {
    "The starter plan": starterOf(settings)["plan.txt"],
    "A plan in which nothing happens": settings.kinds
      .map((kind) => `There is one ${kind}.`)
      .join(" "),
  };
  const shown: string[] = [];
  const problems: AssignmentProblem[] = [];
  for (const [name, text] of Object.entries(wrongPlans)) {
    const failed = failedBy(parsePlan(text, settings).plan, settings, run);
    if (failed.length > 0) shown.push(`${name} fails ${failed.length} of ${total}.`);
    else if (settings.scenarios.length > 0)
      problems.push(new AssignmentProblem(["scenarios"], `${name} passes every scenario.`));
  }
  const solved = settings.solution
    ? withSolution(settings.solution, settings, run)
    : { shown: ["No `solution` is named, so no right plan was tried."], problems: [] };
  return { shown: [...shown, ...solved.shown], problems: [...problems, ...solved.problems] };
}
