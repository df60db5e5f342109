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
import { extensionPattern } from "../../source/file-names";
import { lineageOf } from "../checks/method-source";
import { listOf } from "../../wording";
import type { Named, Roster } from "./roster";

/**
 * With `candidates`, several classes could be the free species. They are in order of likelihood, and
 * `declaration` is the first.
 */
export type SpeciesLookup = ClassLookup & { readonly candidates?: readonly Declaration[] };

export function critterCatalogue(submission: Submission, roster: Roster): Promise<Catalogue> {
  const framework = roster.framework.filter(
    (name) => !roster.species.some((species) => species.name === name),
  );
  const files = submission.files.filter((file) => !roster.isSupplied(file));
  return catalogueOf(files, { framework, prefer: submission.only, data: submission.data });
}

/** The student's own critters that the assignment does not ask for and that nothing builds on. */
function ownCreations(catalogue: Catalogue, roster: Roster): Declaration[] {
  const asked = (name: string): boolean =>
    roster.species.some((one) => one.name.toLowerCase() === name.toLowerCase());
  const bases = new Set(
    catalogue.declarations.flatMap((one) =>
      one.superclass && !one.isAbstract ? catalogue.ancestorsOf(one) : [],
    ),
  );
  // A second try at an animal, such as Lion2 or OldLion, is not a creation either.
  const draft = (name: string): boolean =>
    roster.species.some(
      (one) =>
        !roster.isFree(one) &&
        new RegExp(`^(old|new|my)?${one.name}(\\d+|old|new|copy|test)?$`, "i").test(name),
    );
  return catalogue.declarations.filter(
    (one) =>
      !one.isAbstract &&
      !asked(one.name) &&
      !draft(one.name) &&
      !bases.has(one.name) &&
      !roster.courseAnimals.test(one.name) &&
      roster.bases.includes(catalogue.ancestorsOf(one).at(-1) ?? ""),
  );
}

/** It inherits all its actions from an animal of the course, or from `Critter`. */
function onlyRecolors(catalogue: Catalogue, one: Declaration, roster: Roster): boolean {
  const isAnimal = ({ name }: Declaration): boolean =>
    roster.courseAnimals.test(name) ||
    roster.species.some((kind) => !roster.isFree(kind) && kind.name === name);
  const source = lineageOf(catalogue, one).find(
    (type) =>
      isAnimal(type) ||
      type.opaque ||
      type.methods.some(({ name }) => roster.actions.includes(name)),
  );
  return source === undefined || isAnimal(source);
}

function namedByStaff(catalogue: Catalogue, species: Named, given: string): ClassLookup {
  const name = given.trim().replace(new RegExp(`\\.(${extensionPattern()})$`, "i"), "");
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
  species: Named,
  creations: readonly Declaration[],
  roster: Roster,
  lack: string,
): SpeciesLookup {
  const own = creations.filter((one) => !onlyRecolors(catalogue, one, roster));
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
    `${lack}, so ${declaration.name} in ${declaration.file.path} is graded in its place.${roster.takesAnyName ? "" : ` Rename it to ${species.name}.`}`,
    ...leftOut.map((name) => `${name} was left out, because it has no moves of its own.`),
  ];
  return { declaration, notes, ...(candidates.length > 1 && { candidates }) };
}

function findFree(
  submission: Submission,
  catalogue: Catalogue,
  species: Named,
  roster: Roster,
): SpeciesLookup | undefined {
  const free = roster.species.filter((one) => roster.isFree(one));
  if (submission.free && species === free[0])
    return namedByStaff(catalogue, species, submission.free);
  const isLacking = (one: Named): boolean => {
    const lookup = catalogue.find(one.name);
    return lookup.kind === "found"
      ? roster.isStillTemplate(lookup.declaration, one)
      : lookup.kind === "absent";
  };
  if (!isLacking(species)) return undefined;
  const absent = catalogue.find(species.name).kind === "absent";
  const creations = ownCreations(catalogue, roster).filter(
    (one) =>
      one.file.path === (submission.only ?? one.file.path) &&
      (absent || !onlyRecolors(catalogue, one, roster)),
  );
  if (creations.length === 0) return undefined;
  const lack = absent ? `There is no ${species.name}` : `${species.name} is still the starter's`;
  if (free.filter(isLacking).length === 1)
    return standIn(catalogue, species, creations, roster, lack);
  const names = creations.map((one) => `${one.name} (${one.file.path})`);
  return undecided(`${lack}. It could be ${listOf(names, "or")}: rename the one to grade.`);
}

function findOne(
  submission: Submission,
  catalogue: Catalogue,
  species: Named,
  roster: Roster,
): SpeciesLookup {
  const free = !roster.isFree(species)
    ? undefined
    : findFree(submission, catalogue, species, roster);
  if (free) return free;
  const { name } = species;
  const lookup = catalogue.find(name);
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "ambiguous") return foundTwice(name, lookup.files);
  const nothingFound = roster.species.every((one) => catalogue.find(one.name).kind === "absent");
  return notFound(submission, name, nothingFound);
}

/** Where each species is. For a single file, only the species that it holds or is named for. */
export function findSpecies<Species extends Named>(
  submission: Submission,
  catalogue: Catalogue,
  roster: Roster<Species>,
): Map<Species, SpeciesLookup> {
  const lookups = roster.species.map(
    (species) => [species, findOne(submission, catalogue, species, roster)] as const,
  );
  return new Map(lookups.filter(([, lookup]) => isAskedAbout(submission, lookup)));
}
