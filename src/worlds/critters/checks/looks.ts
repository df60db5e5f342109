import { passed, type Verdict } from "../../../grading/verdict";
import { counted } from "../../../wording";
import { COLOR, MOVE, type Scenario, scenarioOf, stepAt, stepsOf } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { Look } from "../model/description";
import type { Diagnosis, Inquiry } from "./inquiry";
import { firstMismatches, freeOracle, type Oracle, type Mismatch } from "./oracle";
import { changesWithMoves, lookOracle, readingsOf } from "./look-oracle";
import { lookMutants } from "../model/look-mutants";
import { judgeLookOdds } from "./look-odds";

export function lookOf({ plan: { species } }: Inquiry, ask: number): Look | undefined {
  return ask === COLOR ? species.color : species.text;
}

/** Of the readings that the assignment allows, the one that the critter comes nearest to. */
export function judgeOfLook(inquiry: Inquiry, ask: number): Oracle {
  const look = lookOf(inquiry, ask);
  if (look === undefined) return freeOracle(ask);
  const frozen = inquiry.neverOverrides(MOVE);
  const readings = readingsOf(look, inquiry.plan.edition, inquiry.charged.has(MOVE));
  const judges = readings.map((one) => lookOracle(ask, one, frozen));
  if (judges.length === 1) return judges[0];
  const inOrder = inquiry.tracesOf(inquiry.plan.looks.inOrder);
  const wrong = judges.map((judge) => inOrder.flatMap((one) => judge.wrongSteps(one)).length);
  return judges[wrong.indexOf(Math.min(...wrong))];
}

/** The same lives, with each critter asked just once: where it first, or last, went wrong. */
function askedOnce(judge: Oracle, trace: Trace): Scenario[] {
  const { scenario } = trace;
  const wrong = judge
    .wrongSteps(trace)
    .map((step) => [stepAt(scenario, step).critter, step] as const);
  return [wrong.toReversed(), wrong].map((order) => {
    const kept = new Set(new Map(order).values());
    return scenarioOf(
      scenario.seed,
      stepsOf(scenario).filter(({ ask }, step) => ask <= MOVE || kept.has(step)),
    );
  });
}

function diagnose(
  inquiry: Inquiry,
  ask: number,
  look: Look,
  { trace, step }: Mismatch,
): Diagnosis | undefined {
  const { species, looks } = inquiry.plan;
  const missing = inquiry.methodSourceOf(ask)?.missing;
  const answer = trace.answers[step];
  const shown = ask === COLOR ? answer : trace.texts[answer];
  if (missing && (missing.diagnosis === "near-miss" || shown === 0 || shown === "?"))
    return missing;
  const inOrder = inquiry.tracesOf(looks.inOrder);
  const mistake = lookMutants(look, species.flag).find(
    ({ reading }) => firstMismatches(lookOracle(ask, reading), inOrder).length === 0,
  );
  if (mistake)
    return { diagnosis: mistake.id, words: `${subjectOf(inquiry, ask)} ${mistake.words}` };
  const alone = trace.scenario.critters === 1;
  if (look.kind === "oneOf" && look.values.includes(shown)) {
    const span = look.every === Infinity ? "for life" : `for ${counted(look.every, "move")}`;
    const words = `${subjectOf(inquiry, ask)} changes too soon. Each choice, the one at birth included, should last ${span}.`;
    return alone ? { diagnosis: "changes-too-soon", words } : undefined;
  }
  // One of the description's own values is not a misspelling of the other, even if only capitals differ.
  if (look.kind === "afterInfecting" && [look.first, look.then].includes(shown)) {
    const words = `${subjectOf(inquiry, ask)} should change when it first infects, and then stay that way.`;
    return alone ? { diagnosis: "changes-at-wrong-time", words } : undefined;
  }
  if (look.kind === "cycle" && look.values.includes(shown)) return undefined;
  const wanted = lookOracle(ask, { look }).expected(trace).get(step) ?? "";
  const plain = (text: string): string => text.toLowerCase().replace(/[\s"]/g, "");
  if (typeof shown !== "string" || plain(shown) !== plain(wanted)) return undefined;
  return { diagnosis: "spelling", words: "Capitals and spaces count." };
}

function subjectOf({ plan }: Inquiry, ask: number): string {
  return `Your ${plan.species.name}'s ${ask === COLOR ? "color" : "text"}`;
}

/** Judges the colour, or the text. What goes wrong only when it is asked in other ways is unsteady. */
export async function judgeLook(inquiry: Inquiry, ask: number): Promise<Verdict> {
  const stop = inquiry.stops.get(ask);
  if (stop) return inquiry.stopVerdict(stop);
  const look = lookOf(inquiry, ask);
  const judge = judgeOfLook(inquiry, ask);
  const mismatches = firstMismatches(judge, inquiry.all);
  if (look === undefined) {
    if (mismatches.length > 0) return inquiry.failure(judge, mismatches);
    const missing = inquiry.methodSourceOf(ask)?.missing;
    return missing?.diagnosis === "near-miss" ? passed(missing.words) : passed();
  }

  const inOrder = inquiry.tracesOf(inquiry.plan.looks.inOrder);
  let own = mismatches.filter(({ trace }) => inOrder.includes(trace));
  if (own.length > 0 && !changesWithMoves(look)) {
    // A look that should never change, and is right until it is asked for again, is only unsteady.
    const once = own.flatMap(({ trace }) => askedOnce(judge, trace));
    own = firstMismatches(judge, await inquiry.underTest.play(once));
  }
  if (own.length > 0) {
    const explain = (shown: Mismatch): Diagnosis | undefined => diagnose(inquiry, ask, look, shown);
    return inquiry.failure(judge, own, explain, changesWithMoves(look));
  }
  if (look.kind === "oneOf" && !inquiry.neverOverrides(MOVE)) {
    const uneven = judgeLookOdds(subjectOf(inquiry, ask), ask, look, inOrder);
    if (uneven) return { ...uneven, at: inquiry.placeOf(ask) };
  }
  if (mismatches.length > 0) inquiry.unsteady.push({ judge, mismatches });
  return passed();
}
