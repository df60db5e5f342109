import { readFileSync } from "node:fs";
import { packagePath } from "../../package-root";
import type { SourceFile } from "../../source/file";
import type { Outline, Statement } from "./statements";

/* Rewrites source so that it says which statements it runs. Every line keeps its number. */

/** Takes the place of `#` in a script's private names, which nothing outside the class could read. */
export const PRIVATE_PREFIX = "private$";

const BLOCK =
  /^(block|statement_block|constructor_body|switch_(case|default|block_statement_group))$/;

type Insertion = readonly [offset: number, text: string, replaced?: number];

function inserted(file: SourceFile, insertions: readonly Insertion[]): SourceFile {
  let { text } = file;
  // Of two at one offset, a closing brace goes first.
  const backwards = insertions.toSorted(([a, x], [b, y]) => b - a || +(x === "}") - +(y === "}"));
  for (const [offset, added, replaced = 0] of backwards)
    text = text.slice(0, offset) + added + text.slice(offset + replaced);
  return { ...file, text };
}

function privateRenames({ privateNames }: Outline): Insertion[] {
  return privateNames.map(({ start }) => [start, PRIVATE_PREFIX, 1]);
}

export function withReadableFields(file: SourceFile, outline: Outline): SourceFile {
  return inserted(file, privateRenames(outline));
}

/** `all` numbers the statements of every file. */
export function instrumented(
  file: SourceFile,
  outline: Outline,
  all: readonly Statement[],
): SourceFile {
  const hook = file.language === "java" ? "GraderTrace.ran" : "graderTrace";
  const calls = outline.statements.flatMap((statement): Insertion[] => {
    const { start, end, parent } = statement.node;
    const call = `${hook}(${all.indexOf(statement)});`;
    if (BLOCK.test(parent?.type ?? "")) return [[start, call]];
    // Braces would change the meaning of these.
    if (parent?.type === "switch_rule" || parent?.type === "labeled_statement") return [];
    return [
      [start, `{${call}`],
      [end, "}"],
    ];
  });
  return inserted(file, [...calls, ...privateRenames(outline)]);
}

/** The class that instrumented Java calls. It is compiled with the student's own. */
export function javaHook(): SourceFile {
  const text = readFileSync(packagePath("src/species/tracing/GraderTrace.java"), "utf8");
  return { path: "GraderTrace.java", text, language: "java" };
}
