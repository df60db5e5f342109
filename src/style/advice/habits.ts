import type { ParsedFile, Remark } from "../parsed-file";
import { repeatedInBranches } from "./branches";
import { comparedStrings, comparedWithBoolean } from "./comparisons";
import { commentedOutCode, debugPrints, unusedImports, unusedLocals } from "./leftovers";
import { longLines } from "./long-lines";
import { headersWithOnlyNames, publicHelpers, uncommentedHelpers } from "./members";

/** Habits that are worth a word, but that cost no points unless the assignment says so. */
const HABITS = {
  comparedWithBoolean,
  comparedStrings,
  unusedLocals,
  unusedImports,
  commentedOutCode,
  debugPrints,
  longLines,
  repeatedInBranches,
  headersWithOnlyNames,
  uncommentedHelpers,
  publicHelpers,
};

export function advice(parsed: ParsedFile): Remark[] {
  return Object.entries(HABITS).flatMap(([kind, find]) =>
    find(parsed).map((remark) => ({ ...remark, kind })),
  );
}
