import { counted } from "../../../../wording";
import type { Look, Shown } from "../../model/description";
import { lookMutants } from "../../model/look-mutants";
import { COLOR, type Getter } from "../../protocol/scenario";
import { shownAt } from "../../protocol/trace";
import type { CheckContext } from "../collection/context";
import { lookOracle } from "../oracles/look-oracle";
import { firstMismatches, type Mismatch } from "../oracles/oracle";
import type { Diagnosis } from "./wrong-answer";

export function diagnoseLook(
  context: CheckContext,
  getter: Getter,
  look: Look,
  { trace, step }: Mismatch,
): Diagnosis | undefined {
  const { species, looks } = context.plan;
  const missing = context.sourceOf(getter)?.missing;
  const shown = shownAt(trace, step) as Shown;
  if (missing && (missing.diagnosis === "near-miss" || shown === 0 || shown === "?"))
    return missing;
  const inOrder = context.tracesOf(looks.inOrder);
  const mutant = lookMutants(look, species.flag).find(
    ({ reading }) => firstMismatches(lookOracle(getter, reading), inOrder).length === 0,
  );
  if (mutant)
    return { diagnosis: mutant.id, words: `${lookInWords(context, getter)} ${mutant.words}` };
  const alone = trace.scenario.critters === 1;
  if (look.kind === "oneOf" && look.values.includes(shown)) {
    const span = look.every === Infinity ? "for life" : `for ${counted(look.every, "move")}`;
    const words = `${lookInWords(context, getter)} changes too soon. Each choice, the one at birth included, should last ${span}.`;
    return alone ? { diagnosis: "changes-too-soon", words } : undefined;
  }
  // One of the description's own values is not a misspelling of the other, even if only capitals differ.
  if (look.kind === "afterInfecting" && [look.first, look.then].includes(shown)) {
    const words = `${lookInWords(context, getter)} should change when it first infects, and then stay that way.`;
    return alone ? { diagnosis: "changes-at-wrong-time", words } : undefined;
  }
  if (look.kind === "cycle" && look.values.includes(shown)) return undefined;
  const wanted = lookOracle(getter, { look }).expected(trace).get(step) ?? "";
  const plain = (text: string): string => text.toLowerCase().replace(/[\s"]/g, "");
  if (typeof shown !== "string" || plain(shown) !== plain(wanted)) return undefined;
  return { diagnosis: "spelling", words: "Capitals and spaces count." };
}

export function lookInWords({ plan }: CheckContext, getter: Getter): string {
  return `Your ${plan.species.name}'s ${getter === COLOR ? "color" : "text"}`;
}
