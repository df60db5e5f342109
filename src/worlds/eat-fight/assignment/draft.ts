import { catalogueOf } from "../../../source/catalogue";
import type { SourceFile } from "../../../source/file";
import { crittersIn, draftSpecies } from "../../../species/assignment/draft";
import { showsFamily } from "../../../species/submission/other-family";
import { BASES } from "../family/family";
import { FRAMEWORK } from "../remote/host-bindings";

const POINTS = {
  "*/compiles": 0.25,
  "*/constructor": 0.25,
  "*/color": 0.5,
  "*/text": 0.5,
  "*/moves": 1.5,
  "*/world": 0.25,
};

/** The keys of a new assignment file, or undefined if these are not solutions of this family. */
export async function draftOf(files: readonly SourceFile[]): Promise<object | undefined> {
  const critters = crittersIn(await catalogueOf(files, { framework: FRAMEWORK }), BASES);
  const acts = critters.some(({ methods }) =>
    methods.some(({ name }) => ["getMove", "eat", "fight"].includes(name)),
  );
  const isOtherFamily = showsFamily(
    critters.map(({ file }) => file),
    "critters",
  );
  return acts && !isOtherFamily
    ? { species: draftSpecies(critters), style: true, points: POINTS }
    : undefined;
}
