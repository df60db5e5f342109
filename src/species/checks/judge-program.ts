import { failed, type Verdict } from "../../grading/verdict";
import type { Program } from "../../hosts/host";
import type { Catalogue } from "../../source/catalogue";
import { scriptStateOf } from "../../source/hidden-state";
import type { Aspect } from "../api/methods";
import { NO_PARAMETERS } from "../api/signature";
import type { SpeciesPlan } from "../plan/species-plan";
import { NOT_A_CRITTER, NOT_EXPORTED } from "../protocol/script-faults";
import { HostedCritter } from "../remote/critter-under-test";
import { hostedExplorer } from "../remote/state-explorer";
import { HostedTracer } from "../tracing/tracer";
import { stoppedAt } from "./aspects";
import {
  canBeMadeWithoutArguments,
  type ConstructorReadings,
  declarationFault,
  notACritter,
} from "./constructor";
import type { JudgedClass } from "./judge-species";
import { lineageOf, methodSourceOf } from "./method-source";
import { judgeStructure, type Structure } from "./structure";

/** A built class that is ready to be judged, but for the worlds that it is to play in. */
export type HostedClass = Omit<JudgedClass, "playWorlds"> & { readonly underTest: HostedCritter };

/** The class, or the verdicts of one of which no critter can be made. */
export async function hostedClassOf(
  plan: SpeciesPlan,
  program: Program,
  catalogue: Catalogue,
  readings: ConstructorReadings,
  structure?: Structure,
): Promise<HostedClass | Map<Aspect, Verdict>> {
  const { species, family, aspects } = plan;
  const { declaration } = program;
  const fault = declarationFault(program, plan.signature, family.bases, readings);
  const lacksParameters =
    fault &&
    /wrong-parameters|near-miss/.test(fault.diagnosis ?? "") &&
    canBeMadeWithoutArguments(program)
      ? fault
      : undefined;
  const signature = lacksParameters
    ? { ...NO_PARAMETERS, argumentLists: plan.signature.argumentLists.map(() => []) }
    : plan.signature;
  const underTest = new HostedCritter(program, signature, family, plan.knownTraces);
  if (program.ancestors === undefined) {
    // What a script exports and extends shows only when it runs.
    const [{ faults }] = await underTest.play([plan.births]);
    const detail = faults.get(0)?.kind === "wrong-answer" && faults.get(0)?.detail;
    if (detail === NOT_A_CRITTER)
      return stoppedAt(species.name, aspects, "constructor", notACritter(program));
    if (detail === NOT_EXPORTED) {
      const at = { file: declaration.file.path, line: declaration.line };
      const message = `${at.file} does not export ${declaration.name}. Write "export" in front of the class.`;
      return stoppedAt(
        species.name,
        aspects,
        "compiles",
        failed(message, { diagnosis: "not-exported", at }),
      );
    }
  }
  if (fault && !lacksParameters) return stoppedAt(species.name, aspects, "constructor", fault);

  const lineage = lineageOf(catalogue, declaration);
  const fromCritter = lineage[lineage.length - 1].superclass === "Critter";
  const files = catalogue.files.filter(({ path }) => program.files.includes(path));
  const state = declaration.file.language === "java" ? undefined : await scriptStateOf(files);
  return {
    underTest,
    lacksParameters,
    structure: structure && (await judgeStructure(lineage, structure)),
    sourceOf: (method) => methodSourceOf(lineage, fromCritter, family.methods[method]),
    explorer: hostedExplorer(program, { signature, family }, state),
    tracer: new HostedTracer(program, catalogue, { signature, family }),
  };
}
