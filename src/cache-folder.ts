import { homedir } from "node:os";
import path from "node:path";

/** Where the grader keeps its own compiled code, and the recordings of models. Nothing about a submission is ever kept there. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || path.join(homedir(), ".cache");
  return path.resolve(base, "critter-grader");
}
