import { groupBy } from "../order";
import type { Catalogue } from "./catalogue";
import { edited, type Span } from "./edits";
import type { SourceFile } from "./file";
import { moveToDefaultPackage } from "./java-default-package";
import { MovedNames, type NestedNames } from "./java-imports";
import { otherTypesIn, outlineOf } from "./java-outline";

/** What the compiler is given in place of a student's file. Line numbers are the file's. */
export interface JavaUnit {
  readonly path: string;
  /** The top-level types to look for here. */
  readonly names: readonly string[];
  readonly text: string;
}

/**
 * One unit a class, all in the default package, so that a broken class costs the others nothing.
 */
export function javaUnits(catalogue: Catalogue, nested: NestedNames): JavaUnit[] {
  const inJava = catalogue.declarations.filter(({ file }) => file.language === "java");
  const moved = new MovedNames(catalogue, nested);
  return [...groupBy(inJava, ({ file }) => file)].flatMap(([file, own]) =>
    unitsOf(
      file,
      own.map(({ name }) => name),
      moved,
    ),
  );
}

function unitsOf(file: SourceFile, winners: readonly string[], moved: MovedNames): JavaUnit[] {
  const outline = outlineOf(file);
  const unit = (names: readonly string[], blanked: readonly Span[]): JavaUnit => ({
    path: file.path,
    names,
    text: edited(file.text, [...blanked, ...moveToDefaultPackage(outline, moved, blanked)]),
  });
  const others = winners.map((name) => otherTypesIn(outline, name));
  if (others.includes(undefined)) return [unit(winners, [])];
  return winners.map((name, index) => unit([name], others[index] ?? []));
}
