import { by, groupBy } from "../order";
import { adviceOnClass, adviceOnFramework, adviceOnModules, adviceOnTie } from "./advice";
import type { Declaration } from "./declaration";
import type { SourceFile, TextDocument } from "./file";
import { baseName } from "./file-names";
import { javaDeclarations } from "./java-declarations";
import { nearest, rank } from "./ranking";
import { scriptDeclarations } from "./script-declarations";

export type Lookup =
  | { readonly kind: "found"; readonly declaration: Declaration; readonly notes: readonly string[] }
  | { readonly kind: "ambiguous"; readonly files: readonly string[] }
  | { readonly kind: "absent" };

export interface CatalogueOptions {
  /** Classes that the course supplies. The student's own declarations of them are ignored. */
  readonly framework: readonly string[];
  /** The paths of the files that the course supplies. A student's copies of their classes are ignored. */
  readonly supplied?: readonly string[];
  /** The path of a file whose declarations win over all others. */
  readonly prefer?: string;
  readonly data?: readonly TextDocument[];
}

/** The classes of one submission. */
export interface Catalogue {
  readonly files: readonly SourceFile[];
  /** The JSON and `.d.ts` files, which scripts may need. */
  readonly data: readonly TextDocument[];
  readonly framework: readonly string[];
  /**
   * The winner for each name, among Java files and among scripts. Where `find` says ambiguous,
   * this holds the one nearest to the classes that extend the framework.
   */
  readonly declarations: readonly Declaration[];
  /** Repairs to the submission as a whole, worded as advice. */
  readonly notes: readonly string[];
  find(name: string): Lookup;
  /** Superclass names, nearest first, up to and including the first that is not the student's. */
  ancestorsOf(declaration: Declaration): string[];
}

/** Splitting a file and comparing its classes each take a copy of its text for every class. */
const MAX_CLASSES_PER_FILE = 100;

export async function catalogueOf(
  files: readonly SourceFile[],
  { framework, supplied = [], prefer, data = [] }: CatalogueOptions,
): Promise<Catalogue> {
  const all: Declaration[] = [];
  for (const file of files.toSorted(by(({ path }) => path))) {
    all.push(...(await declarationsIn(file)).slice(0, MAX_CLASSES_PER_FILE));
  }
  const isSupplied = ({ file }: Declaration): boolean => supplied.includes(file.path);
  const taken = all.filter(isSupplied).map(({ name, file }) => keyOf(name, file));
  const isCopy = (one: Declaration): boolean =>
    framework.includes(one.name) || (!isSupplied(one) && taken.includes(keyOf(one.name, one.file)));
  const copies = all.filter((one) => isCopy(one) && !isSupplied(one));
  const own = all.filter((one) => !isCopy(one));

  const groups = groupBy(own, ({ name, file }) => keyOf(name, file));
  const mainFiles = [
    ...new Set(own.filter((d) => framework.includes(d.superclass ?? "")).map((d) => d.file)),
  ];
  const notes = [...adviceOnFramework(copies), ...adviceOnModules(files)];
  const winners = new Map<string, Declaration>();
  for (const [key, sameName] of groups) {
    const { best } = rank(sameName, prefer);
    const winner = nearest(best, mainFiles);
    winners.set(key, winner);
    if (best.length > 1 && isUsedBy(mainFiles, winner)) notes.push(adviceOnTie(winner, best));
  }

  return {
    files,
    data,
    framework,
    declarations: [...winners.values()].filter(({ unlisted }) => !unlisted),
    notes,
    find: (name) => find(name, own, prefer),
    ancestorsOf: (declaration) => ancestorsOf(declaration, groups, winners),
  };
}

async function declarationsIn(file: SourceFile): Promise<Declaration[]> {
  if (file.language !== "java") return scriptDeclarations(file);
  return /^(module|package)-info\b/.test(baseName(file)) ? [] : javaDeclarations(file);
}

/** Java and scripts cannot use each other's classes, so each has its own names. */
function keyOf(name: string, file: SourceFile): string {
  return `${file.language === "java" ? "java" : "script"} ${name}`;
}

/** A script names the file it imports from, so only in Java does a tie need settling. */
function isUsedBy(mainFiles: readonly SourceFile[], { name, file }: Declaration): boolean {
  if (file.language !== "java" || mainFiles.includes(file)) return false;
  return mainFiles.some((other) => other.text.split(/[^\p{L}\p{N}_$]+/u).includes(name));
}

function find(name: string, own: readonly Declaration[], prefer: string | undefined): Lookup {
  const alike = own.filter((d) => d.name.toLowerCase() === name.toLowerCase());
  const preferred = alike.filter((d) => d.file.path === prefer);
  const pool = preferred.length > 0 ? preferred : alike;
  const exact = pool.filter((d) => d.name === name);
  const { best, rejected } = rank(exact.length > 0 ? exact : pool, prefer);
  if (best.length === 0) return { kind: "absent" };
  if (best.length > 1) return { kind: "ambiguous", files: best.map(({ file }) => file.path) };
  return { kind: "found", declaration: best[0], notes: adviceOnClass(name, best[0], rejected) };
}

function ancestorsOf(
  declaration: Declaration,
  groups: ReadonlyMap<string, readonly Declaration[]>,
  winners: ReadonlyMap<string, Declaration>,
): string[] {
  const names = new Set([declaration.name]);
  let current: Declaration | undefined = declaration;
  while (current?.superclass !== undefined && !names.has(current.superclass)) {
    const file: SourceFile = current.file;
    const key = keyOf(current.superclass, file);
    names.add(current.superclass);
    const sameFile: Declaration | undefined =
      file.language === "java" ? undefined : groups.get(key)?.find((d) => d.file === file);
    current = sameFile ?? winners.get(key);
  }
  return [...names].slice(1);
}
