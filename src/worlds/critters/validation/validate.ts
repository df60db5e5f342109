import { AssignmentProblem, type Validation, type Run } from "../../../grading/world";
import { counted } from "../../../wording";
import { firstMismatches, ruleOracle } from "../checks/oracle";
import { lookMutants } from "../model/look-mutants";
import { type Aspect, judgeSpecies } from "../checks/species";
import { ACTIONS, INFECT } from "../engine/view";
import { type TestPlan, generateTests } from "../generation/test-plan";
import { type Described, isDescribed } from "../model/description";
import { moveMutants } from "../model/move-mutants";
import { compileRules } from "../model/rule-table";
import { gapsIn, viewInWords } from "./rule-gaps";
import { differenceOf, lookDiffers } from "./equivalence";
import { ModelCritter, referenceOf, type Implementation } from "./model-critter";
import type { Settings } from "../assignment/settings";

/** What became of one wrong version. */
type Outcome = "caught" | "same" | "undecided" | AssignmentProblem;

/** Whether the version fails one of these checks when only a part of the plan is played. */
async function fails(
  plan: TestPlan,
  part: Partial<TestPlan>,
  version: Implementation,
  aspects: readonly Aspect[],
): Promise<boolean> {
  const nothing: Partial<TestPlan> = {
    opening: [],
    movesBeyond: () => [],
    looks: { inOrder: [], otherwise: [], glimpsed: [] },
    fairness: [],
    trials: [],
  };
  const verdicts = await judgeSpecies(
    { ...plan, ...nothing, ...part },
    new ModelCritter(version, plan.edition),
  );
  return aspects.some((aspect) => verdicts.get(aspect)?.status === "failed");
}

/** Most versions go wrong in the first scenario, so the rest are played only as needed. */
async function movesAreCaught(
  plan: TestPlan,
  species: Described,
  version: Implementation,
): Promise<boolean> {
  const modelCritter = new ModelCritter(version, plan.edition);
  const judge = ruleOracle(compileRules(species.moves));
  for (const scenario of plan.moves) {
    if (firstMismatches(judge, await modelCritter.play([scenario])).length === 0) continue;
    if (await fails(plan, { opening: [scenario] }, version, ["moves"])) return true;
  }
  return false;
}

async function tryMoves(plan: TestPlan, species: Described): Promise<Outcome[]> {
  const { edition } = plan;
  const outcomes: Outcome[] = [];
  for (const { words, rules, patternFault } of moveMutants(species, edition)) {
    const version = { ...referenceOf(species), rules, patternFault };
    const difference = differenceOf(species.moves, version, edition);
    if (difference.kind === "none") {
      outcomes.push("same");
      continue;
    }
    const caught =
      difference.kind === "odds"
        ? await fails(plan, { fairness: plan.fairness }, version, ["fairness"])
        : await movesAreCaught(plan, species, version);
    if (caught || (await fails(plan, plan, version, ["moves", "fairness", "world"]))) {
      outcomes.push("caught");
    } else if ("views" in difference) {
      const { kind, views } = difference;
      const view = viewInWords(views[views.length - 1], edition);
      const why =
        kind === "odds"
          ? `Only its odds differ, in the view ${view}, and by too little to tell. Make the weights further apart, or the conditions wider.`
          : `It first differs on move ${views.length}, in the view ${view}. Make the pattern shorter, or add an example that shows it.`;
      const message = `No check catches a ${species.name} that ${words.replace(/[.?] .*/, ".")} ${why}`;
      outcomes.push(new AssignmentProblem(["species", species.name, "moves"], message));
    } else outcomes.push("undecided");
  }
  return outcomes;
}

async function tryLook(plan: TestPlan, aspect: "color" | "text"): Promise<Outcome[]> {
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
  const outcomes: Outcome[] = [];
  for (const { words, reading } of lookMutants(look, species.flag)) {
    if (!lookDiffers(look, reading, infects ? 1 << INFECT : 0)) outcomes.push("same");
    else if (
      await fails(plan, { looks: plan.looks }, { ...reference, [aspect]: reading }, [aspect])
    )
      outcomes.push("caught");
    else {
      const message = `No check catches a ${species.name} whose ${aspect} ${words.replace(/\. .*/, ".")}`;
      outcomes.push(new AssignmentProblem(path, message));
    }
  }
  return outcomes;
}

async function validateSpecies(plan: TestPlan): Promise<Validation> {
  const { species, edition } = plan;
  const { name } = species;
  const gaps = isDescribed(species) ? gapsIn(species, edition) : [];
  // Wrong versions of faulty rules would only say the same again.
  if (gaps.length > 0) return { shown: [], problems: gaps };

  const verdicts = await judgeSpecies(plan, new ModelCritter(referenceOf(species), edition));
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

  const outcomes = [
    ...(isDescribed(species) ? await tryMoves(plan, species) : []),
    ...(await tryLook(plan, "color")),
    ...(await tryLook(plan, "text")),
  ];
  const count = (wanted: Outcome): number => outcomes.filter((one) => one === wanted).length;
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
    problems: outcomes.filter((one) => one instanceof AssignmentProblem),
  };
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
  { seed }: Pick<Run, "seed">,
): Promise<Validation> {
  const proofs: Validation[] = [];
  for (const species of settings.species)
    proofs.push(await validateSpecies(generateTests(settings, species, seed)));
  return {
    shown: proofs.flatMap(({ shown }) => shown),
    problems: [...crowding(settings), ...proofs.flatMap(({ problems }) => problems)],
  };
}
