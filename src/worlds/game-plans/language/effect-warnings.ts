/* Sentences that are read as they are written, but have an effect that nobody is likely to want. */
import { boundBy, isEvent } from "../engine/rules";
import { removedIn, type SentenceCheck } from "./sentence-check";
import { allOf, type Clause, introducedBy, nounsOfPart, type Statement } from "./statements";

/** "The rabbit eats carrots" has no When, and so eats them all in the first frame. */
export const removalOfAll: SentenceCheck = (statement, { standard }) => {
  const [clause, another] = statement.clauses;
  if (statement.type !== "alone" || clause.type !== "destroy" || another) return [];
  const [who, whom] = [clause.who, clause.whom].map((noun) => ({ ...noun, scope: undefined }));
  const fixed: Statement = {
    type: "when",
    conditions: [{ type: "contact", who, whom }],
    clauses: [{ ...clause, who, whom }],
  };
  return [
    `With no When, every ${whom.kind} goes at once, from anywhere. Write: ${standard.of([fixed])}`,
  ];
};

/** In "When the rabbit touches a carrot, it disappears", the rabbit does. */
export const vanishingPlayer: SentenceCheck = (statement, { plan, statements, source }) => {
  const player = plan.player?.who.kind;
  const noun = removedIn(statement).find(
    ({ kind, pronoun }) => kind === player && pronoun === "it",
  );
  const other = statement.conditions.flatMap(nounsOfPart).find(({ kind }) => kind !== player);
  const isNoticed = allOf(statements).some(({ conditions }) =>
    conditions.some(
      ({ type, who }) => (type === "removal" || type === "gone") && who.kind === player,
    ),
  );
  if (!noun || !other || isNoticed || statement.clauses.some(({ type }) => type === "end"))
    return [];
  // In "the fox eats it", the fox cannot be meant.
  if (
    statement.clauses.some(
      (one) => one.type === "destroy" && one.whom === noun && one.who.kind === other.kind,
    )
  )
    return [];
  const fixed = source.replacing(noun.at, "the", other.kind);
  return [
    {
      at: noun.at,
      message: `"it" is the ${player} here, so the ${player} goes. If you mean the ${other.kind}, write: ${fixed}`,
    },
  ];
};

/** A new carrot on the spot of the last one is eaten at once, and so on without end. */
export const insertOnTheSpot: SentenceCheck = (statement, { statements, standard }) => {
  const bound = statement.conditions.flatMap(boundBy).map(({ kind }) => kind);
  const meals = allOf(statements).flatMap((other) =>
    other.conditions.flatMap((one) =>
      one.type === "contact" ? { pair: [one.who.kind, one.whom.kind], gone: removedIn(other) } : [],
    ),
  );
  const clause = statement.clauses.find((one): one is Clause & { type: "insert" } => {
    if (
      one.type !== "insert" ||
      !one.who ||
      !("offset" in one.where) ||
      one.where.offset.some(Boolean)
    )
      return false;
    const { who, whom } = one;
    const isEaten = meals.some(
      ({ pair, gone }) =>
        pair.includes(who.kind) &&
        gone.some(
          ({ kind, traits }) => kind === whom.kind && pair.includes(kind) && traits.length === 0,
        ),
    );
    return (
      isEaten &&
      bound.includes(whom.kind) &&
      statement.conditions.some(isEvent) &&
      whom.traits.length === 0
    );
  });
  if (clause === undefined) return [];
  const clauses = statement.clauses.map((one) =>
    one === clause ? { ...clause, where: { places: [] } } : one,
  );
  return [
    `The new ${clause.whom.kind} appears on the same spot, and so goes again at once. Write: ${standard.of([{ ...statement, clauses }])}`,
  ];
};

export const endlessGone: SentenceCheck = (statement, { standard, single }) => {
  const [condition, another] = statement.conditions;
  const counts = statement.clauses.some(({ type }) => type === "insert" || type === "add");
  if (condition?.type !== "gone" || condition.once || another || !counts) return [];
  const { who, count } = condition;
  const refills = statement.clauses.some((one) => introducedBy(one)?.kind === who.kind);
  if (count === "all" && refills && (who.scope === "all" || single.has(who.kind))) return [];
  const isEach = count === 1 || (who.article === "the" && !who.scope);
  const fixed = {
    ...statement,
    conditions: [isEach ? { type: "removal" as const, who } : { ...condition, once: true }],
  };
  const what =
    count === 1
      ? `From the first ${who.kind} that goes, this holds for ever.`
      : `This holds for as long as no ${who.kind} is left.`;
  return [`${what} To act once, write: ${standard.of([fixed])}`];
};

/** Keys give the player no heading to turn. */
export const turningPlayer: SentenceCheck = (statement, { plan, standard }) => {
  const player = plan.player?.who.kind;
  const turns = (one: Clause): boolean => one.type === "reverse" && one.who.kind === player;
  const movesItself = [
    ...plan.starts,
    ...plan.rules
      .filter(({ conditions }) => conditions.length === 0)
      .flatMap(({ actions }) => actions),
  ].some(({ type, who }) => ["move", "roam", "patrol"].includes(type) && who?.kind === player);
  if (
    movesItself ||
    !statement.clauses.some(turns) ||
    !statement.conditions.some(({ type }) => type === "contact")
  )
    return [];
  const clauses = statement.clauses.map((one) =>
    turns(one) ? ({ ...one, type: "stop" } as Clause) : one,
  );
  return [
    `Turning around does not hold the player back. To keep the ${player} out, write: ${standard.of([{ ...statement, clauses }])}`,
  ];
};

export const roamingAtAKey: SentenceCheck = (statement, { standard }) => {
  const isArrow = statement.conditions.some((one) => one.type === "key" && one.key === "arrow");
  if (!isArrow || !statement.clauses.some(({ type }) => type === "roam")) return [];
  const clauses = statement.clauses.map((one): Clause =>
    one.type === "roam" ? { ...one, type: "move", direction: "same" } : one,
  );
  return [
    `To move around is to go a random way. To follow the arrows, write: ${standard.of([{ ...statement, clauses }])}`,
  ];
};
