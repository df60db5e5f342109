import { BIRTH } from "../protocol/scenario";
import { type Aspect, ASPECT_OF_METHOD } from "./aspects";
import type { Symptom } from "./observation";

/*
 * Decides which check is charged for each symptom, so that one fault costs once and two faults cost
 * twice. docs/checks.md gives these rules to instructors.
 */

/** A check fails for a symptom, or passes because what it saw is another check's to charge. */
export type Charge = { readonly symptom: Symptom } | { readonly chargedUnder: Aspect };

/** A check that is left out has nothing against it. Of two symptoms for one check, the earlier counts. */
export function blame(symptoms: readonly Symptom[]): Map<Aspect, Charge> {
  const all = (...kinds: readonly Symptom["kind"][]): Symptom[] =>
    symptoms.filter(({ kind }) => kinds.includes(kind));
  const charges = new Map<Aspect, Charge>();
  const charge = (aspect: Aspect, symptom: Symptom): void => {
    if (!("symptom" in (charges.get(aspect) ?? {}))) charges.set(aspect, { symptom });
  };
  const excuse = (aspect: Aspect, chargedUnder: Aspect): void => {
    if (!charges.has(aspect)) charges.set(aspect, { chargedUnder });
  };

  const wrongMethods = all("wrong").map(({ method }) => method);
  for (const symptom of all("wrong")) {
    charge(ASPECT_OF_METHOD[symptom.method], symptom);
    if (symptom.method !== BIRTH) excuse("steady", ASPECT_OF_METHOD[symptom.method]);
  }

  for (const symptom of all("wrong-with-getter-calls", "varies-with-getter-calls"))
    charge("steady", symptom);
  for (const symptom of all("unfair-without-getter-calls")) {
    charge("steady", symptom);
    excuse("fairness", "steady");
  }

  for (const symptom of all("unfair")) charge("fairness", symptom);
  if (all("odds-unknown").length > 0) excuse("fairness", "moves");

  for (const symptom of all("unoriginal")) charge("original", symptom);
  if (all("originality-unknown").length > 0) excuse("original", "moves");

  // A getter's side effect can explain any wrong answer in a world, but no hang or failed birth.
  const unsteady = all("wrong-with-getter-calls").length > 0;
  for (const symptom of all("wrong-in-world", "stopped-in-world")) {
    const { kind, method } = symptom;
    if (wrongMethods.includes(method)) excuse("world", ASPECT_OF_METHOD[method]);
    else if (unsteady && kind === "wrong-in-world" && method !== BIRTH) excuse("world", "steady");
    else charge("world", symptom);
  }
  return charges;
}
