import {
  type ClassLookup,
  foundTwice,
  isAskedAbout,
  notFound,
  undecided,
} from "../../grading/class-lookup";
import type { Submission } from "../../intake/submission";
import { type Catalogue, catalogueOf } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { lineageOf } from "../../species/checks/method-source";
import { listOf } from "../../wording";
import { isStillTemplate } from "./assignment/species-template";
import { isSupplied } from "./assignment/supplied-files";
import { BASES } from "./family/family";
import { isInvented, type Species } from "./model/description";
import { FRAMEWORK } from "./remote/host-bindings";

/**
 * With `candidates`, several classes could be the free species. They are in order of likelihood, and
 * `declaration` is the first.
 */
export type SpeciesLookup = ClassLookup & { readonly candidates?: readonly Declaration[] };

/** Names from the usual versions of the assignment, which are nobody's own creation. */
const COURSE_ANIMALS = /^(Bear|Lion|Tiger|WhiteTiger|Giant)$/;

export function critterCatalogue(
  submission: Submission,
  all: readonly Species[],
): Promise<Catalogue> {
  const framework = FRAMEWORK.filter((name) => !all.some((species) => species.name === name));
  const files = submission.files.filter((file) => !isSupplied(file));
  return catalogueOf(files, {
    framework,
    prefer: submission.only,
    data: submission.data,
  });
}

/** The student's own critters that the assignment does not ask for and that nothing builds on. */
function ownCreations(catalogue: Catalogue, all: readonly Species[]): Declaration[] {
  const asked = (name: string): boolean =>
    all.some((one) => one.name.toLowerCase() === name.toLowerCase());
  const bases = new Set(
    catalogue.declarations.flatMap((one) =>
      one.superclass && !one.isAbstract ? catalogue.ancestorsOf(one) : [],
    ),
  );
  // A second try at an animal, such as Lion2 or OldLion, is not a creation either.
  const draft = (name: string): boolean =>
    all.some(
      (one) =>
        !isInvented(one) &&
        new RegExp(`^(old|new|my)?${one.name}(\\d+|old|new|copy|test)?$`, "i").test(name),
    );
  return catalogue.declarations.filter(
    (one) =>
      !one.isAbstract &&
      !asked(one.name) &&
      !draft(one.name) &&
      !bases.has(one.name) &&
      !COURSE_ANIMALS.test(one.name) &&
      BASES.includes(catalogue.ancestorsOf(one).at(-1) ?? ""),
  );
}

/** It inherits all its moves from an animal of the course, or from `Critter`. */
function onlyRecolors(catalogue: Catalogue, one: Declaration, all: readonly Species[]): boolean {
  const isAnimal = ({ name }: Declaration): boolean =>
    COURSE_ANIMALS.test(name) || all.some((kind) => !isInvented(kind) && kind.name === name);
  const source = lineageOf(catalogue, one).find(
    (type) => isAnimal(type) || type.opaque || type.methods.some(({ name }) => name === "getMove"),
  );
  return source === undefined || isAnimal(source);
}

function namedByStaff(catalogue: Catalogue, species: Species, given: string): ClassLookup {
  const name = given.trim().replace(/\.(java|[mc]?[jt]s)$/i, "");
  const lookup = catalogue.find(name);
  if (lookup.kind === "ambiguous") return foundTwice(name, lookup.files);
  if (lookup.kind === "absent") {
    return undecided(
      `The students file names ${name} as the ${species.name}, but the work has no such class.`,
    );
  }
  const { declaration } = lookup;
  const note = `${declaration.name} in ${declaration.file.path} is graded as your ${species.name}, as the course staff chose.`;
  return declaration.name === species.name ? lookup : { declaration, notes: [note] };
}

/** `lack` says why the species' own class is not graded. */
function standIn(
  catalogue: Catalogue,
  species: Species,
  creations: readonly Declaration[],
  all: readonly Species[],
  lack: string,
): SpeciesLookup {
  const own = creations.filter((one) => !onlyRecolors(catalogue, one, all));
  const pool = own.length > 0 ? own : creations;
  // The longest file is the likeliest to be the student's main work.
  const candidates = pool
    .filter(({ name }) => catalogue.find(name).kind === "found")
    .sort((a, b) => b.file.text.length - a.file.text.length);
  const [declaration = pool[0]] = candidates;
  const found = catalogue.find(declaration.name);
  if (found.kind === "ambiguous") {
    return undecided(
      `${lack}, and there are different ${declaration.name} classes in ${listOf(found.files)}.`,
    );
  }
  const leftOut = creations.filter((one) => !pool.includes(one)).map(({ name }) => name);
  const notes = [
    `${lack}, so ${declaration.name} in ${declaration.file.path} is graded in its place. Rename it to ${species.name}.`,
    ...leftOut.map((name) => `${name} was left out, because it has no moves of its own.`),
  ];
  return { declaration, notes, ...(candidates.length > 1 && { candidates }) };
}

function findFree(
  submission: Submission,
  catalogue: Catalogue,
  species: Species,
  all: readonly Species[],
): SpeciesLookup | undefined {
  const free = all.filter((one) => isInvented(one));
  if (submission.free && species === free[0])
    return namedByStaff(catalogue, species, submission.free);
  const isLacking = (one: Species): boolean => {
    const lookup = catalogue.find(one.name);
    return lookup.kind === "found"
      ? isStillTemplate(lookup.declaration, one, all)
      : lookup.kind === "absent";
  };
  if (!isLacking(species)) return undefined;
  const absent = catalogue.find(species.name).kind === "absent";
  const creations = ownCreations(catalogue, all).filter(
    (one) =>
      one.file.path === (submission.only ?? one.file.path) &&
      (absent || !onlyRecolors(catalogue, one, all)),
  );
  if (creations.length === 0) return undefined;
  const lack = absent ? `There is no ${species.name}` : `${species.name} is still the starter's`;
  if (free.filter(isLacking).length === 1) return standIn(catalogue, species, creations, all, lack);
  const names = creations.map((one) => `${one.name} (${one.file.path})`);
  return undecided(`${lack}. It could be ${listOf(names, "or")}: rename the one to grade.`);
}

function findOne(
  submission: Submission,
  catalogue: Catalogue,
  species: Species,
  all: readonly Species[],
): SpeciesLookup {
  const free = !isInvented(species) ? undefined : findFree(submission, catalogue, species, all);
  if (free) return free;
  const { name } = species;
  const lookup = catalogue.find(name);
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "ambiguous") return foundTwice(name, lookup.files);
  const nothingFound = all.every((one) => catalogue.find(one.name).kind === "absent");
  return notFound(submission, name, nothingFound);
}

/** Where each species is. For a single file, only the species that it holds or is named for. */
export function findSpecies(
  submission: Submission,
  catalogue: Catalogue,
  all: readonly Species[],
): Map<Species, SpeciesLookup> {
  const lookups = all.map(
    (species) => [species, findOne(submission, catalogue, species, all)] as const,
  );
  return new Map(lookups.filter(([, lookup]) => isAskedAbout(submission, lookup)));
}
