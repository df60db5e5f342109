import { readFileSync } from "node:fs";
import path from "node:path";
import { critterGrader } from "./command";
import { ROOT } from "./fixtures";

export function blocksOf(guide: string, language: string) {
  const text = readFileSync(path.join(ROOT, "docs", guide), "utf8");
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"));
  return [...blocks].map(([, block]) => block);
}

/** Runs each command of a guide's `sh` blocks, in order. */
export async function followGuide(guide: string, cwd: string) {
  const outcomes = [];
  for (const line of blocksOf(guide, "sh").join("").trim().split("\n")) {
    const [program, ...args] = line.split(" ");
    if (program === "cd") cwd = path.join(cwd, args[0]);
    else outcomes.push(await critterGrader(args, { cwd }));
  }
  return outcomes;
}
