import { readFileSync } from "node:fs";
import type * as Peggy from "peggy";
import { packagePath } from "../../../package-root";
import type { Action, Condition, Group, Noun } from "../engine/rules";

export interface Word {
  readonly text: string;
  /** An offset into the plan's text. */
  readonly at: number;
}

/** `initial` marks a wording that gives a start value when it stands alone. */
type ParsedAction = Action & { readonly initial?: boolean };

export type Form =
  | { form: "rule"; conditions: Condition[]; either: boolean; actions: ParsedAction[] }
  | { form: "otherwise"; actions: ParsedAction[] }
  | { form: "alone"; actions: ParsedAction[] }
  | { form: "declare"; groups: (Group & { counted: boolean })[] }
  | { form: "control"; who: Noun; mouse: boolean };

export interface ParseFailure {
  /** The first word that fits no form, or the number of words if more were needed. */
  readonly index: number;
  readonly expected: readonly string[];
}

let compiled: { parser: Peggy.Parser; keywords: readonly string[] } | undefined;

function grammar(): NonNullable<typeof compiled> {
  if (compiled) return compiled;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- other worlds never pay for it
  const peggy = require("peggy") as typeof Peggy;
  const source = readFileSync(packagePath("src/worlds/game-plans/language/plan.peggy"), "utf8");
  const keywords = new Set(Array.from(source.matchAll(/"([a-z]+) "/g), (match) => match[1]));
  return (compiled = { parser: peggy.generate(source), keywords: [...keywords] });
}

export function keywords(): readonly string[] {
  return grammar().keywords;
}

export function read(words: readonly Word[]): Form | ParseFailure {
  const { parser } = grammar();
  const input = words.map(({ text }) => `${text} `).join("");
  const indexAt = (offset: number): number => input.slice(0, offset).split(" ").length - 1;
  try {
    return parser.parse(input, { at: (offset: number) => words[indexAt(offset)].at }) as Form;
  } catch (error) {
    if (!(error instanceof parser.SyntaxError)) throw error;
    const expected = (error.expected ?? []).flatMap((one) => {
      if (one.type === "literal") return one.text === ", " ? "a comma" : `"${one.text.trim()}"`;
      return one.type === "other" ? one.description : one.type === "end" ? "a full stop" : [];
    });
    return { index: indexAt(error.location.start.offset), expected: [...new Set(expected)] };
  }
}
