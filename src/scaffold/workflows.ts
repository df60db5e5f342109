import { type Files, template } from "./files";
import { seedFlag } from "./seed-flag";

/** A line of shell that puts in "$@" a flag for each of these files that the repo has. */
const CLASS_FILES =
  'set --; for name in roster students; do if [ -f "$name.csv" ]; then set -- "$@" "--$name" "$name.csv"; fi; done';

export type CiHost = "github" | "gitlab";

/** Checks a student's own repository on each push. */
export function studentWorkflow(host: CiHost, seed?: string): Files {
  const file = host === "github" ? ".github/workflows/check.yml" : ".gitlab-ci.yml";
  return { [file]: template(`${host}/check.yml`, { seed: seedFlag(seed) }) };
}

/** Grades the class on each push, and runs the contest when asked to. */
export function courseWorkflows(
  host: CiHost,
  shards: number,
  contest: boolean,
  seed?: string,
): Files {
  const jobOf = (command: "grade" | "contest"): string => {
    const onPush = command === "grade";
    return template(`${host}/${shards > 1 ? "sharded" : "whole"}.yml`, {
      command,
      seed: seedFlag(seed),
      // A contest has no use for the roster or the students file.
      inputs: onPush ? CLASS_FILES : "set --",
      shards,
      indexes: Array.from({ length: shards }, (_, index) => index + 1).join(", "),
      events: onPush ? "push, workflow_dispatch" : "workflow_dispatch",
      when: onPush ? "on_success" : "manual",
      optional: String(!onPush),
    });
  };
  const commands = contest ? (["grade", "contest"] as const) : (["grade"] as const);
  return host === "github"
    ? Object.fromEntries(commands.map((one) => [`.github/workflows/${one}.yml`, jobOf(one)]))
    : { ".gitlab-ci.yml": [template("gitlab/setup.yml"), ...commands.map(jobOf)].join("\n") };
}
