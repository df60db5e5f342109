import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { setBait } from "../spec/hosts/bait";
import { casesOf, FILE_NAMES, type Language, lionWith } from "../spec/hosts/lions";
import { ROOT } from "../spec/support/fixtures";
import type { SubmissionResult } from "../src/grading/result";
import { grade } from "../src/library/grading";

const POLITE = [
  "all-correct-java",
  "all-correct-typescript",
  "biased-bear-and-six-hop-tiger",
  "all-correct-with-helper-class",
  "lion-does-not-compile",
  "typescript-three-faults",
  "lion-restarts-after-hop",
  "static-fields-everywhere",
];

/** Cases of fixtures/untrusted. Each takes the place of a correct submission's Lion. */
const MISBEHAVING: readonly (readonly [Language, string])[] = [
  ["java", "loops for ever in getMove"],
  ["typescript", "wrecks the built-in prototypes"],
  ["java", "leaks memory on every move"],
  ["java", "writes a file"],
  ["java", "loops for ever in a static initialiser"],
  ["java", "loops and catches everything"],
  ["java", "recurses without end"],
  ["java", "is slow"],
  ["java", "prints without end"],
  ["java", "has a huge toString"],
  ["java", "makes the compiler hang"],
  ["java", "exits"],
  ["java", "reads standard input"],
  ["java", "opens a socket"],
  ["java", "starts a thread"],
  ["typescript", "loops for ever at module level"],
  ["typescript", "recurses without end"],
  ["typescript", "leaks memory on every move"],
  ["typescript", "starts a process"],
  ["typescript", "calls a server"],
];

interface Findings {
  readonly graded: number;
  readonly misbehaving: number;
  /** Those whose result is not what it should be. */
  readonly wrong: string[];
  readonly traces: string[];
  readonly seconds: number;
  readonly politeSeconds: number;
}

function copySample(sample: string, to: string): void {
  cpSync(path.join(ROOT, "student-submissions", sample), to, { recursive: true });
}

async function timed(folder: string): Promise<{ seconds: number; results: SubmissionResult[] }> {
  const start = performance.now();
  const { submissions } = await grade(folder, { assignment: "critters-2009" });
  return { seconds: (performance.now() - start) / 1000, results: submissions };
}

function troubleOf({ checks }: SubmissionResult): string {
  return checks
    .filter(({ id, status }) => /failed|error/.test(status) && !id.startsWith("style/"))
    .map(({ id, status }) => `${id} ${status}`)
    .join();
}

/** Grades a class in which every fifth student misbehaves, then the others without them. */
export async function hostileClass(size: number): Promise<Findings> {
  const root = mkdtempSync(path.join(tmpdir(), "critter-hostile-"));
  const bait = await setBait();
  try {
    const charged = new Map<string, string>();
    for (let index = 0; index < size; index++) {
      const id = `student-${String(index).padStart(3, "0")}`;
      const folder = path.join(root, "mixed", id);
      if (index % 5 === 0) {
        const [language, name] = MISBEHAVING[(index / 5) % MISBEHAVING.length];
        const slots = casesOf("misbehaving", language).find((one) => one.name === name);
        copySample(`all-correct-${language}`, folder);
        writeFileSync(path.join(folder, FILE_NAMES[language]), lionWith(language, slots, bait));
        charged.set(id, `Lion/${slots?.fails} failed`);
      } else {
        copySample(POLITE[index % POLITE.length], folder);
        copySample(POLITE[index % POLITE.length], path.join(root, "polite", id));
      }
    }
    const mixed = await timed(path.join(root, "mixed"));
    const polite = await timed(path.join(root, "polite"));
    const undisturbed = new Map(polite.results.map((result) => [result.id, result]));
    const wrong = mixed.results.filter((result) =>
      charged.has(result.id)
        ? troubleOf(result) !== charged.get(result.id)
        : result.score === null || !isDeepStrictEqual(result, undisturbed.get(result.id)),
    );
    return {
      graded: mixed.results.length,
      misbehaving: charged.size,
      wrong: wrong.map((result) => `${result.id}: ${troubleOf(result)}`),
      traces: bait.traces(),
      seconds: mixed.seconds,
      politeSeconds: polite.seconds,
    };
  } finally {
    bait.remove();
    rmSync(root, { recursive: true, force: true });
  }
}

export async function run(): Promise<void> {
  const { graded, misbehaving, wrong, traces, seconds, politeSeconds } = await hostileClass(100);
  const ratio = (seconds / politeSeconds).toFixed(1);
  console.log(
    `The ${graded - misbehaving} who behave, by themselves: ${politeSeconds.toFixed(1)} s`,
  );
  console.log(
    `All ${graded}, with ${misbehaving} who misbehave: ${seconds.toFixed(1)} s (${ratio} times as long)`,
  );
  console.log(
    `Results that are not as they should be: ${wrong.length}. Traces left: ${traces.length}.`,
  );
  if (wrong.length + traces.length > 0) throw new Error([...wrong, ...traces].join("\n"));
}
