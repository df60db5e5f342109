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
import { listOf } from "../../wording";
import { isDescribed, type Species } from "./model/description";
import { BASES, FRAMEWORK } from "./remote/host-bindings";

/** Names from the usual versions of the assignment, which are nobody's own creation. */
const COURSE_ANIMALS = /^(Bear|Lion|Tiger|WhiteTiger|Giant)$/;

export function critterCatalogue(
  submission: Submission,
  all: readonly Species[],
): Promise<Catalogue> {
  const framework = FRAMEWORK.filter((name) => !all.some((species) => species.name === name));
  return catalogueOf(submission.files, { framework, prefer: submission.only });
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
        isDescribed(one) &&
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

function findOne(
  submission: Submission,
  catalogue: Catalogue,
  species: Species,
  all: readonly Species[],
): ClassLookup {
  const { name } = species;
  const lookup = catalogue.find(name);
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "ambiguous") return foundTwice(name, lookup.files);
  const free = all.filter((one) => !isDescribed(one) && catalogue.find(one.name).kind === "absent");
  const creations = free.includes(species) ? ownCreations(catalogue, all) : [];
  const chosen = creations.filter(({ file }) => file.path === (submission.only ?? file.path));
  if (chosen.length === 1 && free.length === 1) {
    const [declaration] = chosen;
    const found = catalogue.find(declaration.name);
    if (found.kind === "ambiguous") {
      return undecided(
        `There is no ${name}, and there are different ${declaration.name} classes in ${listOf(found.files)}.`,
      );
    }
    const note = `There is no ${name}, so ${declaration.name} in ${declaration.file.path} is graded in its place. Rename it to ${name}.`;
    return { declaration, notes: [note] };
  }
  if (chosen.length > 0) {
    const names = listOf(
      chosen.map((one) => `${one.name} (${one.file.path})`),
      "or",
    );
    return undecided(`There is no ${name}. It could be ${names}: rename the one to grade.`);
  }
  const nothingFound = all.every((one) => catalogue.find(one.name).kind === "absent");
  return notFound(submission, name, nothingFound);
}

/** Where each species is. For a single file, only the species that it holds or is named for. */
export function findSpecies(
  submission: Submission,
  catalogue: Catalogue,
  all: readonly Species[],
): Map<Species, ClassLookup> {
  const lookups = all.map(
    (species) => [species, findOne(submission, catalogue, species, all)] as const,
  );
  return new Map(lookups.filter(([, lookup]) => isAskedAbout(submission, lookup)));
}
