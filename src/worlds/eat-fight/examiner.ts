import { compileFailure, unsupportedCode } from "../../grading/explanations";
import { errored, type Verdict } from "../../grading/verdict";
import type { Examination, Run } from "../../grading/world";
import type { Build } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import { isNotWritten, stoppedAt } from "../../species/checks/aspects";
import {
  earnedBy,
  examineSpecies,
  findAndBuild,
  type JudgedSpecies,
  type Work,
} from "../../species/submission/examine";
import { rosterOf } from "./assignment/roster";
import { SpeciesJudge } from "./checks/species";
import { aspectsOf, type Settings, type Species } from "./model/settings";

async function judgeBuild(
  judge: SpeciesJudge,
  { roster, catalogue }: Work<Species>,
  species: Species,
  building: Promise<Build>,
): Promise<JudgedSpecies> {
  const stopped = (verdict: Verdict): JudgedSpecies => ({
    verdicts: stoppedAt(species.name, aspectsOf(species), "compiles", verdict),
  });
  try {
    const build = await building;
    if (build.kind === "unsupported") return stopped(unsupportedCode(build.error));
    if (build.kind === "failed") return stopped(compileFailure(species.name, build.errors));
    const { program } = build;
    const { verdicts: judged, output } = await judge.judge(species, program, catalogue);
    const verdicts = earnedBy(roster, species, program, judged);
    return { verdicts, program, output, isUnattempted: isNotWritten(verdicts) };
  } catch (error) {
    return stopped(errored(error));
  }
}

/** Grades the critters of one submission after another. */
export function examinerOf(
  settings: Settings,
  run: Run,
): (submission: Submission) => Promise<Examination> {
  const roster = rosterOf(settings.species);
  const judge = new SpeciesJudge(settings, run.seed);
  return async (submission) => {
    const work = await findAndBuild(submission, roster, run.hosts);
    const { examination, flags } = await examineSpecies(work, run, {
      judge: (species, building) => judgeBuild(judge, work, species, building),
    });
    return { ...examination, details: flags.length > 0 ? { flags } : {} };
  };
}
