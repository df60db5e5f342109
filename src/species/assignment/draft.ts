import { groupBy } from "../../order";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { isTestFile } from "../../source/file-names";

/** The names that courses give to the species that each student invents. */
const FREE_NAMES = ["Husky", "Longhorn", "NinjaCat", "Wolf"];

/** The critters among a folder of solutions: the classes that can be made, and that extend one of `bases`. */
export function crittersIn(catalogue: Catalogue, bases: readonly string[]): Declaration[] {
  const critters = catalogue.declarations.filter(
    (one) =>
      !one.isAbstract &&
      !isTestFile(one.file) &&
      bases.includes(catalogue.ancestorsOf(one).at(-1) ?? ""),
  );
  // A solution in both languages needs only one of them.
  return [...groupBy(critters, ({ name }) => name).values()].map(([first]) => first);
}

/** The `species` of a new assignment file. */
export function draftSpecies(critters: readonly Declaration[]): Record<string, object> {
  return Object.fromEntries(
    critters.map(({ name, file }) => [
      name,
      FREE_NAMES.includes(name) ? { free: true } : { model: file.path },
    ]),
  );
}
