import { chargedUnder, failed, passed, type Verdict } from "../../grading/verdict";
import { listOf } from "../../wording";
import { type Aspect, BIRTH, GETTERS, isGetter, type Method, MOVE } from "../api/methods";
import { actionMethodsOf, methodsOf } from "../family";
import type { Requirements } from "../model-check/model-check";
import type { SpeciesPlan } from "../plan/species-plan";
import { shownAt, type Trace } from "../protocol/trace";
import type { StateExplorer } from "../remote/state-explorer";
import { observeAction } from "./actions";
import { asNotWritten, stoppedAt } from "./aspects";
import { blame, type Charge } from "./blame";
import { collectTraces, openingOf } from "./collect";
import { CheckContext, type StudentClass } from "./context";
import { evidenceFor } from "./evidence";
import { withStatement } from "./feedback/place";
import type { Judges } from "./judge";
import { observeLook } from "./looks";
import { isWrong, NOTHING_WRONG, type Observation, observed } from "./observation";
import { withSharedStateChargedOnce } from "./shared-state";
import { observeSteadiness } from "./steady";
import { observeWorlds } from "./world";

/** What a world supplies to have one of its species judged. */
export interface SpeciesChecks<Plan extends SpeciesPlan = SpeciesPlan> {
  readonly plan: Plan;
  readonly judges: Judges;
  readonly requirements: Requirements;
  /** The checks that are not one method's own, such as `fairness` and `original`. */
  observeOthers(
    context: CheckContext<Plan>,
    wrong: readonly Method[],
  ): Promise<Map<Aspect, Observation>>;
}

export interface JudgedClass extends StudentClass {
  /** Without one, everything is sampled. */
  readonly explorer?: StateExplorer;
  /** The failure of a class that lacks the constructor's parameters, and so is made without them. */
  readonly lacksParameters?: Verdict;
  readonly structure?: Verdict;
  /** What it saw and did in each world, as a scenario that can be played again. */
  playWorlds(): Promise<Trace[]>;
}

async function observeMethod(
  context: CheckContext,
  method: Method,
  { lacksParameters }: JudgedClass,
): Promise<Observation> {
  const { species, signature, family } = context.plan;
  if (lacksParameters && method === BIRTH) return observed("wrong", method, () => lacksParameters);
  if (lacksParameters && context.judges.get(method)?.usesArguments) {
    const names = listOf(signature.parameters.map(({ name }) => name));
    const message = `Your ${species.name}'s ${family.methods[method].name}() should depend on ${names}, which its constructor does not take.`;
    const details = { diagnosis: "wrong-parameters", at: lacksParameters.at };
    return observed("wrong", method, () => failed(message, details));
  }
  return isGetter(method) ? observeLook(context, method) : observeAction(context, method);
}

export async function verdictOf(
  name: string,
  { otherwise = passed() }: Observation,
  charge?: Charge,
): Promise<Verdict> {
  if (charge === undefined) return otherwise;
  return "symptom" in charge
    ? charge.symptom.explain()
    : chargedUnder(`${name}/${charge.chargedUnder}`);
}

/** Whether every answer is the base class's, and the source has no misspelt method that says otherwise. */
function addsNothing({ plan, traces, stops, sourceOf }: CheckContext): boolean {
  return methodsOf(plan.family).every(
    (method) =>
      !stops.has(method) &&
      traces.every((trace) =>
        trace.scenario
          .callsOf(method)
          .every((step) => shownAt(trace, step) === plan.family.methods[method].inherited),
      ) &&
      sourceOf(method)?.missing?.diagnosis !== "near-miss",
  );
}

/**
 * Every verdict on a class that has compiled and can be made. Each check only observes: one that
 * depends on what another saw is told so, and `blame` decides what is charged.
 */
export async function judgeSpecies<Plan extends SpeciesPlan>(
  checks: SpeciesChecks<Plan>,
  judged: JudgedClass,
): Promise<Map<Aspect, Verdict>> {
  const { plan, judges, requirements } = checks;
  const { species, family, aspects } = plan;
  const { underTest } = judged;
  const [births, ...opening] = await underTest.play([plan.births, ...openingOf(plan)]);
  // A constructor that fails only later, now and then, leaves enough critters to judge.
  const born = new CheckContext(plan, judges, judged, { traces: [births] });
  const [unborn] = (await observeAction(born, BIRTH)).symptoms;
  if (unborn) return stoppedAt(species.name, aspects, "constructor", await unborn.explain());

  const opened = new CheckContext(plan, judges, judged, { traces: opening });
  const collected = await collectTraces(opened, requirements, judged.explorer);
  const first = new CheckContext(plan, judges, judged, collected);
  const worlds = { traces: await judged.playWorlds(), stops: new Map(underTest.stops) };

  const byMethod = new Map<Method, Observation>([[MOVE, await observeMethod(first, MOVE, judged)]]);
  const context = first.afterMoves(isWrong(byMethod.get(MOVE) as Observation));
  for (const method of [BIRTH, ...GETTERS, ...actionMethodsOf(family).slice(1)] as const)
    byMethod.set(method, await observeMethod(context, method, judged));
  const wrong = [...byMethod].flatMap(([method, seen]) => (isWrong(seen) ? [method] : []));
  const others = new Map<Aspect, Observation>([
    [
      "steady",
      aspects.includes("steady") ? await observeSteadiness(context, wrong) : NOTHING_WRONG,
    ],
    ["structure", { symptoms: [], otherwise: judged.structure }],
    ["world", observeWorlds(context, worlds)],
    ...(await checks.observeOthers(context, wrong)),
  ]);
  const symptoms = [...byMethod.values(), ...others.values()].flatMap((one) => one.symptoms);
  const charges = blame(symptoms, family.methods);

  const verdicts = new Map<Aspect, Verdict>();
  for (const aspect of aspects) {
    const method = family.methods.findIndex((one) => one.aspect === aspect) as Method;
    const charge = charges.get(aspect);
    const observation = others.get(aspect) ?? byMethod.get(method) ?? NOTHING_WRONG;
    const verdict = await verdictOf(species.name, observation, charge);
    if (charge && "symptom" in charge) {
      verdicts.set(aspect, await withStatement(context, charge.symptom.method, verdict));
      continue;
    }
    const evidence =
      !charge &&
      verdict.status === "passed" &&
      evidenceFor(aspect, context, worlds.traces, symptoms);
    verdicts.set(aspect, { ...(evidence && { evidence }), ...verdict });
  }
  const isMeantToDiffer = wrong.length > 0 || judges.size === 0;
  return isMeantToDiffer && addsNothing(context)
    ? asNotWritten(species.name, verdicts)
    : withSharedStateChargedOnce(context, verdicts);
}
