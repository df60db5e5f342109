import { subSeed } from "../../../chance";
import type { Row } from "../../../grading/result";
import { failed, passed, type Verdict } from "../../../grading/verdict";
import { capitalised } from "../../../wording";
import { describeStep, subjectOf, wanted } from "../engine/step-text";
import { ScenarioRun } from "../engine/scenario-run";
import type { Plan } from "../engine/rules";
import type { Expectation, Scenario } from "../engine/scenario";
import { hintFor } from "./scenario-hints";

const SEEDS = 5;
const SENTENCES_QUOTED = 6;

/** The first run that goes wrong, with the seed that replays it. */
export function failureOf(
  plan: Plan,
  scenario: Scenario,
  runSeed: string,
  seeds = SEEDS,
): { scenarioRun: ScenarioRun; seed: string } | undefined {
  for (let index = 0; index < seeds; index++) {
    const seed = subSeed(runSeed, "plan", index);
    const scenarioRun = new ScenarioRun(plan, scenario, seed).finish();
    if (scenarioRun.failed) return { scenarioRun, seed };
  }
  return undefined;
}

export function messageOf({ game, log, scenario }: ScenarioRun): string {
  const { frame, seen } = log[log.length - 1];
  if (game.limitMessage) return `The game was stopped in frame ${frame}. ${game.limitMessage}`;
  const step = scenario.steps[log.length - 1] as Expectation;
  const when = frame === 0 ? "At the start" : `After frame ${frame}`;
  const ended =
    game.status !== "running" && step.expect !== "status"
      ? ` The game was already ${game.status}.`
      : "";
  const found = seen?.startsWith("no ") ? "there is" : "it is";
  return `${when}, ${subjectOf(step)} should be ${wanted(step)}, but ${found} ${seen}.${ended}`;
}

function tableOf({ game, log, scenario }: ScenarioRun): Row[] {
  return log.map(({ frame, fired, seen, wrong }, index) => {
    const lines = [...new Set(fired?.map((sentence) => game.plan.sentences[sentence].line))];
    const firing = lines.length === 0 ? "no sentence fired" : `fired: line ${lines.join(", ")}`;
    const step = capitalised(describeStep(scenario.steps[index]));
    const cells = { frame: String(frame), step, "your game": fired ? firing : (seen ?? "") };
    return wrong ? { cells, wrong } : { cells };
  });
}

export function judgeScenario(plan: Plan, file: string, scenario: Scenario, seed: string): Verdict {
  const scenarioRun = failureOf(plan, scenario, seed)?.scenarioRun;
  if (scenarioRun === undefined) return { ...passed(), evidence: { strength: "sampled" } };
  const fired = (scenarioRun.log.findLast((entry) => entry.fired)?.fired ?? []).map(
    (index) => plan.sentences[index],
  );
  const notes = fired
    .slice(0, SENTENCES_QUOTED)
    .map(({ line, text }) => `Line ${line} fired: ${text}`);
  const lines = [scenario.says.trim(), messageOf(scenarioRun), hintFor(scenarioRun)];
  return failed(lines.filter(Boolean).join("\n"), {
    at: { file },
    counterexample: tableOf(scenarioRun),
    ...(scenarioRun.game.limitMessage && { diagnosis: "over-limit" }),
    ...(notes.length > 0 && { notes }),
  });
}
