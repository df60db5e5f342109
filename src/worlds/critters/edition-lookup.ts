import { AMBIGUOUS, review, type Verdict } from "../../grading/verdict";
import type { Program } from "../../hosts/host";
import type { Catalogue } from "../../source/catalogue";
import type { SourceFile, SourceLine } from "../../source/file";
import { TokenList } from "../../source/tokens";
import { listOf, placeOf } from "../../wording";
import { type EditionName, EDITIONS } from "./engine/edition";
import type { Settings } from "./model/settings";

/* Finds which edition of the simulator a student's code is written for. */

/** A call of a `CritterInfo` method that only one edition has. */
export interface EditionCall {
  readonly edition: EditionName;
  readonly method: string;
  readonly at: SourceLine;
}

const EDITION_OF_METHOD = new Map(
  Object.values(EDITIONS).flatMap(({ name, extras }) =>
    extras.methods.map((method) => [method, name] as const),
  ),
);
const ANY_METHOD = new RegExp([...EDITION_OF_METHOD.keys()].join("|"));

/** The student declares a method with this name and no parameters, as `CritterInfo` does. */
function declares(tokens: TokenList, method: string): boolean {
  return tokens.all.some(
    ({ text }, index) =>
      text === method &&
      tokens.text(index - 1) !== "." &&
      tokens.text(index + 2) === ")" &&
      ["{", ":", "throws"].includes(tokens.text(index + 3)),
  );
}

/** The variable is declared as a `CritterInfo`, or is the parameter of `getMove`. */
function holdsInfo(tokens: TokenList, variable: string): boolean {
  return tokens.all.some(
    ({ text }, index) =>
      text === variable &&
      (["CritterInfo", "var"].includes(tokens.text(index - 1)) ||
        tokens.text(index + 2) === "CritterInfo" ||
        tokens.text(index - 2) === "getMove"),
  );
}

/** The token before `.name()`, `?.name()` or `::name`, where the word at `index` is such a call. */
function receiverAt(tokens: TokenList, index: number): number | undefined {
  const before = tokens.text(index - 1);
  if (before === ":" && tokens.text(index - 2) === ":") return index - 3;
  if (before !== "." || tokens.text(index + 1) !== "(" || tokens.text(index + 2) !== ")")
    return undefined;
  return ["?", "!"].includes(tokens.text(index - 2)) ? index - 3 : index - 2;
}

/** Comments, strings and calls of the student's own methods of the same names do not count. */
export function editionCallsIn(files: readonly SourceFile[]): EditionCall[] {
  const read = files
    .filter(({ text }) => ANY_METHOD.test(text))
    .map((file) => ({ file, tokens: new TokenList(file.text, file.language) }));
  return read.flatMap(({ file, tokens }) =>
    tokens.all.flatMap(({ text: method, start }, index) => {
      const edition = EDITION_OF_METHOD.get(method);
      const receiver = edition && receiverAt(tokens, index);
      if (edition === undefined || receiver === undefined) return [];
      const name = tokens.text(receiver);
      const isOwn =
        tokens.isWord(receiver) &&
        name !== "CritterInfo" &&
        read.some((one) => declares(one.tokens, method)) &&
        !read.some((one) => holdsInfo(one.tokens, name));
      if (isOwn || name === "this" || name === "super") return [];
      const line = file.text.slice(0, start).split("\n").length;
      return [{ edition, method, at: { file: file.path, line } }];
    }),
  );
}

/** Only the files that the program was built from count, so an unused draft does not. */
export function editionCallsOf(program: Program, { files }: Catalogue): EditionCall[] {
  return editionCallsIn(files.filter(({ path }) => program.files.includes(path)));
}

/** The first call of each edition. */
export function oneOfEachEdition(calls: readonly EditionCall[]): EditionCall[] {
  return calls.filter((call) => call === calls.find(({ edition }) => edition === call.edition));
}

/** The settings under the one edition that is called. With none or two, they are left as they are. */
export function settingsFor(
  settings: Settings,
  calls: readonly Pick<EditionCall, "edition">[],
): Settings {
  const [edition, another] = new Set<EditionName | undefined>(calls.map((call) => call.edition));
  if (edition === undefined || another || edition === settings.edition.name) return settings;
  return { ...settings, edition: EDITIONS[edition] };
}

/** `at` is the place to show. */
export function callsTwoEditions(calls: readonly EditionCall[], at: SourceLine): Verdict {
  const named = oneOfEachEdition(calls).map(
    (call) => `${call.method}() of ${call.edition} (${placeOf(call.at)})`,
  );
  return review(
    `This work calls methods of different editions of the simulator: ${listOf(named)}.\n` +
      "No edition has them all. Keep only the calls that your course's simulator has.",
    { diagnosis: AMBIGUOUS, at },
  );
}

/** The call that failed a check because the edition that it was graded under lacks the method. */
export function failedCallIn(
  verdicts: Iterable<Verdict>,
  graded: EditionName,
): EditionCall | undefined {
  for (const { diagnosis, message = "", at = { file: "" } } of verdicts) {
    if (diagnosis !== "other-edition") continue;
    for (const [method, edition] of EDITION_OF_METHOD) {
      if (edition !== graded && message.includes(`${method}()`)) return { edition, method, at };
    }
  }
  return undefined;
}
