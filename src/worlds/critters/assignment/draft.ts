import { catalogueOf } from "../../../source/catalogue";
import type { SourceFile } from "../../../source/file";
import { crittersIn, draftSpecies } from "../../../species/assignment/draft";
import { BASES } from "../family/family";
import { FRAMEWORK } from "../remote/host-bindings";

const POINTS = {
  "*/compiles": 0.25,
  "*/constructor": 0.25,
  "*/color": 0.5,
  "*/text": 0.5,
  "*/moves": 3,
  "*/world": 0.25,
};

/** The keys of a new assignment file, or undefined if these are not solutions of this family. */
export async function draftOf(files: readonly SourceFile[]): Promise<object | undefined> {
  const critters = crittersIn(await catalogueOf(files, { framework: FRAMEWORK }), BASES);
  const methods = critters.flatMap((one) => one.methods);
  const moves = methods.filter(({ name }) => name === "getMove");
  // The other family's getMove takes nothing. A script of this one may leave its parameter out.
  const isOtherFamily =
    moves.every(({ parameters }) => parameters.length === 0) &&
    !critters.some(({ file }) => /\bAction\./.test(file.text)) &&
    methods.some(({ name }) => ["getMove", "eat", "fight"].includes(name));
  if (critters.length === 0 || isOtherFamily) return undefined;
  return { species: draftSpecies(critters), style: true, points: POINTS };
}
