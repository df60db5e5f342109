import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { AssignmentProblem, type Origin } from "../../../grading/world";
import { BadFile } from "../../../intake/faults";
import { isClutter, languageOf } from "../../../intake/file-names";
import { sourceText } from "../../../intake/work/source-text";
import { distinctBy } from "../../../order";
import type { SourceFile } from "../../../source/file";
import { TokenList } from "../../../source/tokens";
import { stemOf } from "../remote/catalogue";
import { FRAMEWORK } from "../remote/host-bindings";
import type { Fields } from "./fields";

/* The course's own classes, which students are given and cannot change. */

type Path = readonly PropertyKey[];

/** Its `path` is its name in a starter. */
export interface SuppliedFile extends SourceFile {
  /** Where it was read from, unless the assignment file holds its text. */
  readonly origin?: string;
}

/** An assignment file may have been written on Windows. */
export function resolved({ folder }: Origin, named: string): string {
  return path.resolve(folder, named.replaceAll("\\", "/"));
}

/** The paths of the files in a folder and in those under it. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isClutter(name))
    .sort()
    .map((name) => path.join(folder, name))
    .flatMap((file) => (statSync(file).isDirectory() ? filesUnder(file) : [file]));
}

function sourceOf(name: string, bytes: Buffer, at: Path): SourceFile {
  const language = /^[^\\/]+$/.test(name) ? languageOf(name) : undefined;
  if (language === undefined)
    throw new AssignmentProblem(at, `${name} is not the name of a Java or TypeScript file.`);
  if (bytes.length === 0) throw new AssignmentProblem(at, `${name} is empty.`);
  try {
    return { path: name.replace(/\.txt$/i, ""), language, text: sourceText(bytes).text };
  } catch (error) {
    throw error instanceof BadFile ? new AssignmentProblem(at, `${name} ${error.message}.`) : error;
  }
}

function filesAt(named: string, origin: Origin, at: Path): SuppliedFile[] {
  const place = resolved(origin, named);
  if (!existsSync(place)) {
    const message = `There is no ${place}. Name a file or a folder, such as course/MazeWorld.java.`;
    throw new AssignmentProblem(at, message);
  }
  const files = statSync(place).isDirectory() ? filesUnder(place).filter(languageOf) : [place];
  if (files.length === 0) throw new AssignmentProblem(at, `${named} holds no Java or TypeScript.`);
  return files.map((file) => ({
    ...sourceOf(path.basename(file), readFileSync(file), at),
    origin: file,
  }));
}

export function suppliedFilesOf({ supplied = [] }: Fields, origin: Origin): SuppliedFile[] {
  const named =
    typeof supplied === "string" || Array.isArray(supplied)
      ? [supplied].flat().flatMap((one, index) => filesAt(one, origin, ["supplied", index]))
      : Object.entries(supplied).map(([name, text]) =>
          sourceOf(name, Buffer.from(text), ["supplied", name]),
        );
  const files = distinctBy<SuppliedFile>(named, (file) => `${file.path}\n${file.text}`);
  const twice = files.find((file) => files.some((one) => one !== file && one.path === file.path));
  if (twice)
    throw new AssignmentProblem(["supplied"], `Two different files are called ${twice.path}.`);
  return files;
}

/** A course's folder also holds its own Buggle.java and the like, which the grader's replace. */
export function withoutFramework(files: readonly SuppliedFile[]): SuppliedFile[] {
  return files.filter((file) => !FRAMEWORK.includes(stemOf(file.path)));
}

/** By the name of each class in these files, its superclass if it has one. */
export function superclassesIn(files: readonly SourceFile[]): Map<string, string | undefined> {
  return new Map(
    files.flatMap(({ text, language }) => {
      const tokens = new TokenList(text, language);
      return tokens.all.flatMap((token, at) => {
        if (token.text !== "class" || !tokens.isWord(at + 1)) return [];
        const parent = tokens.text(at + 2) === "extends" ? tokens.text(at + 3) : undefined;
        return [[tokens.text(at + 1), parent] as const];
      });
    }),
  );
}
