import type { WatchSession, WatchRun } from "../../grading/world";
import type { Submission } from "../../intake/submission";
import type { Settings } from "./assignment/settings";
import { failureOf, messageOf } from "./checks/scenario-check";
import { hintFor } from "./checks/scenario-hints";
import type { Scenario } from "./engine/scenario";
import { findPlan } from "./find-plan";
import type { Reading } from "./language/parse";

export interface ScenarioResult {
  readonly scenario: Scenario;
  /** The seed on which it fails, if it does. */
  readonly seed: string;
  readonly failure?: string;
}

export interface PlanData {
  readonly file: string;
  readonly reading: Reading;
  readonly seed: string;
  readonly results: readonly ScenarioResult[];
}

/** The answer to any request of the page. */
export type PageData = PlanData | { readonly absent: string };

function answerFor(submission: Submission | undefined, settings: Settings, seed: string): PageData {
  if (submission === undefined)
    return { absent: "There is no plan here yet. Save one as a .txt file." };
  const found = findPlan(submission, settings);
  if ("status" in found) return { absent: found.message ?? "" };
  const { file, reading } = found;
  const results = (reading.playable ? settings.scenarios : []).map((scenario): ScenarioResult => {
    const failure = failureOf(reading.plan, scenario, seed);
    return {
      scenario,
      seed: failure?.seed ?? seed,
      failure:
        failure && [messageOf(failure.scenarioRun), hintFor(failure.scenarioRun)].join(" ").trim(),
    };
  });
  return { file, reading, seed, results };
}

export function watchSessionOf(settings: Settings, { seed, hidden = [] }: WatchRun): WatchSession {
  const open = {
    ...settings,
    scenarios: settings.scenarios.filter(({ id }) => !hidden.includes(id)),
  };
  return {
    page: "worlds/game-plans/page",
    answer: (_, submission) => Promise.resolve(answerFor(submission, open, seed)),
  };
}
