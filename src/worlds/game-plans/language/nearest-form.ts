/* Rewrites an unreadable sentence as the nearest one that works, a clause at a time, in its own nouns. */
import { plural } from "pluralize";
import { COLORS } from "../engine/rules";
import { type Blanks, formFor, impliesRule, KEYS, type Role } from "./form-templates";
import { keywords, read } from "./grammar";
import { isDeterminer } from "./names";
import { sentenceOf } from "./source";
import { nearMisses } from "./spelling";
import { withArticle } from "./standard-form";
import { nounsIn, type Statement } from "./statements";
import { BUILT_IN_STATES, isName, isVerb, numberNamed } from "./vocabulary";

/** What is known of the plan around an unreadable sentence. */
export interface Surroundings {
  readonly nouns: ReadonlySet<string>;
  /** Those that the plan introduces or the assignment names. */
  readonly kinds: readonly string[];
  /** Those that a sentence already declares. */
  readonly declared: readonly string[];
  readonly player?: string;
  readonly kindOf: (word: string) => string;
}

const WHEN = /^(when|whenever|if|once|while|after)$/;
/** Leaving one of these out would change what the sentence is about. */
const TELLING =
  /^(not|no|never|all|new|another|arrows?|keys?|keyboard|wasd|mouse|score|points?|life|lives|win|lose|left|right|up|down)$/;
const WAY = /^(left|right|up|down)$/;
const LONGEST_CUT = 6;

function numberOf(word: string): number | undefined {
  return /^\d+$/.test(word) ? Number(word) : word === "one" ? undefined : numberNamed(word);
}

class Rewriter {
  /** The kinds that the sentence names, in order. */
  private readonly named: string[];

  constructor(
    private readonly words: readonly string[],
    private readonly around: Surroundings,
  ) {
    this.named = this.kindsIn(words);
    if (this.named.length > 0) return;
    const guessed = words.filter(
      (word, index) =>
        isDeterminer(words[index - 1] ?? "") && isName(word) && !keywords().has(word),
    );
    this.named = guessed.map((word) => around.kindOf(word));
  }

  sentence(): string[] {
    const { words } = this;
    const timeAt = words.findIndex(
      (word, index) => /^(every|each|any)$/.test(word) && words[index + 1] === "time",
    );
    const plain = timeAt < 0 ? words : words.toSpliced(timeAt, 2, "when");
    if (plain[0] === "otherwise") return ["otherwise", ",", ...this.actions(plain.slice(1))];
    const whenAt = plain.findIndex((word) => WHEN.test(word));
    const isRestated =
      plain[0] === "there" &&
      plain.includes("always") &&
      this.named.some((kind) => this.around.declared.includes(kind));
    if (whenAt < 0 && isRestated) return this.filledIn(["again", ...this.named], "alone");
    if (whenAt < 0 || whenAt === plain.length - 1) return this.repaired(plain, "alone");
    const rest = plain.slice(whenAt + 1);
    const split = whenAt > 0 ? rest.length : this.endOfCondition(rest);
    const condition = this.repaired(rest.slice(0, split), "condition");
    return [
      "when",
      ...condition,
      ",",
      ...this.actions(whenAt > 0 ? plain.slice(0, whenAt) : rest.slice(split)),
    ];
  }

  statementsOf(words: readonly string[]): Statement[] | undefined {
    const result = read(
      words.map((text, at) => ({ text, at })),
      this.around.nouns,
    );
    return Array.isArray(result) ? result : undefined;
  }

  private kindsIn(words: readonly string[]): string[] {
    const { kinds } = this.around;
    return words.flatMap((word) => {
      const kind = this.around.kindOf(word);
      if (kinds.includes(kind)) return kind;
      return word.length > 4 && !keywords().has(word) ? nearMisses(kind, kinds).slice(0, 1) : [];
    });
  }

  /** Whether a clause reads, with no word taken for a character or an attribute that is neither. */
  private works(clause: readonly string[], role: Role, isEdited = true): boolean {
    const [before, after] = {
      condition: ["when", ", you win"],
      action: ["when space is pressed , it stops and", ""],
      alone: ["", ""],
    }[role];
    const statements =
      clause.length > 0
        ? this.statementsOf(`${before} ${clause.join(" ")} ${after}`.trim().split(" "))
        : undefined;
    return (
      (statements ?? []).length > 0 &&
      (statements ?? []).every((statement) => {
        const nouns = nounsIn(statement).filter(
          ({ pronoun, article }) => !pronoun && article !== "implied",
        );
        const introduces = statement.clauses.some(({ type }) => type === "declare");
        const isKnown = (word: string): boolean =>
          [...this.named, ...this.around.kinds, "player"].includes(this.around.kindOf(word));
        const states = [...statement.conditions, ...statement.clauses].flatMap((one) =>
          one.type === "state" || one.type === "become" ? one.attribute : [],
        );
        const isSaidAsState = (state: string): boolean =>
          new RegExp(`\\b(is|are|becomes?|very|really|not) ${state}( for| ,| and|$)`).test(
            this.words.join(" "),
          );
        const makesUpState =
          isEdited &&
          states.some((state) => !BUILT_IN_STATES.includes(state) && !isSaidAsState(state));
        const hidesKind = nouns.some(({ traits }) =>
          traits.some(({ attribute }) => isKnown(attribute)),
        );
        return (
          !makesUpState &&
          !hidesKind &&
          nouns.every(({ kind }) => isKnown(kind) || (introduces && !keywords().has(kind)))
        );
      })
    );
  }

  private endOfCondition(words: readonly string[]): number {
    const mark = words.findIndex((word) => word === "," || word === "then");
    if (mark > 0) return mark;
    const gaps = [...words.keys()].slice(2);
    const starts = (gap: number): boolean =>
      isDeterminer(words[gap]) || /^(it|they|you|he|she)$/.test(words[gap]);
    return (
      gaps.findLast((gap) => this.works(words.slice(0, gap), "condition", false)) ??
      gaps.find((gap) => gap > 2 && starts(gap) && this.kindsIn([words[gap - 1]]).length > 0) ??
      gaps.find((gap) => starts(gap) && this.works(words.slice(gap), "action", false)) ??
      gaps.findLast(starts) ??
      words.length
    );
  }

  private actions(words: readonly string[]): string[] {
    const pieces = words
      .join(" ")
      .split(/(?:^| )(?:,|and|then|but|so)(?= |$)/)
      .map((piece) => piece.trim())
      .filter(Boolean);
    const repaired = (pieces.length > 0 ? pieces : ["disappears"]).map((piece) =>
      this.repaired(piece.split(" "), "action").join(" "),
    );
    // Only a later action can leave out its subject.
    if (!this.statementsOf(repaired[0].split(" "))) repaired[0] = `it ${repaired[0]}`;
    return [...new Set(repaired)].join(" and ").split(" ");
  }

  private repaired(clause: readonly string[], role: Role): string[] {
    if (this.works(clause, role, false)) return [...clause];
    return (
      this.respelled(clause, role) ?? this.shortened(clause, role) ?? this.filledIn(clause, role)
    );
  }

  private respelled(clause: readonly string[], role: Role): string[] | undefined {
    for (const [index, word] of clause.entries()) {
      if (
        keywords().has(word) ||
        !isName(word) ||
        this.around.kinds.includes(this.around.kindOf(word))
      )
        continue;
      const isCounted = numberOf(clause[index - 1] ?? "") !== undefined && clause[0] === "there";
      const others = nearMisses(word, [
        ...this.around.kinds,
        ...(isCounted ? [] : keywords()),
      ]).filter((other) => other[0] === word[0]);
      const meant = others.slice(0, 4).find((other) => this.works(clause.with(index, other), role));
      if (meant) return clause.with(index, meant);
    }
    return undefined;
  }

  /** Without the shortest run of words that keeps it from being read. */
  private shortened(clause: readonly string[], role: Role): string[] | undefined {
    const isSpare = (word: string, index: number): boolean =>
      !TELLING.test(word) &&
      this.kindsIn([word]).length === 0 &&
      (numberOf(word) === undefined || /^(seconds?|times?)$/.test(clause[index + 1] ?? ""));
    const spare = clause.map(isSpare);
    // A cut that keeps every verb is tried first.
    for (const keepsVerbs of [true, false]) {
      for (let length = 1; length <= Math.min(LONGEST_CUT, clause.length - 1); length++) {
        for (let start = clause.length - length; start >= 0; start--) {
          const cut = clause.slice(start, start + length);
          if (
            spare.slice(start, start + length).includes(false) ||
            cut.some((word) => isVerb(word)) === keepsVerbs
          )
            continue;
          const rest = clause.toSpliced(start, length);
          const isRule =
            role === "alone" && impliesRule(clause.join(" ")) && !/^there\b/.test(clause[0]);
          if (!isRule && this.works(rest, role)) return rest;
        }
      }
    }
    return undefined;
  }

  private declaration(clause: readonly string[]): string | undefined {
    const groups = clause.flatMap((word, index) => {
      const count = numberOf(word) ?? (/^(an?|one)$/.test(word) ? 1 : undefined);
      const next = clause.slice(index + 1, index + 4);
      const noun =
        this.kindsIn(next.slice(0, next.findIndex((one) => !isName(one)) >>> 0))[0] ??
        (count !== 1 && isName(next[0] ?? "") && !keywords().has(next[0])
          ? this.around.kindOf(next[0])
          : undefined);
      return count !== undefined && noun ? { count, noun } : [];
    });
    const introduces =
      /^(there|i|we|make|put|add|create|start|(an?|one) \S+ (is|lives)) /.test(clause.join(" ")) ||
      groups.some(({ count }) => count > 1);
    if (groups.length === 0 || !introduces || /\b(win|\d lives|speed)/.test(clause.join(" ")))
      return undefined;
    const list = groups.map(({ count, noun }) => `${count} ${count === 1 ? noun : plural(noun)}`);
    return `there ${groups[0].count === 1 ? "is" : "are"} ${list.join(" and ")}`;
  }

  private filledIn(clause: readonly string[], role: Role): string[] {
    const { kinds, player = this.named[0] ?? kinds[0] ?? "owl" } = this.around;
    const own = [
      ...new Set(
        this.kindsIn(clause).length > 0
          ? this.kindsIn(clause)
          : this.named.filter((kind) => clause.some((word) => this.around.kindOf(word) === kind)),
      ),
    ];
    const hasPronoun = clause.some((word) => /^(it|them|one|you|he|she|i)$/.test(word));
    const all = [
      ...new Set([
        ...(role === "action" && own.length === 1 && /^(it|he|she)$/.test(clause[0])
          ? this.named
          : []),
        ...own,
        ...this.named,
        player,
        ...kinds,
        "moth",
      ]),
    ];
    const [a, b = a] = /^(you|i)$/.test(clause[0]) ? new Set([player, ...all]) : all;
    const blanks: Blanks = {
      a,
      b,
      last: own.at(-1) ?? this.named.findLast((kind) => kind !== player) ?? b,
      player,
      hasTwo: own.length > 1 || (own.length === 1 && hasPronoun),
      loses: clause.some((word) => /^los/.test(word)),
      isRival:
        this.around.player !== undefined && own.length === 1 && own[0] !== player && !hasPronoun,
      arrow: KEYS.test(this.words.join(" "))
        ? (this.words.find((word) => WAY.test(word)) ?? "")
        : undefined,
      number: clause.map(numberOf).find((one) => one !== undefined),
      way: clause.find((word) => WAY.test(word)),
      color: clause.find((word) => COLORS.includes(word)),
    };
    const declaration = role === "alone" && this.declaration(clause);
    if (declaration) return declaration.split(" ");
    const text = clause.filter((word) => this.kindsIn([word]).length === 0).join(" ") || "-";
    return formFor(text, role, blanks).split(" ");
  }
}

export function nearestForm(words: readonly string[], around: Surroundings): string {
  const rewriter = new Rewriter(
    words.filter((word) => /[\p{L}\d,=<>]/u.test(word)),
    around,
  );
  const rewritten = rewriter.sentence();
  const [a = "owl", b = "moth"] = around.kinds;
  const works = rewriter.statementsOf(rewritten) !== undefined;
  return works
    ? sentenceOf(rewritten)
    : `When the ${a} touches ${withArticle(b)}, the ${b} disappears.`;
}
