import { isDeepStrictEqual } from "node:util";
import { chargedUnder, type Verdict } from "../../grading/verdict";
import { type Aspect, GETTERS } from "../api/methods";
import { actionMethodsOf } from "../family";
import type { CheckContext } from "./context";
import { SHARED_STATE } from "./feedback/diagnoses";
import { firstMismatches, type Mismatch, type Oracle } from "./oracle";

/** Whether each critter that answered wrongly answers rightly once the others are left out. */
export async function isRightAlone(
  context: CheckContext,
  oracle: Oracle,
  wrong: readonly Mismatch[] = firstMismatches(oracle, context.traces),
): Promise<boolean> {
  const lives = wrong.map(({ trace: { scenario }, step }) =>
    scenario.withSteps(
      scenario.steps().filter(({ critter }) => critter === scenario.critterAt(step)),
    ),
  );
  return firstMismatches(oracle, await context.underTest.play(lives)).length === 0;
}

/**
 * One variable that critters share by mistake can spoil several methods. The first action that it spoils
 * pays, or else the first getter. `blame` cannot tell this, because only an explanation finds the variable.
 */
export async function withSharedStateChargedOnce(
  context: CheckContext,
  verdicts: ReadonlyMap<Aspect, Verdict>,
): Promise<Map<Aspect, Verdict>> {
  const { species, family } = context.plan;
  const once = new Map(verdicts);
  const payers: { aspect: Aspect; at: Verdict["at"] }[] = [];
  for (const method of [...actionMethodsOf(family), ...GETTERS]) {
    const { aspect } = family.methods[method];
    const { diagnosis, at } = verdicts.get(aspect) ?? {};
    if (aspect === "world" || diagnosis !== SHARED_STATE.diagnosis || !at) continue;
    const payer = payers.find((one) => isDeepStrictEqual(one.at, at));
    if (!payer || !(await isRightAlone(context, context.oracleOf(method)))) {
      payers.push({ aspect, at });
      continue;
    }
    const [before, now] = [aspect, payer.aspect].map((one) =>
      chargedUnder(`${species.name}/${one}`),
    );
    // The checks that were charged under this one move with it.
    for (const [other, verdict] of once)
      if (other === aspect || isDeepStrictEqual(verdict, before)) once.set(other, now);
  }
  return once;
}
