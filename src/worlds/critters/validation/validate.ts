import { AssignmentProblem, type Run, type Validation } from "../../../grading/world";
import type { Hosts } from "../../../hosts/hosts";
import type { Aspect } from "../../../species/api/methods";
import type { NamedModel } from "../../../species/assignment/models";
import { hostedClassOf } from "../../../species/checks/judge-program";
import { firstMismatches } from "../../../species/checks/oracle";
import type { ModelChecks } from "../../../species/recording/model-checks";
import { validateModel } from "../../../species/validation/validate-model";
import { counted } from "../../../wording";
import { ruleOracle } from "../checks/oracles/move-oracle";
import { judgeCritter } from "../checks/species";
import { ACTIONS, INFECT } from "../engine/view";
import { generateTests, type TestPlan } from "../generation/test-plan";
import { type Described, isDescribed, type Species } from "../model/description";
import { lookMutants } from "../model/look-mutants";
import { moveMutants } from "../model/move-mutants";
import { compileRules } from "../model/rule-table";
import type { Settings } from "../model/settings";
import { FRAMEWORK } from "../remote/host-bindings";
import { playWorlds } from "../remote/worlds";
import { differenceOf, lookDiffers } from "./equivalence";
import { type Implementation, ModelCritter, referenceOf } from "./model-critter";
import { gapsIn, viewInWords } from "./rule-gaps";

/** A mutant that differs and is not caught is a problem of the assignment. */
type MutantResult = "caught" | "equivalent" | "undecided" | AssignmentProblem;

/** Whether the mutant fails one of these checks when only a part of the plan is played. */
async function fails(
  plan: TestPlan,
  part: Partial<TestPlan>,
  mutant: Implementation,
  aspects: readonly Aspect[],
): Promise<boolean> {
  const nothing: Partial<TestPlan> = {
    opening: [],
    beyond: () => [],
    looks: { inOrder: [], variants: [], intermittent: [] },
    fairness: [],
    trials: [],
  };
  const verdicts = await new ModelCritter(mutant, plan).judge({ ...plan, ...nothing, ...part });
  return aspects.some((aspect) => verdicts.get(aspect)?.status === "failed");
}

/** Most mutants go wrong in the first scenario, so the rest are played only as needed. */
async function movesAreCaught(
  plan: TestPlan,
  species: Described,
  mutant: Implementation,
): Promise<boolean> {
  const modelCritter = new ModelCritter(mutant, plan);
  const oracle = ruleOracle(compileRules(species.moves));
  for (const scenario of plan.moves) {
    if (firstMismatches(oracle, await modelCritter.play([scenario])).length === 0) continue;
    if (await fails(plan, { opening: [scenario] }, mutant, ["moves"])) return true;
  }
  return false;
}

async function tryMoves(plan: TestPlan, species: Described): Promise<MutantResult[]> {
  const { edition } = plan;
  const results: MutantResult[] = [];
  for (const { words, rules, patternFault } of moveMutants(species, edition)) {
    const mutant = { ...referenceOf(species), rules, patternFault };
    const difference = differenceOf(species.moves, mutant, edition);
    if (difference.kind === "none") {
      results.push("equivalent");
      continue;
    }
    const caught =
      difference.kind === "odds"
        ? await fails(plan, { fairness: plan.fairness }, mutant, ["fairness"])
        : await movesAreCaught(plan, species, mutant);
    if (caught || (await fails(plan, plan, mutant, ["moves", "fairness", "world"]))) {
      results.push("caught");
    } else if ("views" in difference) {
      const { kind, views } = difference;
      const view = viewInWords(views[views.length - 1], edition);
      const why =
        kind === "odds"
          ? `Only its odds differ, in the view ${view}, and by too little to tell. Make the weights further apart, or the conditions wider.`
          : `It first differs on move ${views.length}, in the view ${view}. Make the pattern shorter, or add an example that shows it.`;
      const message = `No check catches a ${species.name} that ${words.replace(/[.?] .*/, ".")} ${why}`;
      results.push(new AssignmentProblem(["species", species.name, "moves"], message));
    } else results.push("undecided");
  }
  return results;
}

async function tryLook(plan: TestPlan, aspect: "color" | "text"): Promise<MutantResult[]> {
  const { species } = plan;
  const look = species[aspect];
  if (look === undefined) return [];
  const reference = referenceOf(species);
  const infects = reference.rules.some(({ actions }) => actions.includes(ACTIONS[INFECT]));
  const path = ["species", species.name, aspect];
  if (look.kind === "afterInfecting" && !infects) {
    return [
      new AssignmentProblem(path, `No rule of ${species.name} infects, so this never changes.`),
    ];
  }
  const results: MutantResult[] = [];
  for (const { words, reading } of lookMutants(look, species.flag)) {
    if (!lookDiffers(look, reading, infects)) results.push("equivalent");
    else if (
      await fails(plan, { looks: plan.looks }, { ...reference, [aspect]: reading }, [aspect])
    )
      results.push("caught");
    else {
      const message = `No check catches a ${species.name} whose ${aspect} ${words.replace(/\. .*/, ".")}`;
      results.push(new AssignmentProblem(path, message));
    }
  }
  return results;
}

async function validateSpecies(plan: TestPlan): Promise<Validation> {
  const { species, edition } = plan;
  const { name } = species;
  const gaps = isDescribed(species) ? gapsIn(species, edition) : [];
  // Mutants of faulty rules would only repeat these problems.
  if (gaps.length > 0) return { shown: [], problems: gaps };

  const verdicts = await new ModelCritter(referenceOf(species), plan).judge(plan);
  const problems = [...verdicts]
    .filter(([aspect, { status }]) => status !== "passed" && aspect !== "creativity")
    .map(
      ([aspect, { message }]) =>
        new AssignmentProblem(
          ["species", name],
          `A correct ${name} would not pass ${name}/${aspect}: ${message}`,
        ),
    );
  if (problems.length > 0) return { shown: [], problems };

  const results = [
    ...(isDescribed(species) ? await tryMoves(plan, species) : []),
    ...(await tryLook(plan, "color")),
    ...(await tryLook(plan, "text")),
  ];
  const count = (wanted: MutantResult): number => results.filter((one) => one === wanted).length;
  const shown = [
    isDescribed(species)
      ? `${name}: every view has a rule, every rule can fire, and the reference passes every check.`
      : `${name}: the student decides how it moves, and a sample passes every automatic check.`,
    count("caught") > 0 &&
      `${name}: the checks catch ${counted(count("caught"), "wrong version")}.`,
    count("undecided") > 0 &&
      `${name}: left open, with too many states to compare: ${counted(count("undecided"), "version")}.`,
  ];
  return {
    shown: shown.filter((line) => line !== false),
    problems: results.filter((one) => one instanceof AssignmentProblem),
  };
}

function validateModelOf(plan: TestPlan, model: NamedModel, hosts: Hosts): Promise<Validation> {
  const { species, settings, modelChecks } = plan;
  return validateModel({
    target: plan,
    model,
    checks: modelChecks as ModelChecks,
    hosts,
    framework: FRAMEWORK.filter((name) => name !== species.name),
    async judge(program, catalogue) {
      const hosted = await hostedClassOf(plan, program, catalogue, settings.readings);
      if (hosted instanceof Map) return hosted;
      return judgeCritter(plan, {
        ...hosted,
        tracer: undefined,
        playWorlds: (trials) => playWorlds(hosted.underTest, trials),
      });
    },
  });
}

/** Grading makes its own small worlds, but `simulate` and `watch` start from this one. */
function crowding({ grid: { width, height, each }, species }: Settings): AssignmentProblem[] {
  const critters = each * species.length;
  if (critters <= width * height) return [];
  const message =
    `${counted(each)} of each species is ${counted(critters, "critter")}, and a world of ${width} by ${height} ` +
    `has only ${counted(width * height, "square")}. Make it larger, or lower each.`;
  return [new AssignmentProblem(["grid"], message)];
}

export async function validate(
  settings: Settings,
  { seed, hosts }: Pick<Run, "seed" | "hosts">,
  models: ReadonlyMap<string, NamedModel> = new Map(),
): Promise<Validation> {
  const proofs: Validation[] = [];
  for (const species of settings.species) {
    const plan = generateTests(settings, species, seed);
    const model = models.get(species.name);
    if (model) proofs.push(await validateModelOf(plan, model, hosts));
    if (model && !isDescribed(species) && !species.color && !species.text) continue;
    // What a table describes is tried as if there were no model.
    const tabled: Species = {
      ...species,
      model: undefined,
      signature: plan.signature,
      mayCopy: true,
    };
    proofs.push(await validateSpecies(model ? generateTests(settings, tabled, seed) : plan));
  }
  return {
    shown: proofs.flatMap(({ shown }) => shown),
    problems: [...crowding(settings), ...proofs.flatMap(({ problems }) => problems)],
  };
}
