import { subSeed } from "../../chance";
import { examineParts, type PartResult } from "../../grading/examiner";
import { unsupportedCode } from "../../grading/explanations";
import { errored, failed, type Verdict } from "../../grading/verdict";
import type { Examination, Run } from "../../grading/world";
import { buildAll } from "../../hosts/building";
import type { Build, Program } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { scriptStateOf } from "../../source/hidden-state";
import { type Aspect, aspectsOf, stoppedAt } from "./checks/aspects";
import { methodSourceOf } from "./checks/collection/method-source";
import { declarationFault, notACritter } from "./checks/constructor";
import { notCompiling } from "./checks/feedback/faults";
import { judgeSpecies } from "./checks/species";
import { NOT_A_CRITTER, NOT_EXPORTED } from "./protocol/script-faults";
import { critterCatalogue, findSpecies } from "./species-lookup";
import { generateTests, type TestPlan, trialOf } from "./generation/test-plan";
import type { Species } from "./model/description";
import type { Settings } from "./model/settings";
import { HostedCritter } from "./remote/critter-under-test";
import { hostedExplorer } from "./remote/state-explorer";

const SURVIVAL = { worlds: 10, rounds: 500 };

interface Judged extends PartResult {
  readonly verdicts: Map<Aspect, Verdict>;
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

/** Each species is judged by what it does, but one fix may be enough for two. */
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
    const lookups = findSpecies(submission, catalogue, all);
    const found = [...lookups.values()].flatMap((lookup) =>
      "declaration" in lookup ? [lookup.declaration] : [],
    );
    const builds = buildAll(this.run.hosts, catalogue, found);
    const examination = await examineParts(submission, catalogue, {
      parts: all,
      lookups,
      inParallel: this.run.alone,
      check: async (species, lookup) =>
        "verdict" in lookup
          ? { verdicts: stoppedAt(species, "compiles", lookup.verdict) }
          : this.judge(species, catalogue, builds.get(lookup.declaration) as Promise<Build>),
      // A field that could be a local variable may be part of the fault that is charged.
      suppressionsOf: ({ status, at }) =>
        status === "failed" && at ? [{ rule: "locals", file: at.file }] : [],
    });
    for (const [species, lookup] of lookups) {
      if ("verdict" in lookup) continue;
      noteInherited(examination.verdicts, species, catalogue.ancestorsOf(lookup.declaration));
    }
    return examination;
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
      if (build.kind === "unsupported") return stopped(unsupportedCode(build.error));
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
      (method) => methodSourceOf(line, fromCritter, method),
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
