import { UsageError } from "../usage-error";

/** ` --seed=...` for a shell's command line, or nothing. */
export function seedFlag(seed: string | undefined): string {
  if (seed === undefined) return "";
  // GitHub fills in ${{ }} before any shell sees the line.
  if (/[\p{Cc}\u2028\u2029]|\$\{\{|\$\[\[/u.test(seed)) {
    throw new UsageError(
      "The seed is written into a script, so it cannot hold a line break, ${{ or $[[.",
    );
  }
  return /^[\w.-]+$/.test(seed) ? ` --seed ${seed}` : ` --seed='${seed.replaceAll("'", "'\\''")}'`;
}
