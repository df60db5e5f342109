/* Sentences that can be played, but probably do not do what their words say. */
import { plural } from "pluralize";
import { boundBy, isEvent, type Noun, type Plan, removedBy } from "../engine/rules";
import { TOP_SPEED } from "../engine/sprite";
import type { Source } from "./source";
import { type StandardForm, withArticle } from "./standard-form";
import {
  allOf,
  type Clause,
  introducedBy,
  isAction,
  nounsIn,
  nounsOfPart,
  type Statement,
  type Statements,
} from "./statements";
import type { Diagnostic } from "./tokenizer";
import { isPlural } from "./vocabulary";

export interface ReadPlan {
  readonly plan: Plan;
  readonly statements: Statements;
  readonly source: Source;
  readonly standard: StandardForm;
  /** The kinds of which there is never more than one. */
  readonly single: ReadonlySet<string>;
}

/** Gives messages, each with the offset that it is about if that is not the sentence's start. */
type Check = (statement: Statement, read: ReadPlan) => (string | Diagnostic)[];

const JUST_ONE = /^(an?|one|another|(a|one) single|(one|any) of the)$/;

function removedIn({ clauses }: Statement): Noun[] {
  return clauses.filter(isAction).flatMap((one) => removedBy(one) ?? []);
}

const ignoredArticles: Check = (statement, { plan, single }) => {
  const { conditions, clauses } = statement;
  const bound = conditions.flatMap(boundBy);
  const count = (kind: string): number =>
    plan.groups.reduce((sum, one) => sum + (one.who.kind === kind ? one.count : 0), 0);
  const made = clauses.map(introducedBy);
  return nounsIn(statement).flatMap((noun) => {
    const { kind, at, article = "", scope } = noun;
    if (made.includes(noun)) return [];
    if (/\bnew$/.test(article)) {
      return {
        at,
        message: `I cannot tell a new ${kind} from an old one, so "new" is ignored. To make one, say "a new ${kind} appears".`,
      };
    }
    const same = conditions.flatMap(nounsOfPart).filter((one) => one.kind === kind && one !== noun);
    const lacksPair = statement.type !== "otherwise" && same.length < (scope === "both" ? 2 : 1);
    const actsOnItsKind = clauses.some(
      (one) => "whom" in one && one.whom === noun && one.who?.kind === kind,
    );
    if (scope === "other" && lacksPair && !actsOnItsKind) {
      return {
        at,
        message: `The sentence names no first ${kind} for this one to differ from, so it is any ${kind}.`,
      };
    }
    if (scope === "both" && lacksPair && !bound.includes(noun) && count(kind) !== 2) {
      return {
        at,
        message: `"both" is read as "all" here, because no When names two ${plural(kind)}.`,
      };
    }
    if (single.has(kind) && scope !== "both") return [];
    if (bound.includes(noun) && (scope === "all" || scope === "both")) {
      return {
        at,
        message: `"${scope}" is read as "any" here: one ${kind} is enough. To say so, use "${withArticle(kind)}".`,
      };
    }
    const isBound = !bound.includes(noun) && bound.some((one) => one.kind === kind);
    if (article === "another" && scope === undefined && isBound) {
      return {
        at,
        message: `"another" is ignored here: this is the ${kind} that the When is about.`,
      };
    }
    return [];
  });
};

const ignoredWords: Check = ({ conditions, clauses }) => [
  ...(conditions.some(isEvent) && clauses.some(({ everyFrame }) => everyFrame)
    ? ['"every frame" is ignored here: this When holds for one frame only.']
    : []),
  ...clauses.flatMap((clause) => {
    const speed =
      clause.type === "set" && clause.attribute === "speed"
        ? clause.amount
        : "speed" in clause
          ? clause.speed
          : 0;
    return Math.abs(speed ?? 0) > TOP_SPEED
      ? `The top speed is ${TOP_SPEED} pixels per frame.`
      : [];
  }),
];

const missingCount: Check = ({ clauses }, { plan, source, statements }) =>
  clauses.flatMap((clause) => {
    if (clause.type !== "declare" || clause.counted || clause.who.article) return [];
    const { kind, at, traits } = clause.who;
    if (plan.cells.some((cell) => cell.kind === kind)) return [];
    if (!isPlural(source.wordAt(at))) {
      const isUsed = allOf(statements)
        .flatMap(nounsIn)
        .some((noun) => noun.kind === kind && noun.at !== at);
      return isUsed
        ? []
        : {
            at,
            message: `"${kind}" is taken as a character. If it is one, say "${withArticle(kind)}".`,
          };
    }
    const first = Math.min(at, ...traits.map((trait) => trait.at));
    return {
      at,
      message: `This makes only one ${kind}. Say how many. Write: ${source.replacing(first, "10", source.wordAt(first))}`,
    };
  });

/** "The rabbit eats carrots" has no When, and so eats them all in the first frame. */
const removalOfAll: Check = (statement, { standard }) => {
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

const removalOfUnnamed: Check = (statement, { single }) => {
  const bound = statement.conditions.flatMap(boundBy).map(({ kind }) => kind);
  if (statement.type !== "when") return [];
  return removedIn(statement)
    .filter(
      ({ kind, article = "" }) =>
        JUST_ONE.test(article) && !bound.includes(kind) && !single.has(kind),
    )
    .map(({ kind, at }) => ({
      at,
      message: `This removes all the ${plural(kind)}, because the When does not pick one of them.`,
    }));
};

/** In "When the owl is tired, one moth turns red", they all do. */
const actionOfUnnamed: Check = (statement, { single }) => {
  if (statement.type === "otherwise") return [];
  const named = statement.conditions.flatMap(nounsOfPart).map(({ kind }) => kind);
  const removed = statement.type === "when" ? removedIn(statement) : [];
  return statement.clauses.flatMap(({ type, who }) => {
    if (!who || type === "declare" || type === "control" || removed.includes(who)) return [];
    const { kind, at, article = "" } = who;
    // With no When, "A moth flies around" is a way to speak of every moth.
    const isGeneral = statement.type === "alone" && /^an?$/.test(article);
    if (!JUST_ONE.test(article) || isGeneral || named.includes(kind) || single.has(kind)) return [];
    return {
      at,
      message: `This is about all the ${plural(kind)}, because no When picks one of them. To say so, use "the ${plural(kind)}".`,
    };
  });
};

/** "When the owl touches the moths, you win" wins at the first moth. */
const winAtTheFirst: Check = ({ conditions, clauses }, { single, source }) => {
  if (!clauses.some((one) => one.type === "end" && one.status === "won")) return [];
  return conditions
    .flatMap((one) => (one.type === "gone" && one.count === 1 ? one.who : boundBy(one)))
    .filter(({ kind, scope, pronoun }) => !single.has(kind) && !scope && !pronoun)
    .filter(
      ({ article, at }) =>
        article === "every" || (article !== "implied" && isPlural(source.wordAt(at))),
    )
    .filter(
      (noun) =>
        !conditions.flatMap(nounsOfPart).some((one) => one !== noun && one.kind === noun.kind),
    )
    .map(({ kind, at }) => ({
      at,
      message: `One ${kind} is enough to win here. To wait for the last one, say "all ${plural(kind)} are gone".`,
    }));
};

/** In "When the rabbit touches a carrot, it disappears", the rabbit does. */
const vanishingPlayer: Check = (statement, { plan, statements, source }) => {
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
const insertOnTheSpot: Check = (statement, { statements, standard }) => {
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

const endlessGone: Check = (statement, { standard, single }) => {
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
const turningPlayer: Check = (statement, { plan, standard }) => {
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

const roamingAtAKey: Check = (statement, { standard }) => {
  const isArrow = statement.conditions.some((one) => one.type === "key" && one.key === "arrow");
  if (!isArrow || !statement.clauses.some(({ type }) => type === "roam")) return [];
  const clauses = statement.clauses.map((one): Clause =>
    one.type === "roam" ? { ...one, type: "move", direction: "same" } : one,
  );
  return [
    `To move around is to go a random way. To follow the arrows, write: ${standard.of([{ ...statement, clauses }])}`,
  ];
};

const CHECKS = [
  roamingAtAKey,
  ignoredArticles,
  ignoredWords,
  missingCount,
  removalOfAll,
  removalOfUnnamed,
  actionOfUnnamed,
  winAtTheFirst,
  vanishingPlayer,
  insertOnTheSpot,
  endlessGone,
  turningPlayer,
];
/** Their fixes rewrite a whole sentence from one statement, so they skip a sentence with "or". */
const REWRITING = [roamingAtAKey, removalOfAll, insertOnTheSpot, endlessGone, turningPlayer];

export function sentenceWarnings(read: ReadPlan): Diagnostic[] {
  return read.statements.flatMap((sentence, index) => {
    const at = read.plan.sentences[index].start;
    const before = read.statements[index - 1] ?? [];
    const found = (sentence ?? []).flatMap((statement, _, all) =>
      CHECKS.filter((check) => all.length === 1 || !REWRITING.includes(check)).flatMap((check) =>
        check(statement, read),
      ),
    );
    if (sentence?.[0].type === "otherwise" && before.length > 1 && !before[0].either) {
      found.push(
        `This Otherwise belongs only to the last case of the sentence before: ${read.standard.of(before.slice(-1))}`,
      );
    }
    return found.map((one) => (typeof one === "string" ? { at, message: one } : one));
  });
}
