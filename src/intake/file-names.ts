import type { Language } from "../source/file";
import { languageByExtension } from "../source/file-names";

// A platform or browser numbers a repeated upload before the last extension: Bear.java-1.txt.
const TXT_ENDING = /(?:-[\da-f-]{1,36}| ?\(\d{1,4}\))?\.txt$/i;

const UNREADABLE_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/\.pdf$/i, "is a PDF, not source code"],
  [/\.(docx?|odt|pages|rtf)$/i, "is a word processor's document, not source code"],
  [/\.rar$/i, "is a .rar archive, which cannot be opened (a .zip or .tar can)"],
  [/\.7z$/i, "is a .7z archive, which cannot be opened (a .zip or .tar can)"],
  [
    /\.(gz|bz2|xz|zst|tbz2?|txz)$/i,
    "is compressed in a way that cannot be opened (a .zip or .tar.gz can)",
  ],
];

const PAPERWORK =
  /^(read[ _-]?me.*|licen[cs]e|notes?|comments?|(submission[ _-]?)?receipt|.+_attempt_\d{4}(-\d\d){5})\.txt$/i;

const TOOL_FOLDERS =
  /^(node_modules|nbproject|__history|__recovery|\.(git|idea|vscode|vs|settings|metadata|history|gradle))$/i;

export function languageOf(name: string): Language | undefined {
  const bare = name.replace(TXT_ENDING, "").toLowerCase();
  return /\.d\.[mc]?ts$/.test(bare) ? undefined : languageByExtension(bare);
}

export function isDocumentName(name: string): boolean {
  return /\.txt$/i.test(name);
}

/** A document that is about the work, such as a README or a platform's receipt. */
export function isPaperwork(name: string): boolean {
  return PAPERWORK.test(name);
}

/** A platform or browser may number a repeated upload in the middle: `hw9.tar-1.gz`. */
export function isTarName(name: string): boolean {
  return /\.(tgz|tar|tar(-[\da-f-]+| ?\(\d+\))?\.gz)$/i.test(name);
}

/** A zip or a tar. */
export function isArchiveName(name: string): boolean {
  return /\.zip$/i.test(name) || isTarName(name);
}

/** A jar may hold one student's sources, but is as often a library, and is never a class. */
export function isJarName(name: string): boolean {
  return /\.jar$/i.test(name);
}

/** Why a file of this name cannot be read, if it is of a kind that students put their work in. */
export function unreadableFormatOf(name: string): string | undefined {
  return UNREADABLE_FORMATS.find(([ending]) => ending.test(name))?.[1];
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)(\.tar)?\.[^.]*$/i, "");
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isMacLeftover(name: string): boolean {
  return name === "__MACOSX" || name.startsWith("._");
}

export function isToolFolder(name: string): boolean {
  return TOOL_FOLDERS.test(name);
}

/** Made by a program and never by a student. `~$` starts the name of an Office lock file. */
export function isClutter(name: string): boolean {
  return (
    /^(\.|~\$|(thumbs\.db|desktop\.ini)$)/i.test(name) || isMacLeftover(name) || isToolFolder(name)
  );
}
