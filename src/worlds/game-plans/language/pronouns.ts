/* Gives each pronoun the kind that it stands for. */
import { type Condition, type Noun, removedBy } from "../engine/rules";
import {
  allOf,
  type Clause,
  clausesOf,
  isAction,
  nounsIn,
  nounsOfPart,
  type Statement,
  type Statements,
} from "./statements";

const PLAYER_WORDS = ["player", "user"];

/** The one that a sentence gives to the player, or else the first that a key moves. */
export function playerNoun(
  statements: Statements,
  isUsable: (who: Noun) => boolean = () => true,
): Noun | undefined {
  const keyed = allOf(statements)
    .filter(({ conditions }) => conditions.some(({ type }) => type === "key"))
    .flatMap(({ clauses }) => clauses);
  const controlled = clausesOf(statements).flatMap((one) =>
    one.type === "control" ? one.who : [],
  );
  const moved = ["move", "patrol", "jump"].flatMap((verb) =>
    keyed.flatMap(({ type, who }) => (type === verb && who ? { ...who, traits: [] } : [])),
  );
  return [...controlled, ...moved].find(isUsable);
}

/** The kind that a statement takes out of the game, or waits to see go. */
function lostKind({ conditions, clauses }: Statement): string | undefined {
  const waited = conditions.flatMap((one) =>
    one.type === "removal" || one.type === "gone" ? one.who : [],
  );
  const removed = clauses.filter(isAction).flatMap((one) => removedBy(one) ?? []);
  return [...waited, ...removed].find(({ kind }) => kind !== "")?.kind;
}

/** The other noun of a clause or condition in which nobody acts on itself. */
function partnerOf(noun: Noun, { conditions, clauses }: Statement): Noun | undefined {
  const part = [...conditions, ...clauses].find(
    (one) => one.type !== "insert" && "whom" in one && (one.who === noun || one.whom === noun),
  );
  const other = part && "whom" in part ? (part.who === noun ? part.whom : part.who) : undefined;
  // Of "it eats it", the subject is settled first.
  return other?.kind ? other : undefined;
}

/** "They both explode", of two kinds, is one clause for each. */
function splitBoth(statement: Statement, conditions: readonly Condition[]): void {
  const pair = conditions.map(nounsOfPart).find((nouns) => nouns.length === 2);
  if (pair === undefined || pair[0].kind === pair[1].kind) return;
  statement.clauses = statement.clauses.flatMap((clause): Clause[] => {
    const { who } = clause;
    if (who?.pronoun !== "they" || who.scope !== "both") return [clause];
    return pair.map(
      ({ kind }) => ({ ...clause, who: { ...who, kind, scope: undefined } }) as Clause,
    );
  });
}

class Resolver {
  private lastNamed?: string;
  /** The sentence before, which is null if it could not be read. */
  private previous?: Statement[] | null;
  /** What "it" means in the sentence so far. */
  private first?: string;

  constructor(private player: string | undefined) {}

  resolve(sentence: Statement[] | null): Noun[] {
    const before = this.lastNamed;
    // After an "or" between whole conditions, a pronoun means the same whichever of them holds.
    const conditions = (sentence ?? []).flatMap((statement) => statement.conditions);
    const merged = sentence?.[0].either ? { ...sentence[0], conditions } : undefined;
    const unclear = (merged ? [merged] : (sentence ?? [])).flatMap((statement) => {
      this.lastNamed = before;
      this.first = this.firstBefore(statement);
      return this.resolveStatement(statement);
    });
    if (merged)
      sentence?.forEach((statement) => (statement.clauses = structuredClone(merged.clauses)));
    const isExcused = this.previous === null;
    this.previous = sentence;
    return isExcused ? [] : unclear.slice(0, 1);
  }

  private firstBefore(statement: Statement): string | undefined {
    const earlier = this.previous ?? [];
    if (statement.type === "otherwise") {
      const when = earlier.at(-1);
      return when && nounsIn({ ...when, clauses: [] })[0]?.kind;
    }
    const kinds = new Set(
      earlier
        .flatMap(nounsIn)
        .filter(({ article }) => article !== "implied")
        .map(({ kind }) => kind),
    );
    const startsWithPronoun = nounsIn(statement)[0]?.pronoun !== undefined;
    return statement.type === "alone" && startsWithPronoun && kinds.size === 1
      ? [...kinds][0]
      : undefined;
  }

  private resolveStatement(statement: Statement): Noun[] {
    const conditions =
      statement.type === "otherwise"
        ? (this.previous?.at(-1)?.conditions ?? [])
        : statement.conditions;
    const nouns = nounsIn(statement).filter(({ article }) => article !== "implied");
    const named = [...conditions.flatMap(nounsOfPart), ...nouns];
    for (const noun of nouns) {
      if (noun.pronoun) {
        noun.kind = this.kindOf(noun, statement, named) ?? "";
        if (noun.pronoun === "he" && noun.kind !== this.player) this.first ??= noun.kind;
      } else {
        this.lastNamed = noun.kind;
        this.first ??= noun.kind;
      }
      for (const clause of statement.clauses.filter(({ who }) => who === noun)) {
        if (clause.type === "control") this.player ??= noun.kind;
        if (clause.type === "declare" && clause.count === 1) this.first = noun.kind;
      }
    }
    splitBoth(statement, conditions);
    return nouns.filter(({ kind }) => kind === "");
  }

  private kindOf(noun: Noun, statement: Statement, named: readonly Noun[]): string | undefined {
    if (noun.pronoun === "you") return this.player;
    const kind = this.likeliest(noun, statement, named);
    const partner = partnerOf(noun, statement);
    if (partner === undefined || partner.kind !== kind) return kind;
    const isPair =
      new Set(named.filter((one) => !one.pronoun && one !== partner && one.kind === kind)).size > 1;
    const isSubject = [...statement.conditions, ...statement.clauses].some(
      ({ who }) => who === noun,
    );
    // In "it chases a fox", a fox may well chase another.
    if (isPair || (isSubject && partner.article !== "the")) return kind;
    const others = new Set(
      named.map((one) => one.kind).filter((one) => one !== kind && one !== ""),
    );
    if (others.size === 1) return [...others][0];
    return isSubject || noun.pronoun !== "it" ? kind : undefined;
  }

  private likeliest(noun: Noun, statement: Statement, named: readonly Noun[]): string | undefined {
    // In "They grow back when carrots are eaten", the noun comes after the pronoun.
    const isInverted = statement.clauses.some(({ who }) => who === noun);
    const later = isInverted ? named.find(({ kind }) => kind !== "")?.kind : undefined;
    const returns = statement.clauses.some(({ type, who }) => type === "respawn" && who === noun);
    const isNew = noun.pronoun === "one" && noun.scope === undefined;
    const lost = returns || isNew ? lostKind(statement) : undefined;
    if (lost !== undefined) return lost;
    if (noun.pronoun === "they") return this.lastNamed ?? later;
    if (noun.pronoun === "one") {
      const own = named.filter(({ pronoun }) => !pronoun);
      return (own.findLast(({ at }) => at < noun.at) ?? own.at(0))?.kind ?? this.lastNamed;
    }
    if (noun.pronoun === "he" && named.some(({ kind }) => kind === this.player)) return this.player;
    return this.first ?? (statement.type === "when" ? later : undefined);
  }
}

/** Gives the pronouns that could stand for nobody, or for more than one kind. */
export function resolvePronouns(statements: Statements): Noun[] {
  const declared = clausesOf(statements).flatMap((one) =>
    one.type === "declare" ? one.who.kind : [],
  );
  const meansPlayer = ({ kind }: Noun): boolean =>
    PLAYER_WORDS.includes(kind) && !declared.includes(kind);
  const player = playerNoun(statements, (who) => !who.pronoun && !meansPlayer(who))?.kind;
  for (const noun of allOf(statements).flatMap(nounsIn)) {
    if (player !== undefined && meansPlayer(noun)) noun.kind = player;
  }
  const resolver = new Resolver(player);
  return statements.flatMap((sentence) => resolver.resolve(sentence));
}
