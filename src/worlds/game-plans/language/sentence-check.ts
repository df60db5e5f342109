import { type Noun, type Plan, removedBy } from "../engine/rules";
import type { Source } from "./source";
import type { StandardForm } from "./standard-form";
import { isAction, type Statement, type Statements } from "./statements";
import type { Diagnostic } from "./tokenizer";

export interface ReadPlan {
  readonly plan: Plan;
  readonly statements: Statements;
  readonly source: Source;
  readonly standard: StandardForm;
  /** The kinds of which there is never more than one. */
  readonly single: ReadonlySet<string>;
}

/** Gives messages, each with the offset that it is about if that is not the sentence's start. */
export type SentenceCheck = (statement: Statement, read: ReadPlan) => (string | Diagnostic)[];

export function removedIn({ clauses }: Statement): Noun[] {
  return clauses.filter(isAction).flatMap((one) => removedBy(one) ?? []);
}
