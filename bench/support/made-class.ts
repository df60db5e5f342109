import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Stream } from "../../src/chance";
import { ROOT } from "./measure";

const SPECIES = ["Bear", "Lion", "Tiger", "Husky"];
/** Of classes, so that about a third of the submissions have a fault. */
const FAULTY_ONE_IN = 10;

interface Sample {
  readonly species: string;
  readonly files: readonly (readonly [string, string])[];
}

/** Code that hangs is left out: it would hang the baseline, and has a benchmark of its own. */
function samplesOf(kind: string): Sample[] {
  const root = path.join(ROOT, "fixtures/critters-2009", kind);
  return readdirSync(root).flatMap((name) => {
    const read = (file: string): string => readFileSync(path.join(root, name, file), "utf8");
    const { species, diagnosis } = JSON.parse(read("expected.json")) as Record<string, string>;
    const files = readdirSync(path.join(root, name)).filter((file) => file.endsWith(".java"));
    const usable = files.length > 0 && diagnosis !== "hangs";
    return usable ? [{ species, files: files.map((file) => [file, read(file)] as const) }] : [];
  });
}

/** Writes a class of Java submissions, mixed from the fixtures. No two have the same source. */
export function makeClass(folder: string, count: number): string[] {
  const [correct, faulty] = [samplesOf("correct"), samplesOf("faulty")];
  const chance = new Stream("bench");
  return Array.from({ length: count }, (_, index) => {
    const own = path.join(folder, `submission-${String(index).padStart(4, "0")}`);
    mkdirSync(own, { recursive: true });
    for (const species of SPECIES) {
      const samples = chance.below(FAULTY_ONE_IN) === 0 ? faulty : correct;
      const { files } = chance.pick(samples.filter((sample) => sample.species === species));
      for (const [file, text] of files) writeFileSync(path.join(own, file), `${text}// ${index}\n`);
    }
    return own;
  });
}
