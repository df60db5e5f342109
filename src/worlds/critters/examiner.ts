import pLimit from "p-limit";
import { subSeed } from "../../chance";
import { AMBIGUOUS, errored, failed, review, type Verdict } from "../../grading/verdict";
import type { Examination, Suppression, Run } from "../../grading/world";
import { buildAll } from "../../hosts/building";
import type { Build, Program } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { gradedFiles } from "../../source/graded-files";
import { scriptStateOf } from "../../source/hidden-state";
import { UsageError } from "../../usage-error";
import { listOf, placeOf } from "../../wording";
import type { Settings } from "./assignment/settings";
import { declarationFault, notACritter } from "./checks/constructor";
import { notCompiling } from "./checks/feedback/faults";
import { methodSourceOf } from "./checks/feedback/method-source";
import { type Aspect, aspectsOf, judgeSpecies, stoppedAt } from "./checks/species";
import { hostedExplorer } from "./remote/state-explorer";
import { critterCatalogue, findSpecies } from "./finding";
import { NOT_A_CRITTER, NOT_EXPORTED } from "./drivers/script/guest";
import { HostedCritter } from "./remote/critter-under-test";
import { type TestPlan, generateTests, trialOf } from "./generation/test-plan";
import type { Species } from "./model/description";

const SURVIVAL = { worlds: 10, rounds: 500 };

interface Judged {
  readonly verdicts: Map<Aspect, Verdict>;
  readonly program?: Program;
  readonly output?: string;
}

/** The class and its superclasses among the student's own, nearest first. */
function lineOf(catalogue: Catalogue, declaration: Declaration): Declaration[] {
  const java = declaration.file.language === "java";
  const above = catalogue
    .ancestorsOf(declaration)
    .map((name) =>
      catalogue.declarations.find((d) => d.name === name && (d.file.language === "java") === java),
    );
  return [declaration, ...above.filter((one) => one !== undefined)];
}

/** Each species is judged by what it does, but one mend may be enough for two. */
function noteInherited(
  verdicts: Map<string, Verdict>,
  species: Species,
  ancestors: readonly string[],
): void {
  for (const aspect of aspectsOf(species)) {
    const verdict = verdicts.get(`${species.name}/${aspect}`);
    const origin = ancestors.find((name) => verdicts.get(`${name}/${aspect}`)?.status === "failed");
    if (verdict?.status !== "failed" || origin === undefined) continue;
    const note = `It extends ${origin}, so mend ${origin}/${aspect} first: this may be the same fault.`;
    verdicts.set(`${species.name}/${aspect}`, {
      ...verdict,
      notes: [...(verdict.notes ?? []), note],
    });
  }
}

/** Grades the critters of one submission after another. */
export class Examiner {
  private readonly plans = new Map<Species, TestPlan>();

  constructor(
    private readonly settings: Settings,
    private readonly run: Run,
  ) {}

  async examine(submission: Submission): Promise<Examination> {
    const all = this.settings.species;
    const catalogue = await critterCatalogue(submission, all);
    const findings = findSpecies(submission, catalogue, all);
    if (findings.size === 0) {
      const names = listOf(
        all.map(({ name }) => name),
        "or",
      );
      throw new UsageError(`${submission.only} holds no class of this assignment: ${names}.`);
    }
    const found = [...findings.values()].filter((finding) => "declaration" in finding);
    const builds = buildAll(
      this.run.hosts,
      catalogue,
      found.map(({ declaration }) => declaration),
    );

    const verdicts = new Map<string, Verdict>();
    const notes = [...catalogue.notes, ...found.flatMap((finding) => finding.notes)];
    const output: { part: string; text: string }[] = [];
    const graded = new Set(found.map(({ declaration }) => declaration.file.path));
    const suppressions: Suppression[] = [];
    const inTurn = pLimit(this.run.alone ? Infinity : 1);
    const judging = [...findings].map(([species, finding]) =>
      inTurn(async (): Promise<[Species, Judged]> => [
        species,
        "verdict" in finding
          ? { verdicts: stoppedAt(species, "compiles", finding.verdict) }
          : await this.judge(species, catalogue, builds.get(finding.declaration) as Promise<Build>),
      ]),
    );
    for (const [species, judged] of await Promise.all(judging)) {
      for (const [aspect, verdict] of judged.verdicts) {
        verdicts.set(`${species.name}/${aspect}`, verdict);
        if (verdict.status !== "failed" || verdict.at === undefined) continue;
        suppressions.push({ rule: "locals", file: verdict.at.file });
        if (verdict.diagnosis === "near-miss") suppressions.push({ rule: "names", ...verdict.at });
      }
      notes.push(...(judged.program?.notes ?? []));
      judged.program?.files.forEach((file) => graded.add(file));
      if (judged.output) output.push({ part: species.name, text: judged.output });
    }
    for (const [species, finding] of findings) {
      if ("declaration" in finding)
        noteInherited(verdicts, species, catalogue.ancestorsOf(finding.declaration));
    }
    const files = await gradedFiles(catalogue, graded);
    const style = { files, ignoreClasses: catalogue.framework, suppressions };
    return { verdicts, notes, output, style: submission.only === undefined ? style : undefined };
  }

  private planFor(species: Species): TestPlan {
    const plan = this.plans.get(species) ?? generateTests(this.settings, species, this.run.seed);
    this.plans.set(species, plan);
    return plan;
  }

  private async judge(
    species: Species,
    catalogue: Catalogue,
    building: Promise<Build>,
  ): Promise<Judged> {
    const stopped = (verdict: Verdict): Judged => ({
      verdicts: stoppedAt(species, "compiles", verdict),
    });
    try {
      // The plan is made while the host starts and compiles.
      await new Promise(setImmediate);
      const plan = this.planFor(species);
      const build = await building;
      if (build.kind === "built") return await this.judgeProgram(plan, catalogue, build.program);
      if (build.kind === "unsupported") {
        const { at, message } = build.error;
        return stopped(review(`${placeOf(at)}: ${message}.`, { diagnosis: AMBIGUOUS, at }));
      }
      return stopped(notCompiling(plan, build.errors));
    } catch (error) {
      return stopped(errored(error));
    }
  }

  private async judgeProgram(
    plan: TestPlan,
    catalogue: Catalogue,
    program: Program,
  ): Promise<Judged> {
    const { species } = plan;
    const { declaration } = program;
    const stopped = (aspect: Aspect, verdict: Verdict): Judged => ({
      program,
      verdicts: stoppedAt(species, aspect, verdict),
    });
    const underTest = new HostedCritter(program, species.flag !== undefined, plan.edition);
    if (program.ancestors === undefined) {
      // What a script exports and extends shows only when it runs.
      const [{ faults }] = await underTest.play([plan.births]);
      const detail = faults.get(0)?.kind === "wrong-answer" && faults.get(0)?.detail;
      if (detail === NOT_A_CRITTER) return stopped("constructor", notACritter(program));
      if (detail === NOT_EXPORTED) {
        const at = { file: declaration.file.path, line: declaration.line };
        const message = `${at.file} does not export ${declaration.name}. Write "export" in front of the class.`;
        return stopped("compiles", failed(message, { diagnosis: "not-exported", at }));
      }
    }
    const fault = declarationFault(program, species, this.settings.readings);
    if (fault) return stopped("constructor", fault);

    const line = lineOf(catalogue, declaration);
    const fromCritter = line[line.length - 1].superclass === "Critter";
    const files = catalogue.files.filter(({ path }) => program.files.includes(path));
    const state = declaration.file.language === "java" ? undefined : await scriptStateOf(files);
    const verdicts = await judgeSpecies(
      plan,
      underTest,
      (ask) => methodSourceOf(line, fromCritter, ask),
      hostedExplorer(program, plan, state),
    );
    const creativity = verdicts.get("creativity");
    if (this.run.thorough && creativity?.status === "review" && underTest.stops.size === 0) {
      const notes = [...(creativity.notes ?? []), await this.survivalOf(species, underTest)];
      verdicts.set("creativity", { ...creativity, notes });
    }
    return { verdicts, program, output: underTest.output };
  }

  private async survivalOf(species: Species, underTest: HostedCritter): Promise<string> {
    const { worlds, rounds } = SURVIVAL;
    let total = 0;
    for (let index = 0; index < worlds; index++) {
      const seed = subSeed(this.run.seed, "survival", index);
      total += await underTest.survival(trialOf(this.settings, species, seed, { rounds }));
    }
    if (underTest.stops.size > 0)
      return "It had to be stopped while its survival rate was measured.";
    const rate = Math.round((100 * total) / worlds);
    return `Its survival rate against the standard animals is ${rate}% (${worlds} worlds of ${rounds} rounds).`;
  }
}
