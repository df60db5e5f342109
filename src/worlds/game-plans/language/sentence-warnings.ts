/* Sentences that can be played, but probably do not do what their words say. */
import {
  endlessGone,
  insertOnTheSpot,
  removalOfAll,
  roamingAtAKey,
  turningPlayer,
  vanishingPlayer,
} from "./effect-warnings";
import type { ReadPlan } from "./sentence-check";
import type { Diagnostic } from "./tokenizer";
import {
  actionOfUnnamed,
  ignoredArticles,
  ignoredWords,
  missingCount,
  removalOfUnnamed,
  winAtTheFirst,
} from "./word-warnings";

const CHECKS = [
  roamingAtAKey,
  ignoredArticles,
  ignoredWords,
  missingCount,
  removalOfAll,
  removalOfUnnamed,
  actionOfUnnamed,
  winAtTheFirst,
  vanishingPlayer,
  insertOnTheSpot,
  endlessGone,
  turningPlayer,
];
/** Their fixes rewrite a whole sentence from one statement, so they skip a sentence with "or". */
const REWRITING = [roamingAtAKey, removalOfAll, insertOnTheSpot, endlessGone, turningPlayer];

export function sentenceWarnings(read: ReadPlan): Diagnostic[] {
  return read.statements.flatMap((sentence, index) => {
    const at = read.plan.sentences[index].start;
    const before = read.statements[index - 1] ?? [];
    const found = (sentence ?? []).flatMap((statement, _, all) =>
      CHECKS.filter((check) => all.length === 1 || !REWRITING.includes(check)).flatMap((check) =>
        check(statement, read),
      ),
    );
    if (sentence?.[0].type === "otherwise" && before.length > 1 && !before[0].either) {
      found.push(
        `This Otherwise belongs only to the last case of the sentence before: ${read.standard.of(before.slice(-1))}`,
      );
    }
    return found.map((one) => (typeof one === "string" ? { at, message: one } : one));
  });
}
