import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fixturesOf, listsOf, ownLists } from "../../spec/support/fixtures";
import { Stream } from "../../src/chance";
import type { SubmissionResult } from "../../src/grading/result";

const SPECIES = ["Bear", "Lion", "Tiger", "Husky"];
/** Of every ten submissions. Each of these has one faulty species. */
const FAULTY = [1, 4, 7];
/** Fixtures that are there to strain the grader, and are unlike a class's work. */
const STRESS_CASE = /history|short-counter/;
const START_OF_GET_MOVE = /^( +)public .*getMove\(CritterInfo (\w+)\) \{\n/m;

interface Sample {
  readonly species: string;
  readonly kind: string;
  readonly lists: ReturnType<typeof listsOf>;
  readonly files: readonly (readonly [string, string])[];
}

export interface MadeSubmission {
  readonly folder: string;
  /** Throws unless the result has the verdicts that the fixtures' labels give. */
  verify(result: SubmissionResult): void;
}

/** Code that hangs is left out: it would hang the baseline, and has a benchmark of its own. */
function javaSamples(): Sample[] {
  return fixturesOf("critters-2009").flatMap((fixture) => {
    const { name, kind, folder, species, diagnosis } = fixture as Record<string, string>;
    const files = readdirSync(folder)
      .filter((file) => file.endsWith(".java"))
      .map((file) => [file, readFileSync(path.join(folder, file), "utf8")] as const);
    if (files.length === 0 || diagnosis === "hangs" || STRESS_CASE.test(name)) return [];
    return [{ species, kind, files, lists: listsOf(fixture as object) }];
  });
}

/** Begins `getMove` with a test of its own, so that no two submissions compile alike. */
function madeDifferent(source: string, index: number): string {
  return source.replace(
    START_OF_GET_MOVE,
    (start, indent: string, info: string) =>
      `${start}${indent.repeat(2)}if (${info} == null) {\n` +
      `${indent.repeat(3)}throw new IllegalArgumentException("No view in ${index}");\n` +
      `${indent.repeat(2)}}\n`,
  );
}

function verify({ id, checks }: SubmissionResult, samples: readonly Sample[]): void {
  for (const { species, lists } of samples) {
    const [got, due] = [ownLists(checks, species).lists, lists].map((one) => JSON.stringify(one));
    if (got !== due) throw new Error(`${id} got ${got}, where its fixture has ${due}.`);
  }
}

/** Writes a class of Java submissions, mixed from the fixtures. */
export function makeClass(parent: string, count: number): MadeSubmission[] {
  const all = javaSamples();
  const faulty = all.filter(({ kind }) => kind === "faulty");
  const chance = new Stream("bench");
  return Array.from({ length: count }, (_, index) => {
    const fault = FAULTY.includes(index % 10) ? chance.pick(faulty) : undefined;
    const samples = SPECIES.map((species) =>
      species === fault?.species
        ? fault
        : chance.pick(all.filter((one) => one.kind === "correct" && one.species === species)),
    );
    const folder = path.join(parent, `submission-${String(index).padStart(4, "0")}`);
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of samples.flatMap(({ files }) => files)) {
      writeFileSync(path.join(folder, file), madeDifferent(text, index));
    }
    return { folder, verify: (result) => verify(result, samples) };
  });
}
