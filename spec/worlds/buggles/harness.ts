import path from "node:path";
import type { Task } from "../../../src/grading/world";
import { Hosts } from "../../../src/hosts/hosts";
import type { Submission } from "../../../src/intake/submission";
import type { Language } from "../../../src/source/file";
import { KIT } from "../../../src/worlds/buggles/hosted/kit";

/** One pair of warm hosts for a whole test file. */
const hosts = new Hosts(KIT, { callSeconds: 3, batchSeconds: 10, memoryMegabytes: 128 });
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
