import { AssignmentProblem, type Run, type Validation } from "../../../grading/world";
import type { NamedModel } from "../../../species/assignment/models";
import { hostedClassOf } from "../../../species/checks/judge-program";
import { validateModel } from "../../../species/validation/validate-model";
import { counted } from "../../../wording";
import { judgeHosted, SpeciesJudge } from "../checks/species";
import { callingIn } from "../family/view";
import { isFree, type Settings, standardAnimals } from "../model/settings";
import { FRAMEWORK } from "../remote/host-bindings";

/** Grading makes its own small worlds, but `simulate` and `watch` start from this one. */
function crowding(settings: Settings): AssignmentProblem[] {
  const { width, height, each } = settings.grid;
  const critters =
    each * (standardAnimals(settings).length + settings.species.filter(isFree).length);
  const message = `${counted(critters, "critter")} do not fit in a world of ${width}x${height}.`;
  return critters > width * height ? [new AssignmentProblem(["grid"], message)] : [];
}

export async function validate(
  settings: Settings,
  { seed, hosts }: Run,
  models: ReadonlyMap<string, NamedModel>,
): Promise<Validation> {
  const judge = new SpeciesJudge(settings, seed);
  const proofs: Validation[] = [];
  for (const species of settings.species) {
    const model = models.get(species.name);
    if (model === undefined) continue;
    const { signature, settings: recordedWith } = model.recording;
    // The model is held to its own moves, whatever `directions` says.
    const checks = judge.checksFor(
      { ...species, recording: model.recording },
      { signature, ...callingIn(recordedWith) },
    );
    const { plan } = checks;
    if (plan.modelChecks === undefined) continue;
    const proof = await validateModel({
      ...{ target: plan, model, checks: plan.modelChecks, hosts },
      framework: FRAMEWORK.filter((name) => name !== species.name),
      async judge(program, catalogue) {
        const hosted = await hostedClassOf(plan, program, catalogue, settings.readings);
        return hosted instanceof Map
          ? hosted
          : judgeHosted(checks, { ...hosted, tracer: undefined });
      },
    });
    proofs.push(proof);
  }
  return {
    shown: proofs.flatMap(({ shown }) => shown),
    problems: [...crowding(settings), ...proofs.flatMap(({ problems }) => problems)],
  };
}
