import { examineParts, type PartResult } from "../../grading/examiner";
import type { Verdict } from "../../grading/verdict";
import type { Examination, Run } from "../../grading/world";
import { buildAll } from "../../hosts/building";
import type { Build, Program } from "../../hosts/host";
import type { Hosts } from "../../hosts/hosts";
import type { Submission } from "../../intake/submission";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import type { Aspect } from "../api/methods";
import { asNotWritten, stoppedAt } from "../checks/aspects";
import { bestFreeClass } from "./best-free-class";
import { critterCatalogue, findSpecies, type SpeciesLookup } from "./lookup";
import { otherFamilyNote } from "./other-family";
import type { Named, Roster } from "./roster";

/* The part of grading a submission that is the same for every family of critters. */

/** A submission whose species have been looked up, and are being built. */
export interface Work<Species extends Named> {
  readonly submission: Submission;
  readonly roster: Roster<Species>;
  readonly catalogue: Catalogue;
  readonly lookups: Map<Species, SpeciesLookup>;
  /** Of the classes that have no rival. */
  readonly builds: ReadonlyMap<Declaration, Promise<Build>>;
}

export interface JudgedSpecies extends PartResult {
  readonly verdicts: Map<Aspect, Verdict>;
}

export interface Judging<Species, Result> {
  readonly judge: (species: Species, building: Promise<Build>) => Promise<Result>;
  /** For one of several classes that could be the free species. By default, `judge`. */
  readonly judgeCandidate?: (species: Species, building: Promise<Build>) => Promise<Result>;
  readonly onChosen?: (result: Result) => void;
}

export function buildAlone(
  hosts: Hosts,
  catalogue: Catalogue,
  declaration: Declaration,
): Promise<Build> {
  return buildAll(hosts, catalogue, [declaration]).get(declaration) as Promise<Build>;
}

export async function findAndBuild<Species extends Named>(
  submission: Submission,
  roster: Roster<Species>,
  hosts: Hosts,
): Promise<Work<Species>> {
  const catalogue = await critterCatalogue(submission, roster);
  const lookups = findSpecies(submission, catalogue, roster);
  const certain = [...lookups.values()].flatMap((lookup) =>
    "declaration" in lookup && !lookup.candidates ? [lookup.declaration] : [],
  );
  return { submission, roster, catalogue, lookups, builds: buildAll(hosts, catalogue, certain) };
}

/** A starter's subclass does all that its superclass does, and that is no work of its own. */
export function earnedBy<Species extends Named>(
  roster: Roster<Species>,
  species: Species,
  { declaration }: Program,
  verdicts: Map<Aspect, Verdict>,
): Map<Aspect, Verdict> {
  const isUntouched =
    [...verdicts.values()].some(({ status }) => status === "failed") &&
    roster.isStillTemplate(declaration, species);
  return isUntouched ? asNotWritten(species.name, verdicts) : verdicts;
}

/** Each species is judged by what it does, but one fix may be enough for two. */
function noteInherited(
  verdicts: Map<string, Verdict>,
  name: string,
  aspects: readonly Aspect[],
  ancestors: readonly string[],
): void {
  for (const aspect of aspects) {
    const verdict = verdicts.get(`${name}/${aspect}`);
    const origin = ancestors.find((one) => verdicts.get(`${one}/${aspect}`)?.status === "failed");
    if (verdict?.status !== "failed" || origin === undefined) continue;
    const note = `It extends ${origin}, so fix ${origin}/${aspect} first: this may be the same fault.`;
    verdicts.set(`${name}/${aspect}`, { ...verdict, notes: [...(verdict.notes ?? []), note] });
  }
}

/** The starter imports what the student will need, so "remove the import" would be bad advice. */
function withoutAdviceOnTemplates<Species extends Named>(
  style: Examination["style"],
  { roster, lookups }: Work<Species>,
): Examination["style"] {
  const added = [...lookups].flatMap(([species, lookup]) =>
    "declaration" in lookup && roster.isStillTemplate(lookup.declaration, species)
      ? [{ rule: "advice" as const, file: lookup.declaration.file.path }]
      : [],
  );
  return style && { ...style, suppressions: [...style.suppressions, ...added] };
}

/** Judges each species once. `flags` are for the TA. */
export async function examineSpecies<Species extends Named, Result extends JudgedSpecies>(
  work: Work<Species>,
  run: Run,
  { judge, judgeCandidate = judge, onChosen }: Judging<Species, Result>,
): Promise<{
  examination: Examination & { readonly verdicts: Map<string, Verdict> };
  judged: Map<Species, Result>;
  flags: string[];
}> {
  const { submission, roster, catalogue, lookups, builds } = work;
  const flags: string[] = [];
  const judged = new Map<Species, Result>();
  for (const [species, lookup] of lookups) {
    if (lookup.candidates === undefined || "verdict" in lookup) continue;
    const { declaration, result, note } = await bestFreeClass(
      species.name,
      lookup.candidates,
      (candidate) => judgeCandidate(species, buildAlone(run.hosts, catalogue, candidate)),
      (aspect) => run.checks?.find(({ id }) => id === `${species.name}/${aspect}`)?.points ?? 1,
    );
    lookups.set(species, { declaration, notes: [note, ...lookup.notes.slice(1)] });
    judged.set(species, result);
    onChosen?.(result);
    flags.push(`Several classes could be the ${species.name}, and the best result was kept.`);
  }

  const examination = await examineParts(submission, catalogue, {
    parts: roster.species,
    lookups,
    inParallel: run.alone,
    check: async (species, lookup) => {
      if ("verdict" in lookup) {
        const verdicts = stoppedAt(
          species.name,
          roster.aspectsOf(species),
          "compiles",
          lookup.verdict,
        );
        return { verdicts, isUnattempted: lookup.verdict.status === "failed" };
      }
      const result =
        judged.get(species) ??
        (await judge(species, builds.get(lookup.declaration) as Promise<Build>));
      judged.set(species, result);
      return result;
    },
    // A field that could be a local variable may be part of the fault that is charged.
    suppressionsOf: ({ status, at }) =>
      status === "failed" && at ? [{ rule: "locals", file: at.file }] : [],
  });
  for (const [species, lookup] of lookups) {
    if ("declaration" in lookup)
      noteInherited(
        examination.verdicts,
        species.name,
        roster.aspectsOf(species),
        catalogue.ancestorsOf(lookup.declaration),
      );
  }
  const ownFiles = new Set(catalogue.declarations.map(({ file }) => file));
  const other = otherFamilyNote([...ownFiles], roster.family);
  if (other) flags.push("This work is for the other family of critters.");
  const notes = [...(other ? [other] : []), ...examination.notes];
  return {
    examination: {
      ...examination,
      notes,
      style: withoutAdviceOnTemplates(examination.style, work),
    },
    judged,
    flags,
  };
}
