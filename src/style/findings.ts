import { by } from "../order";
import type { SourceFile } from "../source/file";
import { isTestFile } from "../source/file-names";
import { outlineOf } from "../source/java-outline";
import { syntaxOf } from "../source/syntax";
import { advice } from "./advice/habits";
import { comments } from "./comments";
import { encapsulation } from "./encapsulation";
import { indentation } from "./indentation";
import { locals } from "./locals";
import { Mentions } from "./mentions";
import { names } from "./names";
import { STYLE_RULES, type StyleRule } from "./rules";
import { spacing } from "./spacing";
import { ParsedFile, type Remark } from "./parsed-file";

export interface StyleFinding {
  readonly rule: StyleRule;
  readonly file: string;
  readonly line: number;
  readonly message: string;
  readonly kind?: Remark["kind"];
}

export interface StyleOptions {
  /** Classes that are not the student's work. */
  readonly ignoreClasses: readonly string[];
}

const RULES: Record<StyleRule, (parsed: ParsedFile) => Remark[]> = {
  encapsulation,
  comments,
  indentation,
  spacing,
  names,
  locals,
  advice,
};

/** Sorted by file, line and rule. A file with syntax errors has none. */
export async function styleFindings(
  files: readonly SourceFile[],
  { ignoreClasses }: StyleOptions,
): Promise<StyleFinding[]> {
  const own = files.filter((file) => !holdsOnly(ignoreClasses, file));
  const mentions = new Mentions(own);
  const findings: StyleFinding[] = [];
  for (const file of own) {
    if (isTestFile(file) || /\.d\.[cm]?ts$/.test(file.path)) continue;
    const { root, hasErrors } = await syntaxOf(file);
    if (!root || hasErrors) continue;
    const parsed = new ParsedFile(file, root, mentions, ignoreClasses);
    for (const rule of STYLE_RULES) {
      for (const { at, ...remark } of RULES[rule](parsed)) {
        findings.push({ rule, file: file.path, line: parsed.firstLine(at), ...remark });
      }
    }
  }
  return findings.sort((a, b) => a.line - b.line).sort(by(({ file }) => file));
}

/** Most students hand in the simulator too, and it is far longer than their own work. */
function holdsOnly(classes: readonly string[], file: SourceFile): boolean {
  if (file.language !== "java") return false;
  const { types } = outlineOf(file);
  return types.length > 0 && types.every(({ name }) => classes.includes(name));
}
