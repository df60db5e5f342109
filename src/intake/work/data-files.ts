import { by } from "../../order";
import type { SourceFile, TextDocument } from "../../source/file";
import { BadFile } from "../faults";
import { baseName } from "../file-names";
import { LIMITS } from "../limits";
import { type File, readWhole } from "../storage/item";
import { sourceText } from "./source-text";

const FOR_THE_COMPILER = /^([tj]sconfig.*\.json|package\.json|.*\.d\.[mc]?ts)$/;

export function isDataName(name: string): boolean {
  return /\.(json|d\.[mc]?ts)$/i.test(name) && name !== "package-lock.json";
}

/**
 * The JSON and `.d.ts` files of a submission. Most are not needed, so one that is damaged or over
 * the limit is passed over, and costs the submission nothing unless a script imports it.
 */
export class DataFiles {
  private readonly all: TextDocument[] = [];
  private bytesLeft: number = LIMITS.totalDataBytes;

  async take(file: File, path: string): Promise<void> {
    try {
      const size = await file.size();
      if (size > Math.min(this.bytesLeft, LIMITS.sourceBytes)) return;
      this.bytesLeft -= size;
      this.all.push({ path, text: sourceText(await readWhole(file, LIMITS.sourceBytes)).text });
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
    }
  }

  /** Those that these files may need, as a part of a `Submission`. */
  neededBy(files: readonly SourceFile[]): { data?: TextDocument[] } {
    const scripts = files.filter(({ language }) => language !== "java");
    const data = this.all.filter(({ path }) => {
      // A course platform may have added to the name.
      const [stem] = baseName(path).split(/[-.( ]/);
      return scripts.some(
        ({ text }) => FOR_THE_COMPILER.test(baseName(path)) || text.includes(`/${stem}`),
      );
    });
    return data.length === 0 ? {} : { data: data.sort(by(({ path }) => path)) };
  }
}

/** Those that are part of the work, and not settings of the compiler. */
export function importedData(data: readonly TextDocument[] = []): TextDocument[] {
  return data.filter(({ path }) => !FOR_THE_COMPILER.test(baseName(path)));
}
