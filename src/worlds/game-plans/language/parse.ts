import { counted } from "../../../wording";
import { MOST_SPRITES } from "../engine/field";
import { BULLET, consequencesOf, type Plan, SCENERY } from "../engine/rules";
import { PlanBuilder, inflector, nounsIn } from "./plan-builder";
import { type Form, read } from "./grammar";
import { type Diagnostic, tokenize, type TokenizedSentence } from "./tokenizer";
import { didYouMean, explainFailure } from "./suggestions";
import { warningsAbout } from "./warnings";

const MOST_WORDS = 80;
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
  readonly problems: readonly Problem[];
  readonly playable: boolean;
  /** How many of the sentences have a form of the language. */
  readonly understood: number;
}

function formOf(
  { words, start, hasStop, lineEnd }: TokenizedSentence,
  diagnostics: Diagnostic[],
): Form | null {
  if (words.length > MOST_WORDS) {
    diagnostics.push({
      at: start,
      message: `This sentence has more than ${MOST_WORDS} words. Is a full stop missing?`,
    });
    return null;
  }
  const result = read(words);
  if (!("form" in result)) {
    diagnostics.push(
      diagnostics.length < MOST_PROBLEMS
        ? explainFailure(words, result, lineEnd)
        : { at: start, message: "I cannot read this sentence." },
    );
    return null;
  }
  if (!hasStop)
    diagnostics.push({
      at: words[words.length - 1].at,
      message: "I expected a full stop after this word.",
    });
  return result;
}

function keyMoved(rules: Plan["rules"]): Plan["player"] {
  const kind = rules
    .filter(({ conditions }) => conditions.some(({ type }) => type === "key"))
    .flatMap(({ actions }) => actions)
    .find(({ type }) => type === "move")?.who?.kind;
  return kind === undefined ? undefined : { kind, mouse: false };
}

function kindsOf(plan: Omit<Plan, "kinds">): string[] {
  const made = consequencesOf(plan)
    .flatMap(({ actions }) => actions)
    .flatMap((one) => (one.type === "insert" ? one.whom.kind : one.type === "shoot" ? BULLET : []));
  const all = [
    ...plan.groups.map(({ who }) => who.kind),
    ...plan.cells.map(({ kind }) => kind),
    ...made,
  ];
  return [...new Set(all)].filter((kind) => kind !== SCENERY);
}

/** A kind that an unreadable sentence may have declared is not blamed a second time. */
function undeclaredKinds(
  forms: readonly (Form | null)[],
  kinds: readonly string[],
  maybeDeclared: string[],
): Diagnostic[] {
  const seen = new Set(["", ...kinds, ...maybeDeclared]);
  return forms
    .flatMap((form) => (form ? nounsIn(form) : []))
    .filter(({ kind }) => !seen.has(kind) && seen.add(kind))
    .map(({ kind, at }) => {
      const advice =
        kind === BULLET ? " Make a character shoot." : ` Introduce it: There is one ${kind}.`;
      return {
        at,
        message: `There is no ${kind} in this game.${didYouMean(kind, kinds) || advice}`,
      };
    });
}

function sizeErrors(plan: Plan): Diagnostic[] {
  if (plan.sentences.length === 0) {
    return [
      {
        at: 0,
        message: "The plan has no sentences yet. Begin with one such as: There are 3 owls.",
      },
    ];
  }
  const count = Math.max(
    plan.cells.length,
    plan.groups.reduce((sum, group) => sum + group.count, 0),
  );
  if (count <= MOST_SPRITES) return [];
  const at = plan.groups.toSorted((a, b) => b.count - a.count)[0]?.who.at ?? 0;
  return [
    {
      at,
      message: `The game starts with ${counted(count, "character")}. The limit is ${counted(MOST_SPRITES)}.`,
    },
  ];
}

/** `known` holds singular nouns that the plan is expected to use. */
export function parsePlan(source: string, known: readonly string[] = []): Reading {
  const text = source.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const errors: Diagnostic[] = [];
  const mapErrors: Diagnostic[] = [];
  const { tokenizedSentences, cells } = tokenize(text, mapErrors);
  if (tokenizedSentences.length > MOST_SENTENCES) {
    const [{ start }] = tokenizedSentences.splice(MOST_SENTENCES);
    errors.push({
      at: start,
      message: `A plan can have ${counted(MOST_SENTENCES, "sentence")} at most.`,
    });
  }
  const forms = tokenizedSentences.map((tokenized) => formOf(tokenized, errors));
  const kindOf = inflector(
    forms.flatMap((form) => (form ? nounsIn(form).map(({ kind }) => kind) : [])),
    known,
  );
  const builder = new PlanBuilder(errors, kindOf);
  forms.forEach((form, index) => builder.add(form, index, tokenizedSentences[index].start));

  let [line, reached] = [1, 0];
  const sentences = tokenizedSentences.map(({ start, end }) => {
    line += text.slice(reached, start).split("\n").length - 1;
    reached = start;
    return { start, end, line, text: text.slice(start, end).replace(/\s+/g, " ") };
  });
  const { groups, starts, rules, player = keyMoved(rules) } = builder;
  const parts = { sentences, groups, cells, player, starts, rules };
  const plan = { ...parts, kinds: kindsOf(parts) };
  const maybeDeclared = tokenizedSentences.flatMap(({ words }, index) =>
    forms[index] ? [] : words.slice(0, MOST_WORDS).map((word) => kindOf(word.text)),
  );
  const all = [
    ...errors,
    ...mapErrors,
    ...undeclaredKinds(forms, plan.kinds, maybeDeclared),
    ...sizeErrors(plan),
  ];

  // With a sentence missing, warnings would be about what that sentence says.
  const complete = sentences.length > 0 && !forms.includes(null);
  const located = (level: Problem["level"], diagnostics: Diagnostic[]): Problem[] =>
    diagnostics.slice(0, MOST_PROBLEMS).map(({ at, message }) => {
      const lines = text.slice(0, at).split("\n");
      return { level, line: lines.length, column: lines[lines.length - 1].length + 1, message };
    });
  const problems = [
    ...located("error", all),
    ...located("warning", complete ? warningsAbout(plan) : []),
  ];
  problems.sort((a, b) => a.line - b.line || a.column - b.column);
  return {
    text,
    plan,
    problems,
    playable: all.length === 0,
    understood: forms.filter(Boolean).length,
  };
}
