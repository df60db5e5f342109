import { compileFailure } from "../../../grading/explanations";
import type { Verdict } from "../../../grading/verdict";
import { buildAll } from "../../../hosts/building";
import type { Build, Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { declarationFault } from "../../../species/checks/constructor";
import { UsageError } from "../../../usage-error";
import { type EditionCall, editionCallsOf } from "../edition-lookup";
import type { Edition } from "../engine/edition";
import { BASES } from "../family/family";
import { signatureOf, type Species } from "../model/description";
import { type Settings, standardAnimals } from "../model/settings";
import { critterCatalogue, findSpecies } from "../../../species/submission/lookup";
import { rosterOf } from "../roster";
import type { StudentSpecies } from "./whole-worlds";

/** The built program, or the verdict that says why it cannot play as this species. */
export function playable(
  build: Build,
  species: Species,
  { readings }: Settings,
): { readonly program: Program } | { readonly verdict: Verdict } {
  if (build.kind !== "built") {
    return {
      verdict: compileFailure(species.name, build.kind === "failed" ? build.errors : [build.error]),
    };
  }
  const verdict = declarationFault(build.program, signatureOf(species), BASES, readings);
  return verdict ? { verdict } : build;
}

/**
 * Whether a program that makes these calls needs views for all editions, which are slower to make.
 * A script always gets them, because it can put a method's name together as it runs.
 */
export function needsAllEditions(
  program: Program,
  calls: readonly EditionCall[],
  world: Edition,
): boolean {
  return (
    program.declaration.file.language !== "java" ||
    calls.some(({ edition }) => edition !== world.name)
  );
}

/** A submission's species, by name. */
export type SubmittedSpecies = ReadonlyMap<
  string,
  StudentSpecies & { readonly calls: readonly EditionCall[] }
>;

/** Builds the species that a submission has. The reference model plays those that it lacks. */
export async function buildSubmittedSpecies(
  settings: Settings,
  hosts: Hosts,
  submission: Submission,
  wanted?: readonly string[],
): Promise<SubmittedSpecies> {
  if (submission.unreadable) throw new UsageError(submission.unreadable);
  const known = new Set(
    [...settings.species, ...standardAnimals(settings)].map(({ name }) => name),
  );
  const others = (wanted ?? []).filter((name) => !known.has(name)).map((name) => ({ name }));
  const catalogue = await critterCatalogue(submission, rosterOf(settings.species));
  const lookups = [
    ...findSpecies(submission, catalogue, rosterOf(settings.species)),
    ...others.flatMap((species) => {
      const lookup = catalogue.find(species.name);
      return lookup.kind === "found" ? [[species, lookup] as const] : [];
    }),
  ].filter(([{ name }]) => wanted?.includes(name) ?? true);
  const found = lookups.flatMap(([species, lookup]) => {
    if ("declaration" in lookup) return [{ species, declaration: lookup.declaration }];
    if (lookup.verdict.status === "review") throw new UsageError(lookup.verdict.message);
    return [];
  });
  if (found.length === 0)
    throw new UsageError(`${submission.id} holds none of the species to simulate.`);

  const builds = buildAll(
    hosts,
    catalogue,
    found.map(({ declaration }) => declaration),
  );
  const students = new Map<string, StudentSpecies & { calls: EditionCall[] }>();
  for (const { species, declaration } of found) {
    const built = playable(await (builds.get(declaration) as Promise<Build>), species, settings);
    if ("verdict" in built) throw new UsageError(built.verdict.message);
    students.set(species.name, {
      species,
      program: built.program,
      calls: editionCallsOf(built.program, catalogue),
    });
  }
  return students;
}
