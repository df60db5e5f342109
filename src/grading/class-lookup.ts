import type { Submission } from "../intake/submission";
import type { Declaration } from "../source/declaration";
import { extensionPattern } from "../source/file-names";
import { listOf } from "../wording";
import { AMBIGUOUS, failed, review, UNREADABLE, type Verdict } from "./verdict";

/** A class that an assignment asks for, or the verdict on `compiles` that takes its place. */
export type ClassLookup =
  | { readonly declaration: Declaration; readonly notes: readonly string[] }
  | { readonly verdict: Verdict };

/** Unread files of these kinds are named for the one class that they hold. */
const ONE_CLASS = new RegExp(`\\.(class|txt|${extensionPattern()})$`, "i");

/** If the class may be in a file that could not be read, why that file was not read. */
function unreadReason(
  { unread }: Submission,
  name: string,
  nothingFound: boolean,
): string | undefined {
  const reasons = unread.filter(({ path }) => {
    const base = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
    if (base.includes(name.toLowerCase())) return true;
    return nothingFound || (!ONE_CLASS.test(base) && !/\.(pdf|docx?|jar|png|jpe?g)$/.test(base));
  });
  return reasons.at(0)?.reason;
}

export function undecided(message: string): ClassLookup {
  return { verdict: review(message, { diagnosis: AMBIGUOUS }) };
}

export function foundTwice(name: string, files: readonly string[]): ClassLookup {
  return undecided(
    `There are different ${name} classes in ${listOf(files)}. Keep only the one to grade.`,
  );
}

/** `nothingFound` says that the assignment's other classes are absent too. */
export function notFound(submission: Submission, name: string, nothingFound: boolean): ClassLookup {
  const reason = unreadReason(submission, name, nothingFound);
  if (reason)
    return { verdict: review(`No ${name} was found. ${reason}`, { diagnosis: UNREADABLE }) };
  const file = submission.files.find(({ path }) =>
    new RegExp(`(^|/)${name}\\.\\w+$`, "i").test(path),
  );
  const where = file
    ? `${file.path} declares no class called ${name}.`
    : `There is no class called ${name} in the submission.`;
  return {
    verdict: failed(where, { diagnosis: "missing", ...(file && { at: { file: file.path } }) }),
  };
}

/** A single file is checked only for the classes that it holds or is named for. */
export function isAskedAbout({ only }: Submission, lookup: ClassLookup): boolean {
  const file = "declaration" in lookup ? lookup.declaration.file.path : lookup.verdict.at?.file;
  return only === undefined || file === only;
}
