import { subSeed } from "../../chance";
import { unsupportedCode } from "../../grading/explanations";
import { errored, type Verdict } from "../../grading/verdict";
import type { Examination, Run } from "../../grading/world";
import type { Build, Program } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import type { Catalogue } from "../../source/catalogue";
import { isNotWritten, stoppedAt } from "../../species/checks/aspects";
import { hostedClassOf } from "../../species/checks/judge-program";
import type { HostedCritter } from "../../species/remote/critter-under-test";
import {
  buildAlone,
  earnedBy,
  examineSpecies,
  findAndBuild,
  type JudgedSpecies,
} from "../../species/submission/examine";
import { listOf } from "../../wording";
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
import { rosterOf } from "./roster";

const SURVIVAL = { worlds: 10, rounds: 500 };

interface Judged extends JudgedSpecies {
  /** A candidate's own calls of an edition. */
  readonly own?: readonly EditionCall[];
  /** A call of another edition that showed only when the code ran. */
  readonly lateCall?: EditionCall;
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
    const work = await findAndBuild(submission, rosterOf(this.settings.species), this.run.hosts);
    const { catalogue, lookups, builds } = work;
    // The plans are made while the host starts and compiles.
    await new Promise(setImmediate);
    if (this.followsCode) for (const species of lookups.keys()) this.planFor(species, []);
    const calls = await this.callsIn(catalogue, ...builds.values());

    const { examination, judged, flags } = await examineSpecies<Species, Judged>(work, this.run, {
      judge: (species, building) => this.judge(species, catalogue, building, calls),
      judgeCandidate: async (species, building) => {
        const own = await this.callsIn(catalogue, building);
        return { ...(await this.judge(species, catalogue, building, [...calls, ...own])), own };
      },
      onChosen: ({ own = [] }) => calls.push(...own),
    });
    const { verdicts } = examination;
    for (const species of lookups.keys()) {
      const { name, mayCopy } = species;
      if (verdicts.get(`${name}/original`)?.diagnosis === NEAR_COPY && !mayCopy)
        flags.push(`${name}/original passed, though the critter is a near copy of an animal.`);
      noteUncompared(verdicts, species, this.settings.species);
    }
    const lateCalls = [...judged.values()].flatMap(({ lateCall }) => lateCall ?? []);
    const edition = settingsFor(this.settings, [...calls, ...lateCalls]).edition.name;
    const otherEdition = failedCallIn(verdicts.values(), edition)?.edition;
    const details = {
      edition,
      ...(otherEdition && { otherEdition }),
      ...(flags.length > 0 && { flags }),
    };
    return { ...examination, details };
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
        const own = await this.callsIn(
          catalogue,
          buildAlone(this.run.hosts, catalogue, program.declaration),
        );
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
    const verdicts = earnedBy(rosterOf(this.settings.species), species, program, judged);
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
