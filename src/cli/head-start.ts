import { readdirSync } from "node:fs";
import { join } from "node:path";
import { startCompilerEarly } from "../hosts/java/compiler-process";
import { endEarlyHosts } from "../hosts/process/early";

/** A quick guess, of a submission or of a class. A wrong one changes only how long the job takes. */
function looksLikeJava(given: string, depth = 1): boolean {
  try {
    const names = readdirSync(given);
    if (names.some((name) => name.endsWith(".java"))) return true;
    return depth > 0 && names.slice(-1).some((name) => looksLikeJava(join(given, name), depth - 1));
  } catch {
    return given.endsWith(".java");
  }
}

/** Lets the Java compiler start while `work` loads the grader and reads the assignment. */
export async function withHeadStart(path: string, work: () => Promise<void>): Promise<void> {
  if (looksLikeJava(path)) await startCompilerEarly();
  try {
    await work();
  } finally {
    await endEarlyHosts();
  }
}
