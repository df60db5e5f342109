import type { Show, WatchRun } from "../../grading/world";
import type { Submission } from "../../intake/submission";
import type { Settings } from "./assignment/settings";
import { failureOf, messageOf } from "./checks/scenario-check";
import type { Scenario } from "./engine/scenario";
import { findPlan } from "./finding";
import type { Reading } from "./language/parse";

export interface Trial {
  readonly scenario: Scenario;
  /** The seed on which it fails, if it does. */
  readonly seed: string;
  readonly failure?: string;
}

export interface Staging {
  readonly file: string;
  readonly reading: Reading;
  readonly seed: string;
  readonly trials: readonly Trial[];
}

/** The answer to any request of the page. */
export type Answer = Staging | { readonly absent: string };

function answerFor(submission: Submission | undefined, settings: Settings, seed: string): Answer {
  if (submission === undefined)
    return { absent: "There is no plan here yet. Save one as a .txt file." };
  const found = findPlan(submission, settings.kinds);
  if ("status" in found) return { absent: found.message ?? "" };
  const { file, reading } = found;
  const trials = (reading.playable ? settings.scenarios : []).map((scenario): Trial => {
    const failure = failureOf(reading.plan, scenario, seed);
    return {
      scenario,
      seed: failure?.seed ?? seed,
      failure: failure && messageOf(failure.rehearsal),
    };
  });
  return { file, reading, seed, trials };
}

export function showOf(settings: Settings, { seed, hidden = [] }: WatchRun): Show {
  const open = {
    ...settings,
    scenarios: settings.scenarios.filter(({ id }) => !hidden.includes(id)),
  };
  return {
    page: "worlds/game-plans/page",
    answer: (_, submission) => Promise.resolve(answerFor(submission, open, seed)),
  };
}
