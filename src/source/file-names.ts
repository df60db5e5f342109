import type { Language, SourceFile } from "./file";

const EXTENSIONS: Record<Language, readonly string[]> = {
  java: ["java"],
  typescript: ["ts", "mts", "cts", "tsx"],
  javascript: ["js", "mjs", "cjs"],
};

/** The extensions of these languages, or of all, as alternatives for a regular expression. */
export function extensionPattern(...languages: readonly Language[]): string {
  const lists =
    languages.length > 0 ? languages.map((one) => EXTENSIONS[one]) : Object.values(EXTENSIONS);
  return lists.flat().join("|");
}

/**
 * A class's name, then whatever a browser, a platform or a file manager adds to tell copies apart.
 */
const NAMED_FOR_CLASS =
  /^([\p{L}_$][\p{L}\p{N}_$]*)(?:-[\da-f-]{36})?(?:[-\s()\d]|\bcopy\b)*\.\w+(?:\.txt)?$/iu;
const BUILD_FOLDER = /^(out|output|bin|build|dist|target|classes|coverage|node_modules)$/i;
const BACKUP_WORD =
  /^(backups?|bak|old|older|copy|copies|archived?|previous|history|drafts?|trash)$/i;

export function baseName(file: SourceFile): string {
  return file.path.slice(file.path.lastIndexOf("/") + 1);
}

export function foldersOf(file: SourceFile): string[] {
  return file.path.split("/").slice(0, -1);
}

/** `Bear` for `Bear.java`, `Bear-1.java`, `Bear (2).java` and `Bear.java.txt`. */
export function classNameOf(file: SourceFile): string | undefined {
  return NAMED_FOR_CLASS.exec(baseName(file))?.[1];
}

/** `name` is in lower case. */
export function languageByExtension(name: string): Language | undefined {
  return (Object.keys(EXTENSIONS) as Language[]).find((language) =>
    EXTENSIONS[language].some((extension) => name.endsWith(`.${extension}`)),
  );
}

export function properFileName(name: string, language: Language): string {
  return `${name}.${EXTENSIONS[language][0]}`;
}

export function isNamedFor(file: SourceFile, name: string): boolean {
  return EXTENSIONS[file.language].some((extension) => baseName(file) === `${name}.${extension}`);
}

export function isTestFile(file: SourceFile): boolean {
  return /\.(test|spec)\.\w+$/i.test(file.path);
}

/** How many of the folders around the file are backups or build output. */
export function staleness(file: SourceFile): number {
  return foldersOf(file).filter(
    (folder) =>
      BUILD_FOLDER.test(folder) ||
      folder.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u).some((word) => BACKUP_WORD.test(word)),
  ).length;
}
