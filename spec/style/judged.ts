import { syntaxOf } from "../../src/source/syntax";
import { styleFindings } from "../../src/style/findings";
import type { StyleRule } from "../../src/style/rules";
import { FRAMEWORK, sourceFiles } from "../source/sources";

/** The messages of one rule. A source that does not parse would pass by default, so it throws. */
export async function judged(rule: StyleRule, texts: Record<string, string>): Promise<string[]> {
  const files = sourceFiles(texts);
  for (const file of files) {
    if ((await syntaxOf(file)).hasErrors) throw new Error(`${file.path} does not parse`);
  }
  const findings = await styleFindings(files, { ignoreClasses: FRAMEWORK });
  return findings.filter((f) => f.rule === rule).map((f) => `${f.line}: ${f.message}`);
}

export function java(members: string): Record<string, string> {
  return { "Lion.java": `class Lion extends Critter {\n${members}\n}` };
}

export function ts(members: string): Record<string, string> {
  return { "Lion.ts": `export class Lion extends Critter {\n${members}\n}` };
}
