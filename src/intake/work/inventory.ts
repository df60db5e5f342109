import type { SourceFile, TextDocument } from "../../source/file";
import { someOf } from "../../wording";
import { baseName, isArchiveName, isJarName } from "../file-names";
import { by } from "../../order";
import type { Student, Submission } from "../submission";
import { DataFiles } from "./data-files";
import { Repairs } from "./repairs";

export type Work = Omit<Submission, keyof Student>;
type Unread = Work["unread"][number];

/** The files of one submission, sorted by kind, and the repairs that they needed. */
export class Inventory {
  readonly repairs = new Repairs();
  readonly data = new DataFiles();
  readonly sources = new Map<string, SourceFile>();
  readonly texts = new Map<string, TextDocument>();
  readonly unread: Unread[] = [];
  readonly compiled: string[] = [];
  readonly unrelated: string[] = [];
  private readonly inJars: SourceFile[] = [];

  constructor(private readonly documents = false) {}

  /** `reason` completes a sentence about the file. */
  cannotRead(path: string, reason: string): void {
    const worded = this.documents
      ? reason.replace(/not (source code|a source file)$/, "not a .txt file")
      : reason;
    this.unread.push({ path, reason: `${baseName(path)} ${worded}.` });
  }

  addJar({ sources, unread, compiled }: Inventory): void {
    this.inJars.push(...sources.values());
    this.unread.push(...unread);
    this.compiled.push(...compiled);
  }

  toWork(): Work {
    // A jar beside the sources is a build of them, and may be older.
    const loose = new Set([...this.sources.keys()].map(stemOf));
    const packed = this.inJars.filter(({ path }) => !loose.has(stemOf(path)));
    const files = [...this.sources.values(), ...packed].sort(by((file) => file.path));
    const unread = [...this.unread, ...this.sourcelessClasses(files)].sort(by((file) => file.path));
    if (this.texts.size > 0) {
      const documents = [...this.texts.values()].sort(by((file) => file.path));
      return { files, documents, notes: this.repairs.notes(), unread };
    }
    if (files.length === 0) return { files, notes: [], unread, unreadable: this.whyUnreadable() };
    if (files.every((file) => isInSubfolder(file.path))) this.repairs.add("nested");
    if (this.compiled.length > 0) this.repairs.add("compiled");
    return { files, ...this.data.neededBy(files), notes: this.repairs.notes(), unread };
  }

  private sourcelessClasses(files: readonly SourceFile[]): Unread[] {
    if (this.compiled.length === 0) return [];
    const written = new Set(files.flatMap(typeNamesIn));
    return this.compiled
      .filter((path) => !written.has(stemOf(path)))
      .map((path) => ({
        path,
        reason: `${baseName(path)} is compiled code, which is never run, and its source is missing.`,
      }));
  }

  private whyUnreadable(): string {
    const reasons = [...this.unread].sort(by((file) => file.path)).map((file) => file.reason);
    const shown = reasons.slice(0, 3);
    if (reasons.length > 3) shown.push(`${reasons.length - 3} more cannot be read either.`);
    if (this.compiled.length > 0) {
      shown.push("Compiled .class files are never run: the .java files are needed.");
    }
    if (shown.length > 0)
      return `No ${this.documents ? ".txt" : "source"} file can be read. ${shown.join(" ")}`;
    if (this.unrelated.length === 0) return "The submission is empty.";
    const others = someOf([...this.unrelated].sort());
    if (this.documents) return `There is no .txt file, only ${others}.`;
    return `There is no Java, TypeScript or JavaScript source file, only ${others}.`;
  }
}

function isInSubfolder(path: string): boolean {
  return path
    .split("/")
    .slice(0, -1)
    .some((step) => !isArchiveName(step) && !isJarName(step));
}

/** `Bear$1.class` belongs to `bear.java`. */
function stemOf(path: string): string {
  return baseName(path).split(/[.$]/)[0].toLowerCase();
}

function typeNamesIn({ path, text }: SourceFile): string[] {
  const declared = text.matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_]+)/gu);
  return [stemOf(path), ...Array.from(declared, (match) => match[1].toLowerCase())];
}
