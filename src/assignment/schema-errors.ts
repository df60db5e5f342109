import { z } from "zod";
import { listOf, quote } from "../wording";
import { AssignmentProblem } from "../grading/world";
import type { AssignmentFile } from "./file";
import { type Form, formsAt, formsOf, isMapping, valueAt } from "./shapes";
import { suggestion } from "./suggestion";
import { HASH_IS_A_COMMENT } from "./syntax-errors";

/* Turns zod's issues into messages for an instructor. */

type Issue = z.core.$ZodIssue;

/** Replaces zod's default messages, so that they can be told from a schema's custom ones. */
export const DEFAULT_MESSAGE = "unworded";

function wordsOf(form: Form): string[] {
  if (form instanceof z.ZodEnum) return form.options.map(String);
  if (form instanceof z.ZodLiteral) return [...form.values].map(String);
  return form instanceof z.ZodBoolean ? ["true", "false"] : [];
}

function keysOf(form: Form): string[] {
  if (form instanceof z.ZodRecord) return formsOf(form.keyType).flatMap(wordsOf);
  return form instanceof z.ZodObject ? Object.keys(form.shape) : [];
}

function kindsOf(form: Form): string[] {
  if (form instanceof z.ZodString) return ["text"];
  if (form instanceof z.ZodNumber) return [form.isInt ? "a whole number" : "a number"];
  if (form instanceof z.ZodArray || form instanceof z.ZodTuple) return ["a list in [ ]"];
  if (form instanceof z.ZodObject || form instanceof z.ZodRecord) {
    const keys = keysOf(form).slice(0, 3);
    return [`key: value pairs${keys.length > 0 ? ` (such as ${listOf(keys, "or")})` : ""}`];
  }
  const words = wordsOf(form);
  return words.length > 6 ? [`a name such as ${words[0]}`] : words;
}

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isMapping(value)) return "key: value pairs";
  return typeof value === "string" ? quote(value) : String(value);
}

function wrongValue(
  forms: Form[],
  value: unknown,
  typed: ReturnType<AssignmentFile["typedAt"]>,
): string {
  const named = forms.some((form) => form instanceof z.ZodEnum);
  // Beside a list of names, text is allowed only in some special form.
  const kinds = forms.flatMap(kindsOf).filter((kind) => !named || kind !== "text");
  const wanted = listOf([...new Set(kinds)], "or") || "another value";
  const takes = (kind: new (...args: never[]) => Form): boolean =>
    forms.some((form) => form instanceof kind);
  if (value === undefined) return `This is missing. Give ${wanted}.`;
  if (value === null && !typed?.value) {
    if (/^\s*#(\S|\s*$)/.test(typed?.rest ?? "")) return HASH_IS_A_COMMENT;
    return `This is empty. Give ${wanted}, or remove it. What belongs to it must be indented more.`;
  }
  const names = forms.filter((form) => form instanceof z.ZodEnum).flatMap(wordsOf);
  if (typeof value === "string") {
    const number = value.trim().replace(",", ".");
    if (takes(z.ZodNumber) && /^-?\d*\.?\d+$/.test(number))
      return `Write it as a plain number: ${number}`;
    const yes = /^(y|yes|on|true)$/i.test(value);
    if ((yes || /^(n|no|off|false)$/i.test(value)) && forms.flatMap(wordsOf).includes(`${yes}`)) {
      return `Write ${yes}, with no quotes, for ${quote(value)}.`;
    }
    if (names.length > 0) return `${quote(value)} is not allowed here. ${suggestion(value, names)}`;
  } else if (takes(z.ZodString) && names.length === 0 && typed && !isMapping(value)) {
    const kind =
      typeof value === "number" ? "a number" : value === null ? "nothing" : "a yes or no";
    return `YAML reads ${typed.value} as ${kind}. For text, put it in quotes: "${typed.value}"`;
  }
  return `Give ${wanted}, and not ${valueInWords(value)}.`;
}

function outOfRange(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [words, bound] =
    issue.code === "too_big"
      ? [issue.inclusive === false ? "less than" : "at most", issue.maximum]
      : [issue.inclusive === false ? "more than" : "at least", issue.minimum];
  const unit = issue.origin === "array" ? "item" : issue.origin === "string" && "character";
  return unit
    ? `Give ${words} ${bound} ${unit}${bound === 1 ? "" : "s"}.`
    : `It must be ${words} ${bound}.`;
}

/** For a union, the issues of the form that is closest to what was written. */
function issuesOfClosestForm(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union" || issue.message !== DEFAULT_MESSAGE) return [issue];
  const otherKind = (one: Issue): boolean =>
    one.path.length === 0 && ["invalid_type", "invalid_value", "invalid_union"].includes(one.code);
  const [nearest] = issue.errors
    .map((issues) => issues.flatMap(issuesOfClosestForm))
    .filter((issues) => !issues.some(otherKind))
    .filter((issues) =>
      issues.some(
        (one) =>
          one.code !== "invalid_format" || one.message !== DEFAULT_MESSAGE || one.path.length > 0,
      ),
    )
    .sort((one, other) => one.length - other.length);
  return nearest?.map((one) => ({ ...one, path: [...issue.path, ...one.path] })) ?? [issue];
}

function unknownKey(key: string, forms: Form[], value?: unknown): string {
  if (/^\w+:\S/.test(key)) return "Put a space after the colon.";
  if (value === null && /[ .!?]|^\d+$/.test(key)) {
    return `Inside { }, a comma ends a value. Put quotes around text that has one, and write a number with a point.`;
  }
  return `There is no key ${quote(key)} here. ${suggestion(key, [...new Set(forms.flatMap(keysOf))])}`;
}

export function schemaErrorsOf(
  issues: readonly Issue[],
  schema: z.ZodType,
  data: unknown,
  file: AssignmentFile,
): AssignmentProblem[] {
  return issues.flatMap(issuesOfClosestForm).flatMap((issue) => {
    const { path } = issue;
    const forms = formsAt(schema, path);
    const problem = (message: string): AssignmentProblem => new AssignmentProblem(path, message);
    if (issue.message !== DEFAULT_MESSAGE) return problem(issue.message);
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map(
        (key) =>
          new AssignmentProblem(
            [...path, key],
            unknownKey(key, forms, valueAt(data, [...path, key])),
          ),
      );
    }
    if (issue.code === "invalid_key") {
      const own = issue.issues.find(({ message }) => message !== DEFAULT_MESSAGE)?.message;
      const holder = formsAt(schema, path.slice(0, -1));
      const fixed = holder.flatMap(keysOf).length > 0;
      const other = "This name is not allowed. Try letters and digits only.";
      return problem(own ?? (fixed ? unknownKey(String(path.at(-1)), holder) : other));
    }
    if (issue.code === "too_big" || issue.code === "too_small") return problem(outOfRange(issue));
    const value = valueAt(data, path);
    if (issue.code === "invalid_format" && !forms.some((form) => form instanceof z.ZodEnum)) {
      return problem(`${valueInWords(value)} is not in the form that is needed here.`);
    }
    return problem(wrongValue(forms, value, file.typedAt(path)));
  });
}
