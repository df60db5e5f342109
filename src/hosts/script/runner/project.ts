import type { Reader } from "../../process/wire";

export interface ProjectFile {
  readonly path: string;
  readonly text: string;
  /** JSON and `.d.ts` files are data. */
  readonly kind: "data" | "javascript" | "typescript";
}

/** A submission's files. Imports are looked up among these, and never on the disk. */
export interface Project {
  readonly framework: readonly string[];
  readonly files: readonly ProjectFile[];
  /** The file of the wanted class. */
  readonly root: ProjectFile;
}

export function readProject(request: Reader): Project {
  const framework = request.list(() => request.text());
  const files = request.list(() => ({
    path: request.text(),
    text: request.text(),
    kind: request.text() as ProjectFile["kind"],
  }));
  return { framework, files, root: request.oneOf(files) };
}
