import type { SourceFile } from "../../source/file";
import { syntaxOf } from "../../source/syntax";
import { fieldOf, type SyntaxNode, textOf, walk } from "../../source/syntax-node";
import { placeOf } from "../../wording";
import type { Enums } from "../api/signature";
import { COLORS } from "../api/values";

/* Mutation operators on a model's source, for Java and for scripts. */

export interface SourceMutant {
  readonly file: SourceFile;
  /** "Hippo.java:12 has < in place of <=" */
  readonly words: string;
}

/** Each costs a compilation and a run of every check. */
const MOST_MUTANTS = 60;

// prettier-ignore
const OPERATORS: Readonly<Record<string, string>> = {
  "==": "!=", "!=": "==", "===": "!==", "!==": "===", "<": "<=", "<=": "<", ">": ">=", ">=": ">",
  "&&": "||", "||": "&&", "++": "--", "--": "++",
};

const NUMBER = /^(number|decimal_(integer|floating_point)_literal)$/;
const FIELD = /^(field_declaration|(public_)?field_definition)$/;

/** What may stand in the place of this node. */
function replacementsOf(node: SyntaxNode, text: string, enums: Enums): string[] {
  const { type, parent } = node;
  const own = textOf(node, text);
  if (NUMBER.test(type) && Number.isFinite(Number(own)))
    return /^\d+$/.test(own) ? [`${Number(own) + 1}`] : [(Number(own) * 0.9).toPrecision(4)];
  if (type === "true" || type === "false") return [type === "true" ? "false" : "true"];
  if (/^string(_literal)?$/.test(type) && node.named)
    return [`${own.slice(0, -1)}x${own.slice(-1)}`];
  if (type in OPERATORS && /^(binary|update)_expression$/.test(parent?.type ?? ""))
    return [OPERATORS[type]];
  const [, owner, constant] = /^(?:Critter\.)?(\w+)\.(\w+)$/.exec(node.named ? own : "") ?? [];
  const constants = owner === "Color" ? [...COLORS.keys()] : enums[owner];
  const at = (constants as typeof constants | undefined)?.indexOf(constant.toUpperCase()) ?? -1;
  if (at >= 0) return [`${owner}.${constants[(at + 1) % constants.length]}`];
  if (!FIELD.test(type) || /\b(final|readonly)\b/.test(own)) return [];
  return [
    /\bstatic\b/.test(own)
      ? own.replace(/\bstatic\s+/, "")
      : own.replace(/^((public|protected|private)\s+)?/, "$1static "),
  ];
}

/** A script reaches a static field through its class, so each use changes with the declaration. */
function withUsesChanged(text: string, declaration: string, className: string): string {
  const name = /(#?\w+)\s*(?:[:=;!?]|$)/.exec(declaration)?.[1];
  const [from, to] = /\bstatic\b/.test(declaration) ? ["this", className] : [className, "this"];
  return text.replace(new RegExp(`\\b${from}\\.${name}\\b`, "g"), `${to}.${name}`);
}

/** Changes of one constant, comparison, action or `static`. Many are thinned out evenly. */
export async function sourceMutants(file: SourceFile, enums: Enums): Promise<SourceMutant[]> {
  const { text, path } = file;
  const { root } = await syntaxOf(file);
  const mutants: SourceMutant[] = [];
  if (root === undefined) return mutants;
  walk(root, (node) => {
    for (const replacement of replacementsOf(node, text, enums)) {
      const changed = text.slice(0, node.start) + replacement + text.slice(node.end);
      const className = textOf(fieldOf(node.parent?.parent, "name"), text);
      const needsUses = FIELD.test(node.type) && file.language !== "java";
      const place = placeOf({ file: path, line: text.slice(0, node.start).split("\n").length });
      mutants.push({
        file: {
          ...file,
          text: needsUses ? withUsesChanged(changed, replacement, className) : changed,
        },
        words: `${place} has ${replacement} in place of ${textOf(node, text)}`,
      });
    }
    return !/^(import_|comment|type_annotation)/.test(node.type);
  });
  const step = Math.max(1, mutants.length / MOST_MUTANTS);
  return mutants.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}
