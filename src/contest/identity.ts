import { hashOf } from "../hash";
import type { ContestRules } from "./backend";
import type { Entry } from "./result";

/** A hash of the entry's code. Who handed it in makes no difference. */
export function digestOf({ files, free }: Entry): string {
  const code = files.map(({ path, text }) => [path, text]);
  return hashOf(free === undefined ? code : [code, free]);
}

/** All that decides a contest's result. */
export function identityOf(rules: ContestRules, entries: readonly Entry[]): unknown {
  return [rules, entries.map((entry) => [entry.id, digestOf(entry), entry.reason === undefined])];
}
