/* Plurals do not matter, but for one case: "When the moths are eaten, you win" waits for the last. */
import type { Condition } from "../engine/rules";
import { REMOVED } from "./attributes";
import { allOf, type Statements } from "./statements";
import { isPlural } from "./vocabulary";

function isAboutGoing(condition: Condition): boolean {
  return condition.type === "state"
    ? condition.value && REMOVED.includes(condition.attribute)
    : condition.type === "removal" || condition.type === "gone";
}

/** The condition that the grammar gives for the same words with "all". */
function aboutAll(condition: Condition, endsGame: boolean): Condition {
  if (!condition.who || condition.who.pronoun || !isAboutGoing(condition)) return condition;
  const { article, scope, kind } = condition.who;
  const isCounted = condition.type === "gone" && condition.once;
  const meansAll = scope === "both" || (endsGame && article === "the" && isPlural(kind));
  if (isCounted || !meansAll) return condition;
  const who = { ...condition.who, article: "all", scope: "all" as const };
  if (condition.type === "gone") return { ...condition, who, count: "all" };
  return condition.type === "removal" && !condition.whom
    ? { type: "gone", who, count: "all", once: true }
    : { ...condition, who };
}

/** It needs the nouns as they were typed. */
export function settlePlurals(statements: Statements): void {
  for (const statement of allOf(statements)) {
    const endsGame = statement.clauses.some(({ type }) => type === "end");
    statement.conditions = statement.conditions.map((one) => aboutAll(one, endsGame));
  }
}
