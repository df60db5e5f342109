import { type Document, isScalar, type Node, type Scalar, visit, type YAMLError } from "yaml";

/* The ways in which YAML surprises someone who does not write it often. */

export interface YamlSyntaxError {
  readonly offset: number;
  readonly message: string;
}

export const HASH_IS_A_COMMENT =
  'In YAML a # starts a comment, so nothing was read here. Put it in quotes, such as "#ff0000".';

const SLASH_COMMENT = "A comment starts with #, and not with //.";

/** The likely cause of a syntax error, by a pattern in its line. */
const SIGNS: readonly (readonly [sign: RegExp, message: string])[] = [
  [/^```/, "This is a Markdown fence. Remove the lines that start with ```."],
  [/^\s*(\/\/|\/\*)|[,{[]\s*\/\//, SLASH_COMMENT],
  [
    /(^\s*|[-[{,]\s*)\*(\/|:|\s*$|\s*[\],])/,
    'Put a pattern that starts with * in quotes, such as "*/moves".',
  ],
  [/[:,[]\s+#[0-9a-f]{3}|\[#/i, HASH_IS_A_COMMENT],
  [
    /"\\"/,
    "Between double quotes a backslash escapes the next character. Write '\\' in single quotes.",
  ],
  [/^\s*[\w/]+:[^\s:]/, "Put a space after the colon."],
  [/^\s*[\w/]+\s*=/, "Write key: value, with a colon and not an equals sign."],
];

const NO_BREAK =
  "This line has a no-break space, as text copied from a page may. Type a plain one.";
const NEEDS_QUOTES = "This character has a meaning in YAML. To have it as text, put it in quotes.";

function lineAt(text: string, offset: number): string {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  return text.slice(start).split("\n", 1)[0];
}

function causeOf({ code, message, pos: [offset] }: YAMLError, text: string): string {
  const line = lineAt(text, offset);
  if (code === "TAB_AS_INDENT") return "This line is indented with a tab. YAML allows only spaces.";
  if (code === "MULTIPLE_DOCS") return "A second document starts here. Remove the --- line.";
  const sign = SIGNS.find(([pattern]) => pattern.test(line));
  if (sign) return sign[1];
  if (/:\s+[-?@`%*&!|>,\]}]\S*\s*$/.test(line)) return NEEDS_QUOTES;
  if (/^Flow (map|sequence)/.test(message) && message.includes("end with")) {
    return `A ${message.includes("map") ? "{" : "["} on this line or before it is never closed.`;
  }
  if (/^Missing closing/.test(message)) return "A quote on this line or before it is never closed.";
  if (/^Missing , /.test(message)) return "A comma is missing on this line or the one before it.";
  if (code === "BAD_DQ_ESCAPE") return "Put text that has a backslash in single quotes.";
  if (code === "BLOCK_AS_IMPLICIT_KEY" && /: .*: /.test(line.replace(/[{[].*/, ""))) {
    return "This line has two colons. Put the value in quotes, or what follows the first in { }.";
  }
  if (/INDENT|IMPLICIT_KEY|MISSING_CHAR/.test(code)) {
    return "This line or the next does not line up with those around it, or lacks a colon. Keys of one level must start in one column.";
  }
  return `This cannot be read as YAML or JSON (${message.split("\n")[0]}).`;
}

function scalarErrorOf({ type, source = "", tag, anchor }: Scalar): string | undefined {
  if (tag === "!" || tag?.startsWith("!") === true) return NEEDS_QUOTES;
  if (source === "" && (anchor !== undefined || type?.startsWith("BLOCK"))) return NEEDS_QUOTES;
  if (type !== "PLAIN") return undefined;
  if (/^[“”„‘’].*[“”‘’]$/.test(source)) return 'These are curly quotes. Use straight ones: "';
  if (/(^|:)\u00a0/.test(source)) return NO_BREAK;
  return undefined;
}

/** Syntax errors, and valid YAML that cannot mean what its writer meant. No schema is needed. */
export function syntaxErrorsOf(document: Document, text: string): YamlSyntaxError[] {
  const syntaxErrors: YamlSyntaxError[] = [];
  const note = (node: Node, message: string | undefined): void => {
    if (message) syntaxErrors.push({ offset: node.range?.[0] ?? 0, message });
  };
  const errors = document.errors.toSorted((one, other) => one.pos[0] - other.pos[0]);
  // Later errors are mostly caused by the first one.
  const first = errors.find(({ code }) => code === "TAB_AS_INDENT") ?? errors.at(0);
  if (first) {
    const odd = /(^ *|[:-])\u00a0/m.exec(text);
    return odd
      ? [{ offset: odd.index, message: NO_BREAK }]
      : [{ offset: Math.min(first.pos[0], text.trimEnd().length), message: causeOf(first, text) }];
  }
  visit(document, {
    Scalar: (_, node) => note(node, scalarErrorOf(node)),
    Alias(_, node) {
      if (node.resolve(document)) return;
      note(node, 'Put a value that starts with * in quotes, such as "*/moves".');
    },
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = key.source ?? "";
        if (seen.has(name)) note(key, `${name} is given twice. Keep one, or join them.`);
        if (name.startsWith("//")) note(key, SLASH_COMMENT);
        if (name === "__proto__") note(key, `${name} cannot be a key. Choose another name.`);
        seen.add(name);
      }
    },
  });
  return syntaxErrors;
}
