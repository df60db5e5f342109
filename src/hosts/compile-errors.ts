import { closest, distance } from "fastest-levenshtein";
import type { CompileError } from "./host";

/* Adds the line of code and a beginner's explanation to an error from javac or TypeScript. */

/** The names that the course supplies. */
export interface ApiNames {
  /** Constants and nested types, by the dotted name of the type that holds them. */
  readonly members: Readonly<Record<string, readonly string[]>>;
  readonly methods: readonly string[];
}

const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/;
const ASSIGNS_IN_CONDITION = /\b(if|while)\s*\(.*[^=!<>]=[^=>]|\([^()]*[^=!<>]=[^=>][^()]*\)\s*\?/;
const MAX_TYPO_DISTANCE = 2;

/** The message's pattern, the hint, and what the line of code must look like. The first wins. */
const HINTS: readonly (readonly [RegExp, string, RegExp?])[] = [
  // Javac gives these two as escapes, which a beginner cannot find in the source.
  [
    /illegal character: '\\u(00a0|200[0-9b-d]|202f|2060|3000|feff)'/,
    "That is a no-break space or another invisible character, which often comes with text copied " +
      "from a web page or a PDF. Delete the blanks on that line and type them again.",
  ],
  [
    /illegal character|Invalid character/,
    "That is a curly quote or a long dash from a word processor. Type a plain one in its place.",
    /[\u2013\u2014\u2018\u2019\u201c\u201d]/,
  ],
  [
    /symbol: (class|variable) Color /,
    'To use Color, put "import java.awt.*;" at the top of the file.',
  ],
  [
    /symbol: (class|variable) (Random|ArrayList|List|Arrays|HashMap|Map) /,
    'To use $2, put "import java.util.*;" at the top of the file.',
  ],
  [
    /reference to List is ambiguous/,
    'Both java.awt and java.util have a List. Add "import java.util.List;" at the top of the file.',
  ],
  [
    /non-static method (\w+)\(\) cannot be referenced/,
    "Call $1() on the parameter that getMove is given, as in info.$1(), and not on its type.",
    /\bCritterInfo\s*\./,
  ],
  [
    /symbol: method (get(?:Front|Back|Left|Right)\w*|getDirection|getInfectCount|\w+Threat)\(\) location: class/,
    "$1() belongs to the parameter that getMove is given. Write info.$1().",
  ],
  [
    /missing return statement|lacks ending return|must return a value/,
    "The method can reach its end without a return. When every return is inside an if, add " +
      "a last else, or a return after them.",
  ],
  [
    /unexpected type|cannot be converted to boolean|bad operand|left-hand side|cannot assign a value/,
    "One = stores a value. To compare two values, write ==.",
    ASSIGNS_IN_CONDITION,
  ],
  [
    /(?:incomparable types:|first type:) (?!String)([A-Z]\w+) (?:and|second type:) String/,
    "A $1 is not a string. Compare it with one of the constants of $1, with no quotes.",
  ],
  [
    /(?:incomparable types:|first type:) String (?:and|second type:) ([A-Z]\w+)/,
    "A $1 is not a string. Compare it with one of the constants of $1, with no quotes.",
  ],
  [
    /types '([A-Z]\w+)' and '".*no overlap/,
    "Compare it with one of the constants of $1, with no quotes.",
  ],
  [
    /String cannot be converted to ([A-Z]\w+)/,
    "Text in quotes is a string. Use one of the constants of $1, with no quotes.",
  ],
  [
    /char cannot be converted to String/,
    "A string needs double quotes. Single quotes make a char.",
  ],
  [
    /types '\(\) => .*no overlap|this function is always defined/,
    "To call a method, put () after its name.",
  ],
  [
    /unclosed string|illegal escape|Unterminated string/,
    'Inside quotes, write a backslash twice: "\\\\" is one backslash.',
    /\\/,
  ],
  [/unclosed string|Unterminated string/, "The string needs a closing quote on the same line."],
  [/^';' expected/, "A ; may be missing here."],
  [
    /reached end of file|^'}' expected/,
    "A } is missing. Indent the code to see which { is not closed.",
  ],
  [
    /class, interface, enum, or record expected/,
    "This code is outside the class. Look above it for a } too many.",
  ],
  [/'else' without 'if'/, "Look for a ; straight after the if's condition, or for missing braces."],
  [
    /unreachable statement/,
    "This line can never run, because the code above it always returns or repeats.",
  ],
  [/variable (\w+) might not have been initialized/, "Give $1 a value where it is declared."],
  [
    /return type required/,
    "A constructor has exactly the name of its class. Any other method needs a return type.",
  ],
  [/weaker access privileges/, "Write public in front of this method."],
  [/does not override or implement/, "Check the method's name, its capitals and its parameters."],
  [/enum switch case label must be/, "After case, write the constant alone, without its type."],
  [
    /there is no file/,
    "Check the name. If the file is in another folder, check or hand in the folder that holds both.",
  ],
];

function hintForUnknownName(
  name: string,
  isCall: boolean,
  location: string,
  api: ApiNames,
): string | undefined {
  const holderOf = (test: (member: string) => boolean): string | undefined =>
    Object.keys(api.members).find((holder) => api.members[holder].some(test));
  const holder = holderOf((member) => member === name);
  if (holder && !isCall) {
    const isType = /\p{Ll}/u.test(name);
    return `Write ${isType ? holder : holder.replace(/.*\./, "")}.${name}, with the name of its ${isType ? "class" : "type"} in front.`;
  }
  const constants = Object.entries(api.members).find(([type]) =>
    `.${type}`.endsWith(`.${location}`),
  );
  if (constants && !isCall && !/\p{Ll}/u.test(constants[1][0])) {
    return `The constants of ${location} are ${constants[1].join(", ")}. Capitals count.`;
  }
  if (api.methods.includes(name)) {
    return isCall
      ? undefined
      : `${name} is a method. To call it, write ${name}() with parentheses.`;
  }
  const near = isCall && api.methods.length > 0 ? closest(name, api.methods) : undefined;
  return near && distance(name, near) <= MAX_TYPO_DISTANCE ? `Did you mean ${near}()?` : undefined;
}

function hintFor(message: string, code: string, api: ApiNames): string | undefined {
  // Critter.Neighbor becomes Neighbor, and java.lang.String becomes String.
  const flat = `${message.replace(/\s+/g, " ").replace(/\b(\w+\.)+(?=[A-Z])/g, "")} `;
  for (const [pattern, hint, codePattern] of HINTS) {
    const match = pattern.exec(flat);
    if (match && (codePattern?.test(code) ?? true)) {
      return hint.replace(/\$(\d)/g, (_, group: string) => match[Number(group)]);
    }
  }
  const java = /symbol: (variable|method|class) (\w+)(?:.* location: .*?(\w+) $)?/.exec(flat);
  if (java) return hintForUnknownName(java[2], java[1] === "method", java[3] ?? "", api);
  const script = /^Cannot find name '([A-Z_]+)'/.exec(flat);
  return script ? hintForUnknownName(script[1], false, "", api) : undefined;
}

/** `text` is that of the error's file, and `column` counts from 1. */
export function explained(
  { at, message }: CompileError,
  text: string,
  column: number | undefined,
  api: ApiNames,
): CompileError {
  const lines = text.split("\n");
  const marker = lines.findIndex((line) => CONFLICT_MARKER.test(line));
  // The compiler's own errors are only noise until the markers are gone.
  if (marker >= 0) {
    return {
      at: { file: at.file, line: marker + 1 },
      message: "merge conflict marker",
      code: { text: lines[marker], column: 1 },
      hint:
        "Git has put two versions of this code in the file. Keep the one that you want, and " +
        "delete the lines that start with <<<<<<<, ======= and >>>>>>>.",
    };
  }
  const code = lines[(at.line ?? 0) - 1] ?? "";
  return { at, message, code: { text: code, column }, hint: hintFor(message, code, api) };
}
