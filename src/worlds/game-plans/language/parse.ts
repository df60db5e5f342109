import { distinctBy } from "../../../order";
import { counted } from "../../../wording";
import { actionsOf, type Cell, madeBy, type Plan, SCENERY, type Sentence } from "../engine/rules";
import { settleAttributes } from "./attributes";
import { settleContext } from "./context";
import { MOST_WORDS, pronounError, sentenceErrors, sizeErrors, unclearShots } from "./errors";
import { read } from "./grammar";
import { inflector, plainNouns } from "./names";
import { PlanBuilder } from "./plan-builder";
import { settlePlurals } from "./plurals";
import { playerNoun, resolvePronouns } from "./pronouns";
import { Source } from "./source";
import { nounProblems } from "./spelling";
import { StandardForm } from "./standard-form";
import { allOf, clausesOf, introducedBy, nounsIn, type Statements } from "./statements";
import { type Diagnostic, tokenize, type TokenizedSentence } from "./tokenizer";
import { warningsAbout } from "./warnings";

const MOST_SENTENCES = 1000;
const MOST_PROBLEMS = 50;

export interface Problem {
  readonly level: "error" | "warning";
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Reading {
  /** The text that the plan's offsets are into. */
  readonly text: string;
  /** All that could be read. It must not be played if there is an error. */
  readonly plan: Plan;
  /** Each sentence in standard form, or "" if it was not understood. */
  readonly meanings: readonly string[];
  readonly problems: readonly Problem[];
  readonly playable: boolean;
  /** How many of the sentences have a form of the language. */
  readonly understood: number;
}

/** What an assignment looks for in a plan. */
export interface Expected {
  /** The singular nouns that its scenarios name. */
  readonly kinds: readonly string[];
  readonly attributes: readonly string[];
  readonly needsWin: boolean;
}

export const ANY_GAME: Expected = { kinds: [], attributes: [], needsWin: true };

function sentencesOf(text: string, tokenized: readonly TokenizedSentence[]): Sentence[] {
  let [line, reached] = [1, 0];
  return tokenized.map(({ start, end }) => {
    line += text.slice(reached, start).split("\n").length - 1;
    reached = start;
    return { start, end, line, text: text.slice(start, end).replace(/\s+/g, " ") };
  });
}

function kindsOf(statements: Statements, cells: readonly Cell[]): string[] {
  const introduced = clausesOf(statements).flatMap((clause) => introducedBy(clause) ?? []);
  const all = [...introduced, ...cells].map(({ kind }) => kind);
  return [...new Set(all)].filter((kind) => kind !== SCENERY && kind !== "");
}

function singleKinds(plan: Plan): Set<string> {
  const made = actionsOf(plan).map((action) => madeBy(action)?.kind);
  const isSingle = (kind: string): boolean => {
    const declared = plan.groups.reduce(
      (sum, { who, count }) => sum + (who.kind === kind ? count : 0),
      0,
    );
    return Math.max(declared, plan.cells.filter((cell) => cell.kind === kind).length) === 1;
  };
  return new Set(plan.kinds.filter((kind) => !made.includes(kind) && isSingle(kind)));
}

function located(
  text: string,
  level: Problem["level"],
  diagnostics: readonly Diagnostic[],
): Problem[] {
  return distinctBy(diagnostics, ({ at, message }) => `${at} ${message}`)
    .slice(0, MOST_PROBLEMS)
    .map(({ at, message }) => {
      const lines = text.slice(0, at).split("\n");
      return { level, line: lines.length, column: lines[lines.length - 1].length + 1, message };
    });
}

function planOf(
  statements: Statements,
  sentences: Sentence[],
  cells: Cell[],
  errors: Diagnostic[],
): Plan {
  const builder = new PlanBuilder(cells);
  statements.forEach((sentence, index) =>
    builder.add(sentence, index, (message) => errors.push({ at: sentences[index].start, message })),
  );
  builder.finish();
  const { groups, starts, rules, screens } = builder;
  const who = playerNoun(statements);
  const player = builder.player ?? (who && { who, mouse: [] });
  return {
    sentences,
    kinds: kindsOf(statements, cells),
    groups,
    cells,
    player,
    screens,
    starts,
    rules,
  };
}

export function parsePlan(saved: string, expected: Expected = ANY_GAME): Reading {
  const text = saved.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const errors: Diagnostic[] = [];
  const { tokenizedSentences: tokenized, cells } = tokenize(text, errors);
  if (tokenized.length > MOST_SENTENCES) {
    const [{ start }] = tokenized.splice(MOST_SENTENCES);
    errors.push({
      at: start,
      message: `A plan can have ${counted(MOST_SENTENCES, "sentence")} at most.`,
    });
  }
  const nouns = plainNouns(
    tokenized.map(({ words }) => words),
    expected.kinds,
  );
  const results = tokenized.map(({ words }) =>
    words.length > MOST_WORDS ? { index: 0, expected: [] } : read(words, nouns),
  );
  const statements = results.map((result) => (Array.isArray(result) ? result : null));

  settlePlurals(statements);
  const typed = allOf(statements).flatMap(nounsIn);
  const kindOf = inflector(typed.map(({ kind }) => kind).filter(Boolean), expected.kinds);
  for (const noun of typed) noun.kind = kindOf(noun.kind);
  const unclear = resolvePronouns(statements);
  settleAttributes(statements, expected.attributes);
  settleContext(statements, new Set(kindsOf(statements, cells)));
  const plan = planOf(statements, sentencesOf(text, tokenized), cells, errors);

  const source = new Source(tokenized, kindOf);
  const kinds = [...new Set([...plan.kinds, ...expected.kinds])];
  const declared = plan.groups.map(({ who }) => who.kind);
  const around = { nouns, kinds, declared, player: plan.player?.who.kind || undefined, kindOf };
  const excused = tokenized.flatMap(({ words }, index) =>
    statements[index] ? [] : words.slice(0, MOST_WORDS).map((word) => kindOf(word.text)),
  );
  const spelling = nounProblems(statements, source, {
    kinds: plan.kinds,
    known: expected.kinds,
    excused,
  });
  errors.unshift(
    ...sentenceErrors(
      tokenized,
      results.map((one) => (Array.isArray(one) ? undefined : one)),
      around,
    ),
  );
  errors.push(
    ...unclear.map((noun) => pronounError(noun, source, around)),
    ...unclearShots(statements, source),
    ...spelling.errors,
    ...sizeErrors(plan),
  );

  const single = singleKinds(plan);
  const standard = new StandardForm(single);
  const isWhole = (sentence: Statements[number]): boolean =>
    sentence !== null && sentence.flatMap(nounsIn).every(({ kind }) => kind !== "");
  // With a sentence missing, warnings would be about what that sentence says.
  const warnings =
    statements.length > 0 && statements.every(isWhole)
      ? [
          ...spelling.warnings,
          ...warningsAbout(
            { plan, statements, source, standard, single },
            expected.attributes,
            expected.needsWin,
          ),
        ]
      : [];
  const problems = [...located(text, "error", errors), ...located(text, "warning", warnings)];
  return {
    text,
    plan,
    meanings: statements.map((one, index) =>
      one && isWhole(one) ? standard.of(one, statements[index - 1]?.at(-1)) : "",
    ),
    problems: problems.sort((a, b) => a.line - b.line || a.column - b.column),
    playable: errors.length === 0,
    understood: statements.filter(Boolean).length,
  };
}
