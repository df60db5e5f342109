import { type Declaration, type Method, opaqueDeclaration, type Parameter } from "./declaration";
import type { SourceFile } from "./file";
import { classNameOf } from "./file-names";
import { membersOf, type JavaMember } from "./java-members";
import { endOfAnnotation, outlineOf, type JavaOutline, type JavaType } from "./java-outline";
import type { TokenList } from "./tokens";

export function javaDeclarations(file: SourceFile): Declaration[] {
  const outline = outlineOf(file);
  const declarations = outline.types.map((type) => declarationOf(type, outline, file));
  const expected = classNameOf(file);
  if (expected !== undefined && isLostToErrors(expected, outline, file.text)) {
    declarations.push(opaqueDeclaration(expected, file));
  }
  return declarations;
}

function isLostToErrors(name: string, { types, strays }: JavaOutline, text: string): boolean {
  if (types.length === 0) return strays.length > 0;
  if (types.some((type) => type.name.toLowerCase() === name.toLowerCase())) return false;
  return strays.some(({ start, end }) => text.slice(start, end).split(/\s/).includes(name));
}

function declarationOf(type: JavaType, outline: JavaOutline, file: SourceFile): Declaration {
  const { tokens, lines } = outline;
  const isInterface = tokens.text(type.keyword) === "interface";
  const methodOf = ({ name, nameAt, prefix }: JavaMember): Method => ({
    name,
    line: lines.lineAt(tokens.all[nameAt].start),
    parameters: parametersAt(tokens, nameAt + 1, file.text),
    isStatic: prefix.includes("static"),
    isPublic: isInterface ? !prefix.includes("private") : prefix.includes("public"),
  });
  // `public void Lion()` has the class's name, but its return type makes it a method.
  const isConstructor = ({ name, nameAt, prefix }: JavaMember): boolean =>
    name === type.name &&
    (prefix.every((word) => /^(public|protected|private)$/.test(word)) ||
      (tokens.text(nameAt - 1) === ">" && prefix.length <= 2));
  const callable = membersOf(tokens, type).filter((member) => member.kind === "method");
  const modifiers = tokens.all.slice(type.first, type.keyword);
  return {
    name: type.name,
    file,
    line: lines.lineAt(tokens.all[type.keyword].start),
    superclass: superclassOf(tokens, type),
    isAbstract: isInterface || modifiers.some((token) => token.text === "abstract"),
    constructors: callable.filter(isConstructor).map(methodOf),
    methods: callable.filter((member) => !isConstructor(member)).map(methodOf),
  };
}

function superclassOf(tokens: TokenList, type: JavaType): string | undefined {
  let depth = 0;
  for (let at = type.keyword; at < type.open; at++) {
    const text = tokens.text(at);
    if (text === "<") depth++;
    else if (text === ">") depth--;
    else if (text === "extends" && depth === 0) return tokens.dottedName(at + 1).at(-1);
  }
  return undefined;
}

function parametersAt(tokens: TokenList, open: number, text: string): Parameter[] {
  const parameters: Parameter[] = [];
  let first = open + 1;
  let depth = 0;
  for (let at = first; !/^[{;]?$/.test(tokens.text(at)); at++) {
    const mark = tokens.text(at);
    if (mark === "<") depth++;
    else if (mark === ">") depth--;
    else if (mark === "@" || mark === "final") {
      const leads = at === first;
      if (mark === "@") at = endOfAnnotation(tokens, at);
      if (leads) first = at + 1;
    } else if (mark === ")" || (mark === "," && depth === 0)) {
      if (at > first) parameters.push(parameterIn(tokens, first, at - 1, text));
      if (mark === ")") break;
      first = at + 1;
    }
  }
  return parameters;
}

function parameterIn(tokens: TokenList, first: number, last: number, text: string): Parameter {
  let name = last;
  while (name > first && !tokens.isWord(name)) name--;
  const before = text.slice(tokens.all[first].start, tokens.all[name].start).trim();
  const brackets = text.slice(tokens.all[name].end, tokens.all[last].end).trim();
  return { type: before + brackets, optional: before.endsWith("...") };
}
