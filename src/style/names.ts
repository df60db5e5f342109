import { childOf, fieldOf, type SyntaxNode } from "../source/syntax-node";
import { capitalised } from "../wording";
import {
  isConstant,
  isInherited,
  isUpperCase,
  javaVariables,
  modifiersOf,
  type Field,
} from "./fields";
import type { Remark, ParsedFile } from "./parsed-file";

const TYPES = [
  "class_declaration",
  "abstract_class_declaration",
  "interface_declaration",
  "enum_declaration",
  "record_declaration",
];
const PLAIN_TYPE = /^(int|long|short|byte|double|float|char|boolean|String)$/;
/** Coordinates and colour channels, whose usual names are single letters. */
const CONVENTIONAL_LETTER = /^[xyzrgb]$/;
const SHARED_KEYWORDS =
  "break|case|catch|class|const|continue|default|do|else|enum|extends|false|finally|for|if|" +
  "implements|import|instanceof|interface|new|null|package|private|protected|public|return|" +
  "static|super|switch|this|throw|true|try|void|while|yield";
const JAVA_KEYWORDS = new RegExp(
  `^(${SHARED_KEYWORDS}|abstract|assert|boolean|byte|char|double|final|float|goto|int|long|` +
    "native|short|strictfp|synchronized|throws|transient|volatile)$",
);
const SCRIPT_KEYWORDS = new RegExp(
  `^(${SHARED_KEYWORDS}|arguments|await|constructor|debugger|delete|eval|export|function|in|let|` +
    "typeof|var|with)$",
);

export function names(parsed: ParsedFile): Remark[] {
  const fields = parsed.classes.flatMap((owner) => owner.fields);
  return [
    ...parsed.nodes(...TYPES).flatMap((node) => typeName(node, parsed)),
    ...parsed
      .nodes("method_declaration", "method_definition")
      .flatMap((node) => methodName(node, parsed)),
    ...fields.flatMap((field) => fieldName(field, parsed)),
    ...(parsed.isJava ? javaLocalNames(parsed) : scriptLocalNames(parsed, fields)),
  ];
}

/** Without the marks that some courses put on private or unused names. */
function coreOf(name: string): string {
  return name.replace(/^(m_|[#_$]+)/, "");
}

function hasUnderscore(name: string): boolean {
  return /\p{L}_\p{L}/u.test(coreOf(name));
}

function wordsOf(name: string): string[] {
  return coreOf(name)
    .split(/_+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter((word) => word !== "")
    .map((word) => word.toLowerCase());
}

/** Suggests the name only if it would compile: not a keyword, and not one that is taken. */
function to(better: string, parsed: ParsedFile): string {
  const isTaken = parsed.leaves.some(
    (node) =>
      /^(name|pattern)$/.test(node.field ?? "") &&
      !/invocation$/.test(node.parent?.type ?? "") &&
      parsed.text(node) === better,
  );
  const isKeyword = (parsed.isJava ? JAVA_KEYWORDS : SCRIPT_KEYWORDS).test(better);
  return isTaken || isKeyword || /^\d|^$/.test(better) ? "" : ` to ${better}`;
}

function typeName(node: SyntaxNode, parsed: ParsedFile): Remark[] {
  const name = parsed.nameOf(node);
  if (!/^\p{Ll}/u.test(name) && !hasUnderscore(name)) return [];
  const better = wordsOf(name).map(capitalised).join("");
  const message = `Rename ${name}${to(better, parsed)}: each word of a class's name starts with a capital, with no underscores.`;
  return [{ at: fieldOf(node, "name") ?? node, message }];
}

function methodName(node: SyntaxNode, parsed: ParsedFile): Remark[] {
  const at = fieldOf(node, "name");
  if (!at?.type.endsWith("identifier") || node.parent?.type === "object") return [];
  // An annotation or `override` means that the name was chosen elsewhere, and a getter may be a
  // constant.
  const modifiers = modifiersOf(node, parsed.file.text);
  if (["@", "override", "get"].some((word) => modifiers.has(word))) return [];
  // `void Bear()` is a constructor gone wrong, and renaming it would not help.
  if (parsed.classes.some(({ name }) => name === parsed.text(at))) return [];
  return camelCase(at, "method", parsed);
}

function fieldName(field: Field, parsed: ParsedFile): Remark[] {
  const { name, nameNode: at, modifiers, type, value } = field;
  if (isInherited(field) || name === "serialVersionUID") return [];
  const isLiteral = /_literal$|^(true|false)$/.test(value?.type ?? "");
  if (parsed.isJava && modifiers.has("static") && modifiers.has("final")) {
    if (!isLiteral || !PLAIN_TYPE.test(type) || !/\p{Ll}/u.test(name)) return [];
    const better = wordsOf(name).join("_").toUpperCase();
    return [
      {
        at,
        message: `Rename the constant ${name}${to(better, parsed)}: constants are in capitals.`,
      },
    ];
  }
  if (isConstant(field) || (!parsed.isJava && modifiers.has("static"))) return [];
  if (/^[a-z]$/.test(coreOf(name)) && !CONVENTIONAL_LETTER.test(coreOf(name))) {
    return [{ at, message: `Give the field ${name} a name that says what it holds.` }];
  }
  // JavaScript cannot mark a field as constant, except by its name.
  if (parsed.file.language === "javascript" && isUpperCase(name)) return [];
  return camelCase(at, "field", parsed);
}

function javaLocalNames(parsed: ParsedFile): Remark[] {
  const { text } = parsed.file;
  const variables = parsed
    .nodes("local_variable_declaration")
    .flatMap((declaration) => javaVariables(declaration, text))
    .filter((variable) => !isConstant(variable))
    .map(({ nameNode }) => nameNode);
  const parameters = parsed
    .nodes("formal_parameter", "enhanced_for_statement")
    .flatMap((node) => fieldOf(node, "name") ?? []);
  return [...variables, ...parameters].flatMap((at) => camelCase(at, "variable", parsed));
}

function scriptLocalNames(parsed: ParsedFile, fields: readonly Field[]): Remark[] {
  const variables = parsed.nodes("variable_declarator", "function_declaration").flatMap((node) => {
    // A constant or a function may be a class, a table of constants or an import.
    const mayBeCapital = node.type === "function_declaration" || !childOf(node.parent, "let");
    return mayBeCapital && !/^\p{Ll}/u.test(parsed.nameOf(node)) ? [] : [fieldOf(node, "name")];
  });
  const parameters = parsed
    .nodes("formal_parameters")
    .flatMap((list) => parsed.contentsOf(list))
    .map((node) => fieldOf(node, "pattern") ?? fieldOf(node, "left") ?? node);
  const properties = new Set(fields.map(({ nameNode }) => nameNode));
  return [...variables, ...parameters].flatMap((at) =>
    at?.type === "identifier" && !properties.has(at) ? camelCase(at, "variable", parsed) : [],
  );
}

function camelCase(at: SyntaxNode, kind: string, parsed: ParsedFile): Remark[] {
  const name = parsed.text(at);
  const core = coreOf(name);
  if (core.length <= 1 || (!/^\p{Lu}/u.test(core) && !hasUnderscore(name))) return [];
  const [first, ...rest] = wordsOf(name);
  const better = first + rest.map(capitalised).join("");
  const fixed = parsed.isJava ? "final" : kind === "field" ? "readonly" : "const";
  const reason =
    kind !== "method" && isUpperCase(name)
      ? `capitals are for constants, which are marked ${fixed}`
      : "start with a small letter, and begin each later word with a capital";
  return [{ at, message: `Rename the ${kind} ${name}${to(better, parsed)}: ${reason}.` }];
}
