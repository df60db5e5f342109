import { subSeed } from "../../chance";
import { examineParts, type PartResult } from "../../grading/examiner";
import { unsupportedCode } from "../../grading/explanations";
import { errored, type Verdict } from "../../grading/verdict";
import type { Examination, Run } from "../../grading/world";
import { buildAll } from "../../hosts/building";
import type { Build, Program } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import type { Aspect } from "../../species/api/methods";
import { asNotWritten, isNotWritten, stoppedAt } from "../../species/checks/aspects";
import { hostedClassOf } from "../../species/checks/judge-program";
import type { HostedCritter } from "../../species/remote/critter-under-test";
import { listOf } from "../../wording";
import { isStillTemplate } from "./assignment/species-template";
import { bestFreeClass } from "./best-free-class";
import { notCompiling } from "./checks/feedback/compile-errors";
import { NEAR_COPY } from "./checks/original";
import { judgeCritter } from "./checks/species";
import {
  callsTwoEditions,
  type EditionCall,
  editionCallsOf,
  failedCallIn,
  oneOfEachEdition,
  settingsFor,
} from "./edition-lookup";
import { generateTests, type TestPlan, trialOf } from "./generation/test-plan";
import { aspectsOf } from "./model/aspects";
import type { Species } from "./model/description";
import type { Settings } from "./model/settings";
import { playWorlds, survivalIn } from "./remote/worlds";
import { critterCatalogue, findSpecies, type SpeciesLookup } from "./species-lookup";

const SURVIVAL = { worlds: 10, rounds: 500 };

interface Judged extends PartResult {
  readonly verdicts: Map<Aspect, Verdict>;
  /** A call of another edition that showed only when the code ran. */
  readonly lateCall?: EditionCall;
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
    const note = `It extends ${origin}, so fix ${origin}/${aspect} first: this may be the same fault.`;
    verdicts.set(`${species.name}/${aspect}`, {
      ...verdict,
      notes: [...(verdict.notes ?? []), note],
    });
  }
}

/** A students' version may lack the moves of an animal that a free species must not copy. */
function noteUncompared(
  verdicts: Map<string, Verdict>,
  species: Species,
  all: readonly Species[],
): void {
  const id = `${species.name}/original`;
  const verdict = verdicts.get(id);
  const names = all.filter(({ withheld }) => withheld?.includes("moves")).map(({ name }) => name);
  if (verdict?.status !== "passed" || species.mayCopy || names.length === 0) return;
  const note = `Whether it copies ${listOf(names, "or")} is not checked here.`;
  verdicts.set(id, { ...verdict, notes: [...(verdict.notes ?? []), note] });
}

/** The starter imports what the student will need, so "remove the import" would be bad advice. */
function withoutAdviceOnTemplates(
  style: Examination["style"],
  lookups: ReadonlyMap<Species, SpeciesLookup>,
): Examination["style"] {
  const added = [...lookups].flatMap(([species, lookup]) =>
    "declaration" in lookup && isStillTemplate(lookup.declaration, species, [...lookups.keys()])
      ? [{ rule: "advice" as const, file: lookup.declaration.file.path }]
      : [],
  );
  return style && { ...style, suppressions: [...style.suppressions, ...added] };
}

/** Grades the critters of one submission after another. */
export class Examiner {
  /** By edition and species. */
  private readonly plans = new Map<string, TestPlan>();

  /** With `followsCode`, each submission is graded under the edition that its code calls. */
  constructor(
    private readonly settings: Settings,
    private readonly run: Run,
    private readonly followsCode = false,
  ) {}

  async examine(submission: Submission): Promise<Examination> {
    const all = this.settings.species;
    const catalogue = await critterCatalogue(submission, all);
    const lookups = findSpecies(submission, catalogue, all);
    const certain = [...lookups.values()].flatMap((lookup) =>
      "declaration" in lookup && !lookup.candidates ? [lookup.declaration] : [],
    );
    const builds = buildAll(this.run.hosts, catalogue, certain);
    // The plans are made while the host starts and compiles.
    await new Promise(setImmediate);
    if (this.followsCode) for (const species of lookups.keys()) this.planFor(species, []);
    const calls = await this.callsIn(catalogue, ...builds.values());

    const flags: string[] = [];
    const judged = new Map<Species, Judged>();
    for (const [species, lookup] of lookups) {
      if (lookup.candidates === undefined || "verdict" in lookup) continue;
      const { declaration, result, note } = await bestFreeClass(
        species.name,
        lookup.candidates,
        async (candidate) => {
          const building = this.buildAlone(catalogue, candidate);
          const own = await this.callsIn(catalogue, building);
          return { ...(await this.judge(species, catalogue, building, [...calls, ...own])), own };
        },
        (aspect) =>
          this.run.checks?.find(({ id }) => id === `${species.name}/${aspect}`)?.points ?? 1,
      );
      lookups.set(species, { declaration, notes: [note, ...lookup.notes.slice(1)] });
      judged.set(species, result);
      calls.push(...result.own);
      flags.push(`Several classes could be the ${species.name}, and the best result was kept.`);
    }

    const examination = await examineParts(submission, catalogue, {
      parts: all,
      lookups,
      inParallel: this.run.alone,
      check: async (species, lookup) => {
        if ("verdict" in lookup) {
          const verdicts = stoppedAt(species.name, aspectsOf(species), "compiles", lookup.verdict);
          return { verdicts, isUnattempted: lookup.verdict.status === "failed" };
        }
        const building = builds.get(lookup.declaration) as Promise<Build>;
        const result =
          judged.get(species) ?? (await this.judge(species, catalogue, building, calls));
        judged.set(species, result);
        return result;
      },
      // A field that could be a local variable may be part of the fault that is charged.
      suppressionsOf: ({ status, at }) =>
        status === "failed" && at ? [{ rule: "locals", file: at.file }] : [],
    });
    const { verdicts } = examination;
    for (const [species, lookup] of lookups) {
      if ("verdict" in lookup) continue;
      noteInherited(verdicts, species, catalogue.ancestorsOf(lookup.declaration));
      const id = `${species.name}/original`;
      if (verdicts.get(id)?.diagnosis === NEAR_COPY && !species.mayCopy) {
        flags.push(`${id} passed, though the critter is a near copy of an animal.`);
      }
      noteUncompared(verdicts, species, all);
    }
    const lateCalls = [...judged.values()].flatMap(({ lateCall }) => lateCall ?? []);
    const edition = settingsFor(this.settings, [...calls, ...lateCalls]).edition.name;
    const otherEdition = failedCallIn(verdicts.values(), edition)?.edition;
    const details = {
      edition,
      ...(otherEdition && { otherEdition }),
      ...(flags.length > 0 && { flags }),
    };
    return { ...examination, style: withoutAdviceOnTemplates(examination.style, lookups), details };
  }

  private buildAlone(catalogue: Catalogue, declaration: Declaration): Promise<Build> {
    return buildAll(this.run.hosts, catalogue, [declaration]).get(declaration) as Promise<Build>;
  }

  /** The calls that decide the edition. A build that failed is reported where it is judged. */
  private async callsIn(
    catalogue: Catalogue,
    ...builds: readonly Promise<Build>[]
  ): Promise<EditionCall[]> {
    if (!this.followsCode) return [];
    return (await Promise.allSettled(builds)).flatMap((build) =>
      build.status === "fulfilled" && build.value.kind === "built"
        ? editionCallsOf(build.value.program, catalogue)
        : [],
    );
  }

  private planFor(species: Species, calls: readonly EditionCall[]): TestPlan {
    const settings = settingsFor(this.settings, calls);
    const key = `${settings.edition.name} ${species.name}`;
    const plan = this.plans.get(key) ?? generateTests(settings, species, this.run.seed);
    this.plans.set(key, plan);
    return plan;
  }

  /** `calls` are those of the whole submission. */
  private async judge(
    species: Species,
    catalogue: Catalogue,
    building: Promise<Build>,
    calls: readonly EditionCall[],
  ): Promise<Judged> {
    const stopped = (verdict: Verdict, program?: Program): Judged => ({
      program,
      verdicts: stoppedAt(species.name, aspectsOf(species), "compiles", verdict),
    });
    try {
      const plan = this.planFor(species, calls);
      const build = await building;
      if (build.kind === "unsupported") return stopped(unsupportedCode(build.error));
      if (build.kind === "failed") return stopped(notCompiling(plan, build.errors));
      const { program } = build;
      if (oneOfEachEdition(calls).length > 1) {
        // Classes that are compiled together share one list of files, so find this one's own.
        const own = await this.callsIn(catalogue, this.buildAlone(catalogue, program.declaration));
        if (own.length > 0) return stopped(callsTwoEditions(calls, own[0].at), program);
      }
      const result = await this.judgeProgram(plan, catalogue, program);
      // A script can put a method's name together as it runs.
      const lateCall =
        this.followsCode && failedCallIn(result.verdicts.values(), plan.edition.name);
      if (!lateCall) return result;
      if (calls.length > 0)
        return stopped(callsTwoEditions([...calls, lateCall], lateCall.at), program);
      return { ...(await this.judge(species, catalogue, building, [lateCall])), lateCall };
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
    const hosted = await hostedClassOf(
      plan,
      program,
      catalogue,
      this.settings.readings,
      species.structure,
    );
    if (hosted instanceof Map) return { program, verdicts: hosted };
    const { underTest } = hosted;
    const judged = await judgeCritter(plan, {
      ...hosted,
      playWorlds: (trials) => playWorlds(underTest, trials),
    });
    // A starter's subclass does all that its superclass does, and that is no work of its own.
    const isUntouched =
      isStillTemplate(program.declaration, species, this.settings.species) &&
      [...judged.values()].some(({ status }) => status === "failed");
    const verdicts = isUntouched ? asNotWritten(species.name, judged) : judged;
    const creativity = verdicts.get("creativity");
    if (this.run.thorough && creativity?.status === "review" && underTest.stops.size === 0) {
      const notes = [...(creativity.notes ?? []), await this.survivalOf(plan, underTest)];
      verdicts.set("creativity", { ...creativity, notes });
    }
    return { verdicts, program, output: underTest.output, isUnattempted: isNotWritten(verdicts) };
  }

  private async survivalOf(
    { settings, species }: TestPlan,
    underTest: HostedCritter,
  ): Promise<string> {
    const { worlds, rounds } = SURVIVAL;
    let total = 0;
    for (let index = 0; index < worlds; index++) {
      const seed = subSeed(this.run.seed, "survival", index);
      total += await survivalIn(underTest, trialOf(settings, species, seed, { rounds }));
    }
    if (underTest.stops.size > 0)
      return "It had to be stopped while its survival rate was measured.";
    const rate = Math.round((100 * total) / worlds);
    return `Its survival rate against the standard animals is ${rate}% (${worlds} worlds of ${rounds} rounds).`;
  }
}
