import { type Aspect, BIRTH, type Method, type MethodDescription } from "../api/methods";
import type { Symptom } from "./observation";

/*
 * Decides which check is charged for each symptom, so that one fault costs once and two faults cost
 * twice. docs/checks.md gives these rules to instructors.
 */

/** A check fails for a symptom, or passes because what it saw is another check's to charge. */
export type Charge = { readonly symptom: Symptom } | { readonly chargedUnder: Aspect };

/** A check that is left out has nothing against it. Of two symptoms for one check, the earlier counts. */
export function blame(
  symptoms: readonly Symptom[],
  methods: readonly Pick<MethodDescription, "aspect">[],
): Map<Aspect, Charge> {
  const all = (...kinds: readonly Symptom["kind"][]): Symptom[] =>
    symptoms.filter(({ kind }) => kinds.includes(kind));
  const charges = new Map<Aspect, Charge>();
  const charge = (aspect: Aspect, symptom: Symptom): void => {
    if (!("symptom" in (charges.get(aspect) ?? {}))) charges.set(aspect, { symptom });
  };
  const excuse = (aspect: Aspect, chargedUnder: Aspect): void => {
    if (!charges.has(aspect)) charges.set(aspect, { chargedUnder });
  };

  /** By wrong method, the check that pays for it. */
  const payers = new Map<Method, Aspect>();
  const unsteady = all("wrong-with-getter-calls").map(({ method }) => method);
  for (const method of unsteady) payers.set(method, "steady");
  const causesFirst = all("wrong").toSorted(
    (a, b) => Number(a.sameFaultAs !== undefined) - Number(b.sameFaultAs !== undefined),
  );
  for (const symptom of causesFirst) {
    const { method, sameFaultAs } = symptom;
    const { aspect } = methods[method];
    const payer = sameFaultAs === undefined ? undefined : payers.get(sameFaultAs);
    payers.set(method, payer ?? aspect);
    if (payer) excuse(aspect, payer);
    else charge(aspect, symptom);
    if (method !== BIRTH && !payer) excuse("steady", aspect);
  }

  for (const symptom of all("wrong-with-getter-calls", "varies-with-getter-calls"))
    charge("steady", symptom);
  for (const symptom of all("unfair-without-getter-calls")) {
    charge("steady", symptom);
    excuse("fairness", "steady");
  }

  const payerOf = (method: Method): Aspect => payers.get(method) ?? methods[method].aspect;
  for (const symptom of all("unfair")) charge("fairness", symptom);
  for (const { method } of all("odds-unknown")) excuse("fairness", payerOf(method));
  for (const symptom of all("unoriginal")) charge("original", symptom);
  for (const { method } of all("originality-unknown")) excuse("original", payerOf(method));

  // A getter's side effect can explain any wrong answer in a world, but no hang or failed birth.
  for (const symptom of all("wrong-in-world", "stopped-in-world")) {
    const { kind, method } = symptom;
    if (causesFirst.some((wrong) => wrong.method === method)) excuse("world", payerOf(method));
    else if (unsteady.length > 0 && kind === "wrong-in-world" && method !== BIRTH)
      excuse("world", "steady");
    else charge("world", symptom);
  }
  return charges;
}
