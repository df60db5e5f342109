import { chargedUnder, passed, review, type Verdict } from "../../../grading/verdict";
import type { TestPlan } from "../generation/test-plan";
import { isDescribed, type Species } from "../model/description";
import { COLOR, METHODS, TEXT } from "../protocol/scenario";
import type { CritterUnderTest } from "../remote/critter-under-test";
import type { StateExplorer } from "../remote/state-explorer";
import { type Aspect, ASPECT_OF_METHOD, aspectsOf, stoppedAt } from "./aspects";
import { observeBirths } from "./births";
import { blame, type Charge } from "./blame";
import { CheckContext } from "./collection/context";
import type { SourceLookup } from "./collection/method-source";
import { collectTraces, openingOf } from "./collection/traces";
import { evidenceFor } from "./evidence";
import { observeFairness } from "./fairness";
import { describeStrategy } from "./feedback/strategy";
import { observeLook } from "./looks";
import { observeMoves } from "./moves";
import { isWrong, NOTHING_WRONG, type Observation } from "./observation";
import { observeOriginality } from "./original";
import { observeSteadiness } from "./steady";
import { observeWorlds, type Worlds } from "./world";

/** Runs each check. One that depends on what another saw is told so, and none decides what is charged. */
async function observe(first: CheckContext, worlds: Worlds): Promise<Map<Aspect, Observation>> {
  const { species } = first.plan;
  const moves = await observeMoves(first);
  const context = first.afterMoves(isWrong(moves));
  const seen = new Map<Aspect, Observation>([
    ["compiles", NOTHING_WRONG],
    ["constructor", observeBirths(context)],
    ["moves", moves],
    ["color", await observeLook(context, COLOR)],
    ["text", await observeLook(context, TEXT)],
  ]);
  const aspects = aspectsOf(species);
  const wrongMethods = METHODS.filter((method) =>
    isWrong(seen.get(ASPECT_OF_METHOD[method]) ?? NOTHING_WRONG),
  );
  if (aspects.includes("steady")) seen.set("steady", observeSteadiness(context, wrongMethods));
  if (isDescribed(species) && aspects.includes("fairness")) {
    seen.set("fairness", await observeFairness(context, species));
  }
  seen.set("world", observeWorlds(context, worlds));
  if (aspects.includes("original")) seen.set("original", observeOriginality(context));
  return seen;
}

export async function verdictOf(
  { name }: Species,
  { otherwise = passed() }: Observation,
  charge?: Charge,
): Promise<Verdict> {
  if (charge === undefined) return otherwise;
  return "symptom" in charge
    ? charge.symptom.explain()
    : chargedUnder(`${name}/${charge.chargedUnder}`);
}

/** Every verdict on a class that has compiled and is declared rightly. With no explorer it samples. */
export async function judgeSpecies(
  plan: TestPlan,
  underTest: CritterUnderTest,
  sourceOf: SourceLookup = () => undefined,
  explorer?: StateExplorer,
): Promise<Map<Aspect, Verdict>> {
  const { species } = plan;
  const [births, ...opening] = await underTest.play([plan.births, ...openingOf(plan)]);
  // A constructor that fails only later, now and then, leaves enough critters to judge.
  const [unborn] = observeBirths(
    new CheckContext(plan, underTest, { traces: [births] }, sourceOf),
  ).symptoms;
  if (unborn) return stoppedAt(species, "constructor", await unborn.explain());

  const collected = await collectTraces(plan, underTest, opening, explorer);
  const context = new CheckContext(plan, underTest, collected, sourceOf);
  const worlds = {
    traces: await underTest.playWorlds(plan.trials),
    stops: new Map(underTest.stops),
  };
  const observations = await observe(context, worlds);
  const symptoms = [...observations.values()].flatMap((one) => one.symptoms);
  const charges = blame(symptoms);

  const verdicts = new Map<Aspect, Verdict>();
  for (const [aspect, observation] of observations) {
    const charge = charges.get(aspect);
    const verdict = await verdictOf(species, observation, charge);
    const evidence =
      !charge &&
      verdict.status === "passed" &&
      evidenceFor(aspect, context, worlds.traces, symptoms);
    verdicts.set(aspect, { ...(evidence && { evidence }), ...verdict });
  }
  if (isDescribed(species)) return verdicts;

  const notes = await describeStrategy(context);
  const original = verdicts.get("original") ?? passed();
  verdicts.set("original", { ...original, notes: [...(original.notes ?? []), ...notes] });
  return verdicts.set(
    "creativity",
    review(`How much thought went into ${species.name}?`, { notes }),
  );
}
