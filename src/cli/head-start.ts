import { readdirSync } from "node:fs";
import { startCompilerEarly } from "../hosts/java/compiler-process";
import { endEarlyHosts } from "../hosts/process/early";

/** A quick guess. A wrong one changes only how long the check takes. */
function looksLikeJava(path: string): boolean {
  try {
    return readdirSync(path).some((name) => name.endsWith(".java"));
  } catch {
    return path.endsWith(".java");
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
