import { edited, type Span } from "./edits";
import { membersOf } from "./java-members";
import { readOutline, type JavaOutline } from "./java-outline";
import type { JavaUnit } from "./java-units";

/** Both count from 1. A column is a UTF-16 offset, in which a tab counts once. */
export interface ErrorPosition {
  readonly line: number;
  readonly column: number;
}

export interface JavaRepair {
  readonly unit: JavaUnit;
  readonly notes: string[];
}

interface Removable extends Span {
  readonly what: string;
}

/** Blanks the imports and `main` methods that hold an error, since grading may need neither. */
export function repairJava(
  unit: JavaUnit,
  errorLines: readonly ErrorPosition[],
): Promise<JavaRepair | undefined> {
  const outline = readOutline(unit.text);
  const { lines } = outline;
  const offsets = errorLines.map(({ line, column }) => lines.startOf(line) + column - 1);
  const broken = [...importsOf(outline), ...mainMethodsOf(outline)].filter(({ start, end }) =>
    offsets.some((offset) => start <= offset && offset < end),
  );
  if (broken.length === 0) return Promise.resolve(undefined);
  return Promise.resolve({
    unit: { ...unit, text: edited(unit.text, broken) },
    notes: broken.map(
      ({ start, what }) =>
        `${unit.path}, line ${lines.lineAt(start)}: ${what} does not compile and was left out. Remove it.`,
    ),
  });
}

function importsOf({ imports }: JavaOutline): Removable[] {
  return imports.map(({ start, end, path, isWildcard }) => ({
    start,
    end,
    what: `the import of ${path.join(".")}${isWildcard ? ".*" : ""}`,
  }));
}

/** Static or not: beginners forget the word, and the newest Java does without it. */
export function mainMethodsOf({ tokens, types }: JavaOutline): Removable[] {
  if (!tokens.bracesBalance) return [];
  return types
    .flatMap((type) => membersOf(tokens, type))
    .filter(
      ({ kind, name, last }) => kind === "method" && name === "main" && tokens.text(last) === "}",
    )
    .filter(({ prefix }) => prefix.includes("void"))
    .map(({ first, last }) => ({ ...tokens.span(first, last), what: "the main method" }));
}
