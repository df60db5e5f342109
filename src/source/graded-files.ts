import type { Catalogue } from "./catalogue";
import { edited } from "./edits";
import type { SourceFile } from "./file";
import { outlineOf } from "./java-outline";
import { mainMethodsOf } from "./java-repair";
import { syntaxOf } from "./syntax";

/**
 * The files at these paths without what was left out of compiling: a class that lost to another of
 * its name, and a `main` whose syntax errors would hide the rest of the file from a parser.
 */
export function gradedFiles(
  catalogue: Catalogue,
  paths: ReadonlySet<string>,
): Promise<SourceFile[]> {
  const files = catalogue.files.filter(({ path }) => paths.has(path));
  return Promise.all(files.map((file) => withoutUngraded(catalogue, file)));
}

async function withoutUngraded(catalogue: Catalogue, file: SourceFile): Promise<SourceFile> {
  if (file.language !== "java") return file;
  const outline = outlineOf(file);
  if (!outline.tokens.bracesBalance) return file;
  const elsewhere = catalogue.declarations
    .filter((winner) => winner.file !== file && winner.file.language === "java")
    .map(({ name }) => name);
  const rejected = outline.types.filter(({ name }) => elsewhere.includes(name));
  const mains = mainMethodsOf(outline);
  const hidesTheRest = mains.length > 0 && (await syntaxOf(file)).hasErrors;
  const ungraded = [...rejected.flatMap(({ spans }) => spans), ...(hidesTheRest ? mains : [])];
  return ungraded.length === 0 ? file : { ...file, text: edited(file.text, ungraded) };
}
