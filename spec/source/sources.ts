import { catalogueOf, type Catalogue } from "../../src/source/catalogue";
import type { Declaration } from "../../src/source/declaration";
import type { Language, SourceFile } from "../../src/source/file";

export const FRAMEWORK = ["Critter", "CritterInfo", "CritterModel", "Food"];
export const NESTED = {
  Critter: ["Action", "Neighbor"],
  "Critter.Action": ["HOP", "LEFT", "RIGHT", "INFECT"],
  "Critter.Neighbor": ["WALL", "EMPTY", "SAME", "OTHER"],
};

function languageOf(path: string): Language {
  if (/\.[cm]?ts$/.test(path)) return "typescript";
  return /\.[cm]?js$/.test(path) ? "javascript" : "java";
}

export function sourceFiles(texts: Record<string, string>): SourceFile[] {
  return Object.entries(texts).map(([path, text]) => ({ path, text, language: languageOf(path) }));
}

export function catalogue(texts: Record<string, string>, prefer?: string): Promise<Catalogue> {
  return catalogueOf(sourceFiles(texts), { framework: FRAMEWORK, prefer });
}

export async function found(
  name: string,
  texts: Record<string, string>,
  prefer?: string,
): Promise<Declaration & { notes: readonly string[] }> {
  const lookup = (await catalogue(texts, prefer)).find(name);
  if (lookup.kind !== "found") throw new Error(`${name} is ${lookup.kind}`);
  return { ...lookup.declaration, notes: lookup.notes };
}
