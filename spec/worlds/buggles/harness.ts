import path from "node:path";
import type { Task } from "../../../src/grading/world";
import { Hosts } from "../../../src/hosts/hosts";
import type { Submission } from "../../../src/intake/submission";
import type { Language } from "../../../src/source/file";
import type { TestWorld } from "../../../src/worlds/buggles/model/exercise";
import { finalStateOf } from "../../../src/worlds/buggles/remote/final-state";
import { buggleCatalogue } from "../../../src/worlds/buggles/remote/catalogue";
import { findClass, programOf } from "../../../src/worlds/buggles/remote/programs";
import { HOST_BINDINGS } from "../../../src/worlds/buggles/remote/host-bindings";
import { execute } from "../../../src/worlds/buggles/remote/executions";

/** One pair of warm hosts for a whole test file. */
const hosts = new Hosts(HOST_BINDINGS, { callSeconds: 3, batchSeconds: 10, memoryMegabytes: 128 });
afterAll(() => hosts.close());

export const RUN = { seed: "spec", hosts, thorough: false };

const LANGUAGES: Record<string, Language> = {
  ".java": "java",
  ".ts": "typescript",
  ".js": "javascript",
};

export function submissionOf(files: Record<string, string>): Submission {
  return {
    id: "spec",
    notes: [],
    unread: [],
    files: Object.entries(files).map(([name, text]) => ({
      path: name,
      text,
      language: LANGUAGES[path.extname(name)],
    })),
  };
}

export async function examine(task: Task, submission: Submission, run = RUN) {
  const { verdicts } = await task.examiner(run)(submission);
  return [...verdicts].map(([id, verdict]) => ({ id, ...verdict }));
}

/** Runs the one class of a file in each world, and plays each log again. */
export async function performed(
  file: string,
  text: string,
  method: string,
  trials: Omit<TestWorld, "name">[],
) {
  const submission = submissionOf({ [file]: text });
  const catalogue = await buggleCatalogue(submission);
  const built = await programOf(
    hosts,
    submission,
    catalogue,
    findClass(submission, catalogue, path.parse(file).name),
  );
  if ("verdict" in built) throw new Error(built.verdict.message);
  const part = {
    method: { name: method, returns: "", parameters: [] },
    mayJump: true,
    steps: 100_000,
  };
  const named = trials.map((trial, index) => ({ ...trial, name: `world ${index}` }));
  const { executions } = await execute(built.program, part, named, RUN);
  return executions.map((one, index) => ({
    ...finalStateOf(part, named[index], one),
    log: one.log,
  }));
}
