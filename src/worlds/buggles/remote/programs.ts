import { compileFailure, unsupportedCode } from "../../../grading/explanations";
import { type ClassLookup, foundTwice, notFound } from "../../../grading/class-lookup";
import type { Verdict } from "../../../grading/verdict";
import { buildAll } from "../../../hosts/building";
import type { Build, Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { type Catalogue, catalogueOf } from "../../../source/catalogue";
import type { Declaration } from "../../../source/declaration";
import { FRAMEWORK } from "./host-bindings";

/** A starter folder holds these, whose names, such as Grid, a student's classes may share. */
const API_INTERNALS = /^package grader\.buggles;/;

export function buggleCatalogue({ files, only, data }: Submission): Promise<Catalogue> {
  const own = files.filter(({ text }) => !API_INTERNALS.test(text));
  return catalogueOf(own, { framework: FRAMEWORK, prefer: only, data });
}

/** `all` names every class that the assignment asks for. */
export function findClass(
  submission: Submission,
  catalogue: Catalogue,
  name: string,
  all: readonly string[] = [name],
): ClassLookup {
  const lookup = catalogue.find(name);
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "ambiguous") return foundTwice(name, lookup.files);
  const nothingFound = all.every((one) => catalogue.find(one).kind === "absent");
  return notFound(submission, name, nothingFound);
}

/** The student's classes that are built on one of these of the framework. */
export function descendantsOf(catalogue: Catalogue, ...bases: string[]): Declaration[] {
  return catalogue.declarations.filter(
    (one) => !one.isAbstract && bases.includes(catalogue.ancestorsOf(one).at(-1) ?? ""),
  );
}

/** A class that can be run, or the verdict on `compiles` that says why not. */
export async function programOf(
  hosts: Hosts,
  catalogue: Catalogue,
  lookup: ClassLookup,
): Promise<{ program: Program } | { verdict: Verdict }> {
  if ("verdict" in lookup) return lookup;
  const { declaration } = lookup;
  const build = (await buildAll(hosts, catalogue, [declaration]).get(declaration)) as Build;
  if (build.kind === "built") return build;
  if (build.kind === "unsupported") return { verdict: unsupportedCode(build.error) };
  return { verdict: compileFailure(declaration.name, build.errors) };
}
