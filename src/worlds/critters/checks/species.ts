import type { Evidence } from "../../../grading/result";
import { blockedBy, chargedUnder, passed, review, type Verdict } from "../../../grading/verdict";
import type { StateExplorer } from "../remote/state-explorer";
import type { CritterUnderTest } from "../remote/critter-under-test";
import type { TestPlan } from "../generation/test-plan";
import { BIRTH, COLOR, MOVE, TEXT } from "../protocol/scenario";
import { isDescribed, type Species } from "../model/description";
import { judgeFairness } from "./fairness";
import { Inquiry } from "./inquiry";
import { firstMismatches, freeOracle } from "./oracle";
import { judgeLook } from "./looks";
import { judgeMoves } from "./moves";
import { judgeOriginal, portraitOf } from "./original";
import type { MethodSource } from "./feedback/method-source";
import { openingOf, questionFurther, type Questioning } from "./questioning";
import { choosesInGetter, judgeSteady } from "./steady";
import { sampled, strengthOfLooks, strengthOfMoves } from "./strength";
import { judgeWorld } from "./world";

export type Aspect =
  | "compiles"
  | "constructor"
  | "color"
  | "text"
  | "moves"
  | "fairness"
  | "steady"
  | "world"
  | "original"
  | "creativity";

export function aspectsOf(species: Species): Aspect[] {
  const first = ["compiles", "constructor", "color", "text", "moves"] as const;
  if (!isDescribed(species)) {
    const steady = species.color || species.text ? (["steady"] as const) : [];
    return [...first, ...steady, "world", "original", "creativity"];
  }
  const random = species.moves.some(({ kind }) => kind === "oneOf");
  return [...first, ...(random ? (["fairness"] as const) : []), "steady", "world"];
}

/** `compiles` or `constructor` has this verdict, and so nothing after it can be tried. */
export function stoppedAt(
  species: Species,
  aspect: Aspect,
  verdict: Verdict,
): Map<Aspect, Verdict> {
  const aspects = aspectsOf(species);
  const rest = verdict.status === "failed" ? blockedBy(`${species.name}/${aspect}`) : verdict;
  const at = aspects.indexOf(aspect);
  return new Map(
    aspects.map((one, index) => [one, index < at ? passed() : index === at ? verdict : rest]),
  );
}

async function judgeBirths(inquiry: Inquiry): Promise<Verdict> {
  const stop = inquiry.stops.get(BIRTH);
  if (stop) return inquiry.stopVerdict(stop);
  const judge = freeOracle(BIRTH);
  const mismatches = firstMismatches(judge, inquiry.all);
  return mismatches.length === 0 ? passed() : inquiry.failure(judge, mismatches);
}

/** Every verdict on a class that has compiled and is declared rightly. With no surveyor it samples. */
export async function judgeSpecies(
  plan: TestPlan,
  underTest: CritterUnderTest,
  methodSourceOf: (ask: number) => MethodSource | undefined = () => undefined,
  explorer?: StateExplorer,
): Promise<Map<Aspect, Verdict>> {
  const { species } = plan;
  const [births, ...first] = await underTest.play([plan.births, ...openingOf(plan)]);
  const inquiryOf = ({ traces, exploration }: Questioning): Inquiry => {
    const byScenario = new Map(traces.map((one) => [one.scenario, one]));
    return new Inquiry(plan, underTest, byScenario, methodSourceOf, exploration);
  };
  const birth = await judgeBirths(inquiryOf({ traces: [births] }));
  if (birth.status !== "passed") return stoppedAt(species, "constructor", birth);
  const inquiry = inquiryOf(await questionFurther(plan, underTest, first, explorer));
  const lives = await underTest.live(plan.trials);
  const stops = new Map(underTest.stops);

  const verdicts = new Map<Aspect, Verdict>([["compiles", passed()]]);
  const charge = (aspect: Aspect, ask: number, verdict: Verdict): void => {
    verdicts.set(aspect, verdict);
    if (verdict.status === "failed") inquiry.charged.add(ask);
  };
  // A constructor that fails only now and then has left enough critters to judge.
  charge("constructor", BIRTH, await judgeBirths(inquiry));
  charge("moves", MOVE, await judgeMoves(inquiry));
  charge("color", COLOR, await judgeLook(inquiry, COLOR));
  charge("text", TEXT, await judgeLook(inquiry, TEXT));
  const aspects = aspectsOf(species);
  if (aspects.includes("steady")) verdicts.set("steady", await judgeSteady(inquiry));
  if (isDescribed(species) && aspects.includes("fairness")) {
    const fairness = judgeFairness(inquiry, species);
    const unsteady =
      fairness.status === "failed" && (await choosesInGetter(inquiry, species, fairness));
    verdicts.set("fairness", unsteady ? chargedUnder(`${species.name}/steady`) : fairness);
    if (unsteady && verdicts.get("steady")?.status === "passed") verdicts.set("steady", unsteady);
  }
  verdicts.set("world", await judgeWorld(inquiry, lives, stops, inquiry.unsteady.length > 0));
  if (!isDescribed(species)) {
    const notes = await portraitOf(inquiry);
    const original = judgeOriginal(inquiry);
    verdicts.set("original", { ...original, notes: [...(original.notes ?? []), ...notes] });
    verdicts.set("creativity", review(`How much thought went into ${species.name}?`, { notes }));
  }
  const weigh = (aspect: Aspect, evidence: Evidence): void => {
    const verdict = verdicts.get(aspect);
    if (verdict?.status === "passed") verdicts.set(aspect, { evidence, ...verdict });
  };
  weigh("constructor", sampled(inquiry.all, [BIRTH]));
  weigh("moves", strengthOfMoves(inquiry));
  weigh("color", strengthOfLooks(inquiry, [COLOR]));
  weigh("text", strengthOfLooks(inquiry, [TEXT]));
  weigh("steady", strengthOfLooks(inquiry, [COLOR, TEXT]));
  weigh("world", sampled(lives, [MOVE]));
  weigh("original", sampled(inquiry.all, [MOVE]));
  return verdicts;
}
