/* Settles the wordings whose one meaning depends on the rest of the sentence, or of the plan. */
import { type Condition, type Noun, removedBy, type Side } from "../engine/rules";
import {
  allOf,
  type Clause,
  isAction,
  nounsOfPart,
  type Statement,
  type Statements,
} from "./statements";

const BORDERS = new Map<string, Side | undefined>([
  ["top", "top"],
  ["bottom", "bottom"],
  ["side", undefined],
]);

function removes({ clauses }: Statement, kind: string): boolean {
  return clauses.filter(isAction).some((one) => removedBy(one)?.kind === kind);
}

function when(conditions: Condition[], ...clauses: Clause[]): Statement {
  return { type: "when", conditions, clauses };
}

/** A copy of a noun that means whichever one the condition found. */
function definite({ kind, at }: Noun): Noun {
  return { kind, at, traits: [], article: "the" };
}

/** A clause with no When that still does not mean "in every frame" gets a statement of its own. */
function impliedRule(clause: Clause, arrowsMove: (kind: string) => boolean): Statement | undefined {
  if (clause.type === "respawn") {
    return when([{ type: "removal", who: { ...clause.who, scope: undefined } }], clause);
  }
  if (clause.type === "control" && clause.arrows && !arrowsMove(clause.who.kind)) {
    return when([{ type: "key", key: "arrow" }], {
      type: "move",
      who: clause.who,
      direction: "same",
    });
  }
  if (clause.type === "push" || (clause.onContact && "whom" in clause)) {
    const { who, whom } = clause as Clause & { type: "push" };
    const contact: Condition = { type: "contact", who, whom: { ...whom, scope: undefined } };
    return when([contact], {
      ...clause,
      who: definite(who),
      whom: definite(whom),
      onContact: false,
    });
  }
  return undefined;
}

function splitImpliedRules(statements: Statements): void {
  const keyed = allOf(statements).filter(({ conditions }) =>
    conditions.some(({ type }) => type === "key"),
  );
  const arrowsMove = (kind: string): boolean =>
    keyed.some(({ clauses }) => clauses.some(({ who }) => who?.kind === kind));
  for (const sentence of statements) {
    const [statement] = sentence ?? [];
    if (sentence === null || statement.type !== "alone") continue;
    statement.clauses = statement.clauses.filter((clause) => {
      const rule = impliedRule(clause, arrowsMove);
      if (rule) sentence.push(rule);
      return rule === undefined || clause.type === "control";
    });
    if (statement.clauses.length === 0) sentence.shift();
  }
}

/** "When the rabbit eats a carrot" is the eating itself, unless another sentence has it eat. */
function settleEating(all: readonly Statement[]): void {
  const eatings = all.flatMap((statement) =>
    statement.conditions.flatMap((condition) =>
      condition.type === "removal" && condition.whom
        ? { statement, condition, eater: condition.whom }
        : [],
    ),
  );
  const others = all.filter((one) => !eatings.some(({ statement }) => statement === one));
  for (const { statement, condition, eater } of eatings) {
    const { who: eaten } = condition;
    const isEaten = others.some(
      (other) =>
        removes(other, eaten.kind) &&
        [...other.conditions, ...other.clauses]
          .flatMap(nounsOfPart)
          .some(({ kind }) => kind === eater.kind),
    );
    const isAll = eaten.scope === "all" || eaten.article === "every";
    const index = statement.conditions.indexOf(condition);
    if (isAll) statement.conditions[index] = { type: "gone", who: eaten, count: "all", once: true };
    if (isAll || isEaten) continue;
    statement.conditions[index] = { type: "contact", who: eater, whom: eaten };
    if (removes(statement, eaten.kind)) continue;
    statement.clauses.unshift({ type: "destroy", who: definite(eater), whom: definite(eaten) });
  }
}

function settleClause(clause: Clause, statement: Statement, kinds: ReadonlySet<string>): Clause[] {
  const { conditions } = statement;
  if (clause.type === "respawn") {
    const { who, where } = clause;
    const insert: Clause = {
      type: "insert",
      whom: { ...who, scope: undefined, article: "a new" },
      count: 1,
      where,
    };
    const hasGone = conditions.some(
      (one) => (one.type === "removal" || one.type === "gone") && one.who.kind === who.kind,
    );
    // Only a character that is there has a spot to come back at.
    const made = "offset" in where ? { ...insert, who } : insert;
    return hasGone || removes(statement, who.kind) ? [made] : [{ type: "remove", who }, made];
  }
  if (
    clause.type === "insert" &&
    !clause.who &&
    statement.type === "alone" &&
    "places" in clause.where
  ) {
    // "30 carrots appear" happens once.
    const { whom: who, count, where } = clause;
    return [{ type: "declare", who, count, counted: count > 1, places: where.places }];
  }
  if (
    clause.type === "declare" &&
    statement.type !== "alone" &&
    clause.count >= 1 &&
    !clause.grid
  ) {
    return [
      { type: "insert", whom: clause.who, count: clause.count, where: { places: clause.places } },
    ];
  }
  if (clause.type === "chase" && clause.whom.kind === "mouse" && !kinds.has("mouse")) {
    return [{ type: "control", who: clause.who, mouse: ["x", "y"] }];
  }
  return [clause];
}

function settleCondition(
  condition: Condition,
  statement: Statement,
  kinds: ReadonlySet<string>,
): Condition {
  const { conditions, clauses } = statement;
  if (
    condition.type === "contact" &&
    BORDERS.has(condition.whom.kind) &&
    !kinds.has(condition.whom.kind)
  ) {
    if (condition.whom.traits.length > 0) return condition;
    return { type: "border", who: condition.who, side: BORDERS.get(condition.whom.kind) };
  }
  if (condition.type !== "gone") return condition;
  const appears = clauses.some(({ type, who }) => type === "insert" && who === undefined);
  // "When a carrot is gone, a new carrot appears" is about each carrot.
  const isOne =
    condition.count === 1 ||
    (condition.who.article === "the" && !condition.who.scope && !condition.once);
  if (appears && isOne) return { type: "removal", who: condition.who };
  // "When all moths are eaten, the score increases" adds once, but most such conditions go on holding.
  const counts = clauses.some(({ type }) => type === "add" || type === "insert");
  return {
    ...condition,
    once: (condition.once === true || appears) && counts && conditions.length === 1,
  };
}

/** In an action, "every moth" is all of them, and of two of a kind "another" is the second. */
function settleScopes({ conditions, clauses }: Statement): void {
  const named = conditions.flatMap(nounsOfPart);
  for (const clause of clauses) {
    for (const noun of nounsOfPart(clause)) {
      if (clause.type === "insert" && noun === clause.whom) continue;
      const same = named.filter(({ kind }) => kind === noun.kind);
      const isEach = ({ article = "" }: Noun): boolean => /^(each|every)\b/.test(article);
      if (isEach(noun) && !same.some(isEach)) noun.scope ??= "all";
      if (noun.article === "another" && (same.length > 1 || clause.type === "chase"))
        noun.scope = "other";
    }
  }
  for (const one of conditions) {
    if (one.type === "state" && one.who.article === "every") one.who.scope = "all";
  }
}

/** "Six newts are near the top" places the six newts of another sentence, if there is one. */
function settleGroups(all: readonly Statement[]): void {
  const declared = all.flatMap(({ clauses }) => clauses).filter((one) => one.type === "declare");
  const plain = declared.filter(({ restates }) => !restates);
  for (const statement of all.filter(({ type }) => type === "alone")) {
    statement.clauses = statement.clauses.map((clause) => {
      if (clause.type !== "declare" && clause.type !== "place") return clause;
      const { who, places, grid } = clause;
      const same = (clause.type === "place" ? declared : plain).filter(
        (one) => one.who.kind === who.kind,
      );
      if (clause.type === "declare") {
        const isKnown =
          clause.restates &&
          who.traits.length === 0 &&
          same.some(({ count }) => count === clause.count);
        return isKnown ? { type: "place", who, places, grid } : clause;
      }
      const count = (grid?.rows ?? 0) * (grid?.columns ?? 0);
      return same.length === 0 && count > 0
        ? { ...clause, type: "declare", count, counted: true }
        : clause;
    });
  }
}

/** `kinds` are those that the plan introduces. */
export function settleContext(statements: Statements, kinds: ReadonlySet<string>): void {
  splitImpliedRules(statements);
  const all = allOf(statements);
  settleEating(all);
  settleGroups(all);
  for (const statement of all) {
    statement.clauses = statement.clauses.flatMap((one) => settleClause(one, statement, kinds));
    statement.conditions = statement.conditions.map((one) =>
      settleCondition(one, statement, kinds),
    );
    settleScopes(statement);
  }
}
