import { review, type Verdict } from "../../../grading/verdict";
import type { Program } from "../../../hosts/host";
import type { Catalogue } from "../../../source/catalogue";
import type { Aspect } from "../../../species/api/methods";
import { type HostedClass, hostedClassOf } from "../../../species/checks/judge-program";
import { judgeSpecies, type SpeciesChecks } from "../../../species/checks/judge-species";
import type { Observation } from "../../../species/checks/observation";
import type { Requirements } from "../../../species/model-check/model-check";
import { anyOf } from "../../../species/model-check/property";
import { opponentsOf } from "../model/opponents";
import { PLACE_MASKS } from "../family/view";
import type { Settings, Species } from "../model/settings";
import { observeOriginality } from "./original";
import { type ClassTraits, planOf, type TestPlan } from "./plan";
import { signatureOf } from "./signature";
import { hasCallbacks, ignoresOpponent, textsComparedWith } from "./source-traits";
import { playWorlds } from "./worlds";

function freeRequirements({ family }: TestPlan): Requirements {
  return {
    isFree: true,
    hasRandomActions: false,
    hasRandomLooks: false,
    actionsOf: () => anyOf([], family.views.specificationFor(0, true)),
    lookOf: () => () => true,
  };
}

export function checksOf(plan: TestPlan): SpeciesChecks<TestPlan> {
  const { species, aspects, modelChecks } = plan;
  return {
    plan,
    judges: modelChecks?.judges ?? new Map(),
    requirements: modelChecks?.requirements ?? freeRequirements(plan),
    async observeOthers(context, wrong) {
      const seen = new Map<Aspect, Observation>();
      if (modelChecks)
        return aspects.includes("fairness")
          ? seen.set("fairness", await modelChecks.observeOdds(context, wrong))
          : seen;
      const creativity = review(`How much thought went into ${species.name}?`);
      return seen
        .set("original", observeOriginality(context, wrong))
        .set("creativity", { symptoms: [], otherwise: creativity });
    },
  };
}

export function judgeHosted(
  checks: SpeciesChecks<TestPlan>,
  hosted: HostedClass,
): Promise<Map<Aspect, Verdict>> {
  return judgeSpecies(checks, {
    ...hosted,
    playWorlds: () => playWorlds(checks.plan, hosted.underTest),
  });
}

/** Judges one class after another. Classes that are alike in their `ClassTraits` share a plan. */
export class SpeciesJudge {
  private readonly made = new Map<string, SpeciesChecks<TestPlan>>();

  constructor(
    private readonly settings: Settings,
    private readonly seed: string,
  ) {}

  checksFor(species: Species, traits: ClassTraits): SpeciesChecks<TestPlan> {
    const key = JSON.stringify([
      species.name,
      traits.hasCallbacks,
      species.recording
        ? []
        : [traits.signature.parameters, opponentsOf(species, this.settings, traits.compared)],
    ]);
    const checks =
      this.made.get(key) ?? checksOf(planOf(this.settings, species, this.seed, traits));
    this.made.set(key, checks);
    return checks;
  }

  async judge(
    species: Species,
    program: Program,
    catalogue: Catalogue,
  ): Promise<{ verdicts: Map<Aspect, Verdict>; output?: string }> {
    const { readings } = this.settings;
    const signature = await signatureOf(species, program, catalogue, readings);
    const checks = this.checksFor(species, {
      signature,
      hasCallbacks: hasCallbacks(program, catalogue),
      compared: species.recording ? [] : textsComparedWith(program, catalogue),
    });
    const hosted = await hostedClassOf(
      { ...checks.plan, signature },
      program,
      catalogue,
      readings,
      species.structure,
    );
    if (hosted instanceof Map) return { verdicts: hosted };
    const plan = ignoresOpponent(program, catalogue)
      ? { ...checks.plan, infoMasks: PLACE_MASKS }
      : checks.plan;
    return {
      verdicts: await judgeHosted({ ...checks, plan }, hosted),
      output: hosted.underTest.output,
    };
  }
}
