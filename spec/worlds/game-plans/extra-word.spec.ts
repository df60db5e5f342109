import fc from "fast-check";
import { singular } from "pluralize";
import { SENTENCE_FORMS } from "../../../src/worlds/game-plans/assignment/forms";
import { keywords } from "../../../src/worlds/game-plans/language/grammar";
import { parsePlan } from "../../../src/worlds/game-plans/language/parse";

const CAST =
  "There is an owl, 6 moths, 2 bats and 3 trees. When a bat hits a tree, the bat shoots up.";
const SENTENCES = [
  ...Object.values(SENTENCE_FORMS)
    .flat()
    .filter((one) => !one.startsWith("Otherwise")),
  "There are 6 newts spread near the top.",
  "Nine newts are scattered around.",
  "When the owl touches a moth, it eats it.",
  "When the owl eats a moth, it inserts a moth somewhere else.",
  "When all moths are eaten, the score increases.",
  "When two moths collide, they both explode.",
  "When the owl lands on a tree, the owl jumps.",
  "When a bat reaches a border, it moves down 40 pixels.",
  "The bats and moths wander.",
];
const OTHER_WORDS =
  "zorp asleep hungry hiding buried gently somewhere else never owl moths 7".split(" ");

/** The only words that may leave the meaning as it was, because they say again what is said. */
const REDUNDANT = new Set(
  [
    "a an the one single any each every all another other different new last of", // which ones
    "then also always will can initially just only exactly is are to by up away straight", // grammar
    "scattered randomly everywhere anywhere somewhere someplace elsewhere there around about", // where
    "placed located positioned spread aligned arranged evenly out side half part corner",
    "point points degree degrees pixel pixels key keys button buttons", // units
  ].flatMap((words) => words.split(" ")),
);

function readingOf(sentence: string) {
  const { problems, meanings } = parsePlan(`${CAST}\n${sentence}`, {
    kinds: [],
    attributes: [],
    needsWin: false,
  });
  return {
    problems: problems.map(({ message }) => message),
    meaning: meanings.slice(2).join(" ").toLowerCase(),
  };
}

const PLAIN = new Map(SENTENCES.map((sentence) => [sentence, readingOf(sentence)]));

function isAccountedFor(sentence: string, gap: number, word: string) {
  const longer = `${sentence.slice(0, -1).split(" ").toSpliced(gap, 0, word).join(" ")}.`;
  const [before, after] = [PLAIN.get(sentence)!, readingOf(longer)];
  if (after.problems.some((problem) => !before.problems.includes(problem))) return true;
  if (after.meaning === before.meaning) return REDUNDANT.has(word);
  // A word that the language does not know must be there to see. No word may displace a noun.
  const nouns = before.meaning.match(/owl|moth|bat|tree|newt/g) ?? [];
  const isShown = keywords().has(word) || after.meaning.includes(singular(word));
  return isShown && nouns.every((noun) => after.meaning.includes(noun));
}

it("answers one extra word with an error, a warning, or a reading that accounts for it", () => {
  const words = fc.oneof(fc.constantFrom(...keywords()), fc.constantFrom(...OTHER_WORDS));
  const property = fc.property(
    fc.constantFrom(...SENTENCES),
    fc.nat(),
    words,
    (sentence, gap, word) => isAccountedFor(sentence, gap % (sentence.split(" ").length + 1), word),
  );
  fc.assert(property, { seed: 19, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) });
});
