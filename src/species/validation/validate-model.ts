import type { Verdict } from "../../grading/verdict";
import { AssignmentProblem, type Validation } from "../../grading/world";
import { hashOf } from "../../hash";
import type { Program } from "../../hosts/host";
import type { Hosts } from "../../hosts/hosts";
import type { Catalogue } from "../../source/catalogue";
import { UsageError } from "../../usage-error";
import { counted } from "../../wording";
import { type Aspect, GETTERS, type Shown } from "../api/methods";
import type { NamedModel } from "../assignment/models";
import { callNoun } from "../checks/feedback/table";
import { checkLook, checkProperty } from "../model-check/property";
import type { Target } from "../plan/scenario-builder";
import { branchesIn, type CritterGraph, lookIn } from "../protocol/state-graph";
import type { ModelChecks } from "../recording/model-checks";
import { buildModel, type ModelSource, recordModel } from "../recording/record";
import type { Recording } from "../recording/recording";
import { sourceMutants } from "./source-mutants";

/* Mutation testing of the checks that a model gives. Loading has already refused a model that throws, hangs or is unsteady. */

export interface ModelToValidate {
  readonly target: Target;
  readonly model: NamedModel;
  readonly checks: ModelChecks;
  readonly hosts: Hosts;
  /** The classes that the course supplies. */
  readonly framework: readonly string[];
  /** Every verdict on a class, as on a student's. */
  judge(program: Program, catalogue: Catalogue): Promise<ReadonlyMap<Aspect, Verdict>>;
}

type MutantResult = "caught" | "alike" | "uncaught" | "does not compile";

function extentOf({ species: { name }, family }: Target, recording: Recording): string[] {
  const { nodes, looks, depth, crowds, lives: recorded } = recording;
  const states = counted(nodes.length - 1, "state");
  const lives = `lives of up to ${counted(depth ?? 0, callNoun(family))}`;
  const beyond = recorded
    ? `and ${counted(recorded.length)} longer lives were recorded.`
    : "and a longer life is judged only as far as it stays in those.";
  const extent =
    depth === undefined
      ? `its states close, and it behaves as a machine of ${states}.`
      : looks.length === nodes.length
        ? `its states do not close. It was explored for ${lives}, in which it repeats a machine of ${states}, and is taken to go on so.`
        : `its states do not close. It was explored for ${lives} (${states}), ${beyond}`;
  const shared = `${name}: its critters share state, so ${counted(crowds?.length ?? 0, "crowd")} of them were recorded too.`;
  return [
    `${name}: the model never throws or hangs, and is steady; ${extent}`,
    ...(crowds ? [shared] : []),
  ];
}

/** Whether the mutant's own recording, which goes deeper than any check, departs from the model's. */
async function differs(
  { target, model, checks, hosts, framework }: ModelToValidate,
  source: ModelSource,
): Promise<boolean> {
  const recorded = await recordModel(source, hosts, target.family, framework).catch(
    (error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
    },
  );
  if (recorded === undefined) return true;
  const { nodes, looks, crowds } = recorded.recording;
  if (crowds && model.recording.crowds && hashOf(crowds) !== hashOf(model.recording.crowds))
    return true;
  const branches = nodes.map(branchesIn);
  const graph: CritterGraph = { nodes: branches, births: branches[0], looks, marks: new Set() };
  const { requirements } = checks;
  const outcomes = GETTERS.map((getter) => {
    const property = requirements.lookOf(graph, getter);
    if (typeof property !== "function") return checkLook(graph, getter, property);
    return {
      witnesses: looks.slice(1).filter((one) => !property(lookIn(one, getter) as Shown)),
      bias: undefined,
    };
  });
  return [checkProperty(graph, requirements.actionsOf(graph)), ...outcomes].some(
    ({ witnesses, bias }) => witnesses.length > 0 || bias,
  );
}

async function failureOf(
  given: ModelToValidate,
  source: ModelSource,
): Promise<[Aspect, Verdict] | undefined> {
  const { program, catalogue } = await buildModel(source, given.hosts, given.framework);
  return [...(await given.judge(program, catalogue))].find(
    // The model's class need not be built as a student's must.
    ([aspect, { status }]) => status === "failed" && !["structure", "original"].includes(aspect),
  );
}

async function resultOf(given: ModelToValidate, source: ModelSource): Promise<MutantResult> {
  try {
    if (await failureOf(given, source)) return "caught";
  } catch (error) {
    if (error instanceof UsageError) return "does not compile";
    throw error;
  }
  return (await differs(given, source)) ? "uncaught" : "alike";
}

export async function validateModel(given: ModelToValidate): Promise<Validation> {
  const { target, model } = given;
  const { name } = target.species;
  const { source, recording } = model;
  const shown = extentOf(target, recording);
  if (source === undefined) return { shown, problems: [] };
  const problem = (message: string): AssignmentProblem =>
    new AssignmentProblem(["species", name, "model"], message);
  const [aspect, failure] = (await failureOf(given, source)) ?? [];
  if (failure)
    return {
      shown,
      problems: [problem(`The model itself does not pass ${name}/${aspect}: ${failure.message}`)],
    };

  const [own] = source.files.filter(({ path }) => path === source.path);
  const results: MutantResult[] = [];
  const problems: AssignmentProblem[] = [];
  const alike: string[] = [];
  for (const { file, words } of await sourceMutants(own, target.family.enums)) {
    const result = await resultOf(given, {
      ...source,
      files: source.files.map((one) => (one === own ? file : one)),
    });
    results.push(result);
    if (result === "alike") alike.push(`${name}: no difference was seen where ${words}.`);
    if (result === "uncaught")
      problems.push(
        problem(`No check catches a ${name} in which ${words}, though it behaves differently.`),
      );
  }
  const caught = counted(results.filter((one) => one === "caught").length, "mutant");
  return {
    shown: [...shown, `${name}: the checks catch ${caught} of its source.`, ...alike],
    problems,
  };
}
