import type { Program } from "../hosts/host";
import type { Submission } from "../intake/submission";
import type { Catalogue } from "../source/catalogue";
import { gradedFiles } from "../source/graded-files";
import { UsageError } from "../usage-error";
import { listOf } from "../wording";
import type { ClassLookup } from "./class-lookup";
import type { Verdict } from "./verdict";
import type { Examination, Suppression } from "./world";

/** What the checks of one part found. */
export interface PartResult {
  /** By aspect. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
  /** Absent if the class was not found or did not build. */
  readonly program?: Program;
  readonly output?: string;
  /** The part is absent, or adds nothing to the starter. */
  readonly isUnattempted?: boolean;
}

/** How a world examines one submission. A part, such as a species or an exercise, is one class. */
export interface PartChecks<Part> {
  /** Every part of the assignment. */
  readonly parts: readonly Part[];
  /** The parts to check in this submission. */
  readonly lookups: ReadonlyMap<Part, ClassLookup>;
  readonly inParallel?: boolean;
  check(part: Part, lookup: ClassLookup): Promise<PartResult>;
  /** Further style findings that would only repeat this verdict. */
  suppressionsOf?(verdict: Verdict): Suppression[];
}

/** Checks each part, and gathers the verdicts, notes, output and graded files. */
export async function examineParts<Part extends { readonly name: string }>(
  { only }: Submission,
  catalogue: Catalogue,
  checks: PartChecks<Part>,
): Promise<Examination & { readonly verdicts: Map<string, Verdict> }> {
  if (checks.lookups.size === 0) {
    const names = checks.parts.map(({ name }) => name);
    throw new UsageError(`${only} holds no class of this assignment: ${listOf(names, "or")}.`);
  }
  const lookups = [...checks.lookups];
  const finished = checks.inParallel
    ? await Promise.all(lookups.map((pair) => checks.check(...pair)))
    : [];

  const found = lookups.flatMap(([, lookup]) => ("declaration" in lookup ? [lookup] : []));
  const verdicts = new Map<string, Verdict>();
  const notes = [...catalogue.notes, ...found.flatMap((lookup) => lookup.notes)];
  const output: { part: string; text: string }[] = [];
  const graded = new Set(found.map(({ declaration }) => declaration.file.path));
  const suppressions: Suppression[] = [];
  let attempted = 0;
  const programs = new Map<string, Program>();
  for (const [index, [part, lookup]] of lookups.entries()) {
    const result = finished.at(index) ?? (await checks.check(part, lookup));
    for (const [aspect, verdict] of result.verdicts) {
      verdicts.set(`${part.name}/${aspect}`, verdict);
      suppressions.push(...(checks.suppressionsOf?.(verdict) ?? []));
      if (verdict.diagnosis === "near-miss" && verdict.at)
        suppressions.push({ rule: "names", ...verdict.at });
    }
    if (result.program) programs.set(part.name, result.program);
    attempted += Number(!result.isUnattempted);
    notes.push(...(result.program?.notes ?? []));
    result.program?.files.forEach((file) => graded.add(file));
    if (result.output) output.push({ part: part.name, text: result.output });
  }
  const files = await gradedFiles(catalogue, graded);
  const style = {
    files,
    ignoreClasses: catalogue.framework,
    suppressions,
    attempted: attempted / lookups.length,
  };
  return { verdicts, notes, output, programs, style: only === undefined ? style : undefined };
}
