import { type Aspect, BIRTH, type Method, type MethodDescription, MOVE } from "../api/methods";
import type { Symptom } from "./observation";

/*
 * Decides which check is charged for each symptom, so that one fault costs once and two faults cost
 * twice. docs/checks.md gives these rules to instructors.
 */

/** A check fails for a symptom, or passes because what it saw is another check's to charge. */
export type Charge = { readonly symptom: Symptom } | { readonly chargedUnder: Aspect };

/** The method at which `sameFaultAs` ends. Of methods that explain each other, it is the first. */
function causeOf(method: Method, wrong: readonly Symptom[], unsteady: readonly Method[]): Method {
  const chain = [method];
  for (;;) {
    const last = chain[chain.length - 1];
    const next = wrong.find((one) => one.method === last)?.sameFaultAs;
    if (next === undefined) return last;
    if (!wrong.some((one) => one.method === next)) return unsteady.includes(next) ? next : last;
    if (chain.includes(next)) return Math.min(...chain.slice(chain.indexOf(next))) as Method;
    chain.push(next);
  }
}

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
  const wrong = all("wrong");
  const causes = new Map(wrong.map(({ method }) => [method, causeOf(method, wrong, unsteady)]));
  for (const symptom of wrong) {
    const { method } = symptom;
    const { aspect } = methods[method];
    const cause = causes.get(method) as Method;
    // Wrong moves are never paid for with the few points of the look that gave them away.
    const paying = causes.get(MOVE) === cause ? MOVE : cause;
    const payer = causes.has(cause) ? methods[paying].aspect : "steady";
    payers.set(method, payer);
    if (payer !== aspect) excuse(aspect, payer);
    else charge(aspect, symptom);
    if (method !== BIRTH && payer === aspect) excuse("steady", aspect);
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
    if (wrong.some((one) => one.method === method)) excuse("world", payerOf(method));
    else if (unsteady.length > 0 && kind === "wrong-in-world" && method !== BIRTH)
      excuse("world", "steady");
    else charge("world", symptom);
  }
  return charges;
}
