import { isDeepStrictEqual } from "node:util";
import { isMapping, type Mapping, valueAt } from "../../../assignment/shapes";
import type { Origin, Run, StudentVersion } from "../../../grading/world";
import { COLOR, type Method, MOVE, TEXT } from "../../../species/api/methods";
import {
  type FamilySecrets,
  speciesForStudents,
} from "../../../species/assignment/student-version";
import { METHODS } from "../family/family";
import type { Settings } from "../model/settings";
import type { Fields } from "./fields";

function withoutOdds(fields: Mapping): Mapping {
  if (!Array.isArray(fields.moves)) return fields;
  const moves = (fields.moves as Mapping[]).map((rule) => {
    const { oneOf } = rule;
    if (oneOf === undefined) return rule;
    return {
      ...rule,
      oneOf: [...new Set(isMapping(oneOf) ? Object.keys(oneOf) : (oneOf as string[]))],
    };
  });
  return { ...fields, moves };
}

const FAMILY: FamilySecrets = {
  methods: METHODS,
  keysOf: { moves: ["examples", "free"] },
  withoutOdds,
};

export function studentVersionOf(
  settings: Settings,
  followsCode: boolean,
  written: Readonly<Mapping>,
  run: Run,
): StudentVersion {
  const all = settings.species.map(({ name, model, moves, color, text }) => ({
    name,
    recording: model?.recording,
    modelled: model?.methods ?? [],
    tabled: [moves && MOVE, color && COLOR, text && TEXT].filter(
      (one) => one !== undefined,
    ) as Method[],
  }));
  const version = speciesForStudents(written, all, FAMILY, run);
  if (
    run.checks?.every(({ hidden }) => !hidden) &&
    isDeepStrictEqual(version.fields.species, written.species)
  )
    return version;
  // The rules that are taken out may be what chose the edition.
  const { name, orderByInfectCount, safeAfterHopOrBirth, infectPercent } = settings.edition;
  const fixed = { name, orderByInfectCount, safeAfterHopOrBirth, infectPercent };
  const species = { ...(version.fields.species as Record<string, Mapping>) };
  // With nothing to extend, `moves: false` alone would make a species free.
  for (const { name: own, withheld } of settings.species)
    if (withheld)
      species[own] = {
        ...species[own],
        withheld: [...new Set([withheld, species[own].withheld ?? []].flat())],
      };
  return { ...version, fields: { species, ...(!followsCode && { edition: fixed }) } };
}

/**
 * `moves: false` takes an inherited table back, and does not make the species the student's own:
 * `free`, `original`, or points for either, say that.
 */
export function withMovesTakenBack(file: Fields, { inherited }: Origin): Fields {
  const { points = {}, hidden = [] } = file as { points?: object; hidden?: string[] };
  const patterns = [...Object.keys(points), ...hidden];
  const species = Object.entries(file.species).map(([name, fields]) => {
    const isTakenBack =
      fields &&
      fields.moves === false &&
      Array.isArray(valueAt(inherited, ["species", name, "moves"])) &&
      [fields.free, fields.original, fields.model, fields.recording].every(
        (one) => one === undefined,
      ) &&
      !patterns.some((one) => one === `${name}/original` || one === `${name}/creativity`);
    return [
      name,
      isTakenBack ? { ...fields, withheld: [...(fields.withheld ?? []), "moves"] } : fields,
    ] as const;
  });
  return { ...file, species: Object.fromEntries(species) };
}
