/* Words that are ignored, or that stand for more or fewer things than they seem to. */
import { plural } from "pluralize";
import { boundBy, isEvent } from "../engine/rules";
import { TOP_SPEED } from "../engine/sprite";
import { removedIn, type SentenceCheck } from "./sentence-check";
import { withArticle } from "./standard-form";
import { allOf, introducedBy, nounsIn, nounsOfPart } from "./statements";
import { isPlural } from "./vocabulary";

const JUST_ONE = /^(an?|one|another|(a|one) single|(one|any) of the)$/;

export const ignoredArticles: SentenceCheck = (statement, { plan, single }) => {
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

export const ignoredWords: SentenceCheck = ({ conditions, clauses }) => [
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

export const missingCount: SentenceCheck = ({ clauses }, { plan, source, statements }) =>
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

export const removalOfUnnamed: SentenceCheck = (statement, { single }) => {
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
export const actionOfUnnamed: SentenceCheck = (statement, { single }) => {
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
export const winAtTheFirst: SentenceCheck = ({ conditions, clauses }, { single, source }) => {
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
