import { type ClassLookup, foundTwice, notFound, undecided } from "../../../grading/class-lookup";
import { compileFailure, unsupportedCode } from "../../../grading/explanations";
import type { Verdict } from "../../../grading/verdict";
import { buildAll } from "../../../hosts/building";
import type { Build, Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import type { Declaration } from "../../../source/declaration";
import { type BuggleCatalogue, filesUsedBy, isJava, stemOf } from "./catalogue";

/** How the two compilers say that a class is not there. */
const NO_SUCH_CLASS = /symbol:\s+class (\w+)|there is no file "(.*?)"/;

/** A course may supply a class in both languages. The student's work decides between them. */
function suppliedClass(catalogue: BuggleCatalogue, versions: readonly Declaration[]): ClassLookup {
  const own = catalogue.files.filter(({ path }) => !catalogue.supplied.includes(path));
  const declaration =
    versions.find((one) => own.some(({ path }) => filesUsedBy(catalogue, one).has(path))) ??
    versions.find(
      (one) => own.length === 0 || own.some((file) => isJava(file) === isJava(one.file)),
    );
  if (declaration) return { declaration, notes: [] };
  const [{ name, file }] = versions;
  const language = isJava(file) ? "Java" : "TypeScript";
  return undecided(
    `The course's ${name} is in ${language}, so your classes must be in ${language} too.`,
  );
}

/** `all` names every class that the assignment asks for. */
export function findClass(
  submission: Submission,
  catalogue: BuggleCatalogue,
  name: string,
  all: readonly string[] = [name],
): ClassLookup {
  const supplied = catalogue.declarations.filter(
    (one) => one.name === name && catalogue.supplied.includes(one.file.path),
  );
  if (supplied.length > 0) return suppliedClass(catalogue, supplied);
  const lookup = catalogue.find(name);
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "ambiguous") return foundTwice(name, lookup.files);
  const nothingFound = all.every((one) => catalogue.find(one).kind === "absent");
  return notFound(submission, name, nothingFound);
}

/** A class that can be run, or the verdict on `compiles` that says why not. */
export async function programOf(
  hosts: Hosts,
  submission: Submission,
  catalogue: BuggleCatalogue,
  lookup: ClassLookup,
): Promise<{ program: Program } | { verdict: Verdict }> {
  if ("verdict" in lookup) return lookup;
  const { declaration } = lookup;
  const build = (await buildAll(hosts, catalogue, [declaration]).get(declaration)) as Build;
  if (build.kind === "built") return build;
  if (build.kind === "unsupported") return { verdict: unsupportedCode(build.error) };
  const { errors } = build;
  const own = errors.filter(({ at }) => !catalogue.supplied.includes(at.file));
  if (own.length > 0) return { verdict: compileFailure(declaration.name, own) };

  const [, javaClass, script] = NO_SUCH_CLASS.exec(errors[0].message) ?? [];
  if (javaClass ?? script) {
    const nothingFound = catalogue.files.length === catalogue.supplied.length;
    return notFound(submission, javaClass ?? stemOf(script), nothingFound) as { verdict: Verdict };
  }
  const verdict = compileFailure(declaration.name, errors);
  const advice = `${errors[0].at.file} is the course's file. Change your own class to fit it.`;
  return { verdict: { ...verdict, message: `${verdict.message}\n${advice}` } };
}
