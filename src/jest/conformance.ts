import { DEFAULT_SEED } from "../grading/grader";
import { scored } from "../grading/scoring";
import type { GradingOptions } from "../index";
import { assignmentOf } from "../library/grading";
import { detailOf } from "../reports/ci/check-text";
import { UsageError } from "../usage-error";
import { listOf } from "../wording";
import { Critter } from "../worlds/critters/api/critter";
import { judgeSpecies } from "../worlds/critters/checks/species";
import { generateTests } from "../worlds/critters/generation/test-plan";
import { CritterTask } from "../worlds/critters/world";
import { localSpecimen } from "./local-specimen";

/** What the grader's checks find wrong with a class as this species, if anything. */
export async function faultsAs(
  received: unknown,
  name: string,
  options: GradingOptions,
): Promise<string | undefined> {
  if (typeof received !== "function" || !(received.prototype instanceof Critter)) {
    throw new TypeError("toConformTo needs a class that extends Critter, as in expect(Lion).");
  }
  const { task, checks, name: title } = assignmentOf(options);
  if (!(task instanceof CritterTask)) throw new UsageError(`${title} is not a critter assignment.`);
  const species = task.settings.species.find((one) => one.name === name);
  if (species === undefined) {
    const names = task.settings.species.map((one) => one.name);
    throw new UsageError(`${title} has no species ${name}. It has ${listOf(names)}.`);
  }
  const plan = generateTests(task.settings, species, options.seed ?? DEFAULT_SEED);
  const verdicts = await judgeSpecies(plan, localSpecimen(received, plan));
  const faults = [...verdicts].flatMap(([aspect, verdict]) => {
    const check = checks.find(({ id }) => id === `${name}/${aspect}`);
    if (check === undefined || check.hidden) return [];
    if (verdict.status === "failed")
      return [`${check.id}\n${detailOf(scored(check, verdict, []))}`];
    return verdict.status === "blocked" ? [`${check.id} could not be tried.`] : [];
  });
  return faults.length === 0 ? undefined : faults.join("\n\n");
}
