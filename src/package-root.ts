import path from "node:path";

/** A path inside the installed package. `src` and `dist` are equally deep, so it serves both. */
export function packagePath(...parts: readonly string[]): string {
  return path.join(__dirname, "..", ...parts);
}
