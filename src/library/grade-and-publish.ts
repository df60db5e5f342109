import { existsSync } from "node:fs";
import path from "node:path";
import { Directory } from "../gradebook/directory";
import { gradersMarks } from "../gradebook/final-marks";
import { freeSpeciesOf } from "../gradebook/teams";
import { type Assignment, hasChecksOf } from "../grading/assignment";
import type { Result } from "../grading/result";
import type { ListedSubmission } from "../intake/submission";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import { assignmentOf, type GradeOptions, withGraded } from "./grading";
import { checkPublishable, type Publication, publish, type PublishOptions } from "./publishing";
import { type Inputs, refuseToDropClass, rosterIdsOf } from "./publishing-inputs";
import { lastSettings, withLastSettings } from "./publishing-settings";

export interface Graded extends Publication {
  /** What this run graded, with the grader's own marks. Take the exit code from it. */
  readonly graded: Result;
}

/** One class must not be marked by two sets of rules. */
function checkUpdatable(earlier: Result, assignment: Assignment, seed = earlier.seed): void {
  const changed =
    seed !== earlier.seed
      ? "seed is"
      : !hasChecksOf(assignment, earlier) && "assignment's checks or points are";
  if (!changed) return;
  throw new UsageError(
    `The ${changed} not the same as in the reports. Grade the whole class again, without --update.`,
  );
}

function withFreeSpecies(
  listed: readonly ListedSubmission[],
  { roster, students }: Inputs,
): readonly ListedSubmission[] {
  if (!students) return listed;
  const chosen = freeSpeciesOf(new Directory(listed, roster, students));
  return listed.map((one) => {
    const free = chosen.get(one.id);
    return free ? { ...one, read: async () => ({ ...(await one.read()), free }) } : one;
  });
}

/** What `grade` does. Whatever would stop the reports from being written stops it before it grades. */
export async function gradeAndPublish(
  given: string,
  flags: GradeOptions & PublishOptions,
): Promise<Graded> {
  if (!existsSync(given)) throw new UsageError(`There is no file or folder at ${given}.`);
  const options = flags.update ? withLastSettings(flags) : flags;
  const { out, roster, students, overrides = [], update } = options;
  const assignment = assignmentOf(options);
  const inputs = await checkPublishable(assignment, options);
  const earlier = update && inputs.earlier ? gradersMarks(inputs.earlier) : undefined;
  if (earlier) checkUpdatable(earlier, assignment, options.seed);
  const grading: GradeOptions = {
    ...options,
    seed: earlier?.seed ?? options.seed,
    exclude: [out, roster, students, ...overrides].flatMap((own) => (own ? path.resolve(own) : [])),
    rosterIds: rosterIdsOf(inputs.roster),
    gradedIds: update ? new Set(inputs.earlier?.submissions.map(({ id }) => id)) : undefined,
    mayBeEmpty: true,
    prepare(listed) {
      if (!options.shard) refuseToDropClass(inputs.earlier, listed.length, options);
      return withFreeSpecies(listed, inputs);
    },
  };
  const { dir, name } = path.parse(assignment.file);
  return withGraded(assignment, given, grading, async (graded, sources) => ({
    graded,
    ...(await publish(graded, {
      ...options,
      assignment: dir === packagePath("assignments") ? name : assignment.file,
      // An edition that is named for one update must not become that of later ones.
      edition: earlier ? lastSettings(out).edition : options.edition,
      work: { path: given, ...(assignment.task.documents && { documents: true }) },
      sources,
    })),
  }));
}
