import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

export const MANIFEST = "report-manifest.json";

// Files named here get removed, so no name may lead out of the folder.
const inside = z.string().regex(/^(?!\.)[\w.@~-]+(\/(?!\.)[\w.@~-]+)*$/);

const settings = z
  .object({
    /** A built-in's name, or a path with a slash in it. */
    assignment: z.string(),
    edition: z.string(),
    overrides: z.array(z.string()).readonly(),
    roster: z.string(),
    column: z.string(),
    scale: z.boolean(),
    students: z.string(),
    missing: z.literal("zero"),
    release: z.boolean(),
    /** The class that was graded. A part of a run keeps it for `merge`. */
    work: z.object({ path: z.string(), documents: z.boolean().optional() }),
  })
  .partial();

const schema = z.object({
  schemaVersion: z.literal(1),
  /** All that the grader wrote, and so may replace or remove. */
  files: z.array(inside),
  /** Where each student's sources lie, by the paths that findings use. */
  sources: z.array(
    z.object({
      id: z.string(),
      digest: z.string().optional(),
      files: z.array(z.object({ path: z.string(), stored: inside })),
    }),
  ),
  /** For each override row, the digest of the work that it was written about. */
  witnessed: z.record(z.string(), z.string()),
  /** For each student whose work `--update` replaced, the digest of the work before. */
  replaced: z.record(z.string(), z.string()).optional(),
  /** The flags of the run. */
  settings: settings.optional(),
});

export type Settings = z.infer<typeof settings>;
export type Manifest = z.infer<typeof schema>;

/** Without one that can be read, no file in the folder counts as the grader's. */
export function manifestIn(folder: string): Manifest | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path.join(folder, MANIFEST), "utf8")));
  } catch {
    return undefined;
  }
}
