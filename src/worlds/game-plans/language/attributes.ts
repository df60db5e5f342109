/*
 * "Dead", "flying" and "unfrozen" look like attributes. Each is one only if the plan makes it so, by
 * both setting it and asking about it. Otherwise it has its everyday meaning.
 */
import { type Condition, type Noun, removedBy, type Trait } from "../engine/rules";
import {
  allOf,
  type Clause,
  clausesOf,
  introducedBy,
  isAction,
  nounsIn,
  nounsOfPart,
  type Statement,
  type Statements,
} from "./statements";
import { BUILT_IN_STATES, isParticiple, isVerb } from "./vocabulary";

export const REMOVED = ["dead", "killed", "removed", "collected", "deleted"];
const ROWS = ["spread", "aligned"];
/** By word, the attribute that it stands for and whether it says the same or the opposite. */
const SYNONYMS = new Map<string, readonly [string, boolean]>([
  ["hidden", ["invisible", true]],
  ["visible", ["invisible", false]],
  ["alive", ["dead", false]],
  ["grey", ["gray", true]],
  ["gold", ["golden", true]],
]);

export interface Use extends Trait {
  readonly kind: string;
}

/** Where the attributes of characters, numbers included, are asked about and are set. */
export function usesIn(statements: Statements): { tested: Use[]; set: Use[] } {
  const [tested, set]: Use[][] = [[], []];
  const note = (part: Condition | Clause, own: Use[], introduced?: Noun): void => {
    for (const noun of nounsOfPart(part)) {
      for (const trait of noun.traits)
        (noun === introduced ? set : tested).push({ ...trait, kind: noun.kind });
    }
    if ("attribute" in part && part.who) {
      const use = {
        attribute: part.attribute,
        at: part.at,
        kind: part.who.kind,
        value: !("value" in part) || part.value,
      };
      (part.type === "display" ? tested : own).push(use);
    }
    if ("to" in part && typeof part.to !== "number" && part.to.who) {
      tested.push({ ...part.to, value: true, kind: part.to.who.kind });
    }
  };
  for (const { conditions, clauses } of allOf(statements)) {
    for (const condition of conditions) note(condition, tested);
    for (const clause of clauses) note(clause, set, introducedBy(clause));
  }
  return { tested, set };
}

function actionNamed(word: string): "remove" | "stop" | "roam" | "jump" | "fall" | undefined {
  if (REMOVED.includes(word)) return "remove";
  if (word === "stopped") return "stop";
  if (!isParticiple(word)) return undefined;
  if (isVerb(word, "move") || isVerb(word, "wander")) return "roam";
  if (isVerb(word, "vanish")) return "remove";
  return (["jump", "fall", "stop"] as const).find((verb) => isVerb(word, verb));
}

/** The characters of a kind have died, as a condition of this statement. */
function died(who: Noun, { clauses }: Statement): Condition {
  if (/^(all|every)\b/.test(who.article ?? ""))
    return { type: "gone", who, count: "all", once: true };
  const isAboutIt = clauses.flatMap(nounsOfPart).some(({ kind }) => kind === who.kind);
  const counts = clauses.some(({ type }) => type === "add" || type === "insert");
  return isAboutIt || counts ? { type: "removal", who } : { type: "gone", who, count: 1 };
}

/** `asked` are the attributes that the assignment's scenarios ask about. */
export function settleAttributes(statements: Statements, asked: readonly string[]): void {
  const { tested, set } = usesIn(statements);
  const namesOf = (uses: Use[]): Set<string> => new Set(uses.map(({ attribute }) => attribute));
  const [isTested, isSet] = [new Set([...namesOf(tested), ...asked]), namesOf(set)];
  const isOwn = (word: string): boolean => isTested.has(word) && isSet.has(word);
  const inUse = new Set([...isTested, ...isSet, ...BUILT_IN_STATES]);
  const removed = new Set(
    clausesOf(statements)
      .filter(isAction)
      .map((one) => removedBy(one)?.kind),
  );

  const plain = <T extends Trait>(trait: T): T => {
    const { attribute, value } = trait;
    const stem = attribute.replace(/^un/, "");
    const opposite = stem !== attribute && inUse.has(stem) ? ([stem, false] as const) : undefined;
    const meant = SYNONYMS.get(attribute) ?? opposite;
    if (meant === undefined || (isOwn(attribute) && attribute !== "unfrozen")) return trait;
    return { ...trait, attribute: meant[0], value: value === meant[1] };
  };
  const plainClause = (clause: Clause): Clause => {
    if (clause.type !== "become") return clause;
    if (
      clause.initial &&
      clause.value &&
      ROWS.includes(clause.attribute) &&
      !isTested.has(clause.attribute)
    ) {
      return { type: "place", who: clause.who, places: [], grid: {} };
    }
    const type = actionNamed(clause.attribute);
    const isAction =
      type && clause.value && clause.seconds === undefined && !isTested.has(clause.attribute);
    return isAction ? { type, who: clause.who } : plain(clause);
  };
  const isDeath = (one: Condition): one is Condition & { type: "state" } =>
    one.type === "state" && one.value && REMOVED.includes(one.attribute);

  for (const sentence of statements) {
    for (const statement of [...(sentence ?? [])]) {
      for (const noun of nounsIn(statement))
        Object.assign(noun, { traits: noun.traits.map(plain) });
      statement.clauses = statement.clauses.map(plainClause);
      statement.conditions = statement.conditions.map((condition) => {
        if (condition.type === "compare" && condition.who && condition.attribute === "number") {
          const { who, comparison, to: amount } = condition;
          if (typeof amount === "number" && !isSet.has("number"))
            return { type: "count", who, comparison, amount };
        }
        const settled = condition.type === "state" ? plain(condition) : condition;
        return isDeath(settled) && !isSet.has(settled.attribute)
          ? died(settled.who, statement)
          : settled;
      });
      // Where the plan marks some as dead and removes others, either ends the game.
      const [only, second] = statement.conditions;
      const ends = statement.clauses.every(({ type }) => type === "end");
      if (only && !second && ends && isDeath(only) && removed.has(only.who.kind)) {
        sentence?.unshift({ ...statement, conditions: [died(only.who, statement)] });
      }
    }
  }
}
