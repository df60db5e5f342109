import { type Declaration, opaqueDeclaration } from "./declaration";
import type { SourceFile } from "./file";
import { classNameOf } from "./file-names";
import { Lines } from "./lines";
import { isScriptClass, readScriptClass } from "./script-class";
import { ScriptModule } from "./script-module";
import { syntaxOf } from "./syntax";
import type { SyntaxNode } from "./syntax-node";
import { TokenList } from "./tokens";

export async function scriptDeclarations(file: SourceFile): Promise<Declaration[]> {
  if (/\.d\.[cm]?ts$/.test(file.path)) return [];
  const { root, hasErrors } = await syntaxOf(file);
  const lines = new Lines(file.text);
  const found = root ? fromTree(root, file, lines) : new Map<string, Declaration>();
  if (hasErrors) {
    for (const declaration of scan(file, lines)) {
      const known = found.get(declaration.name);
      if (!known || known.opaque) found.set(declaration.name, declaration);
    }
    const expected = classNameOf(file);
    if (expected !== undefined && found.size === 0) return [opaqueModule(expected, file)];
  }
  return [...found.values()];
}

function fromTree(root: SyntaxNode, file: SourceFile, lines: Lines): Map<string, Declaration> {
  const module = new ScriptModule(root, file.text);
  const found = new Map<string, Declaration>();
  const listed = new Set<SyntaxNode>();
  const add = (name: string, node: SyntaxNode): void => {
    if (found.has(name)) return;
    const read = readScriptClass(node, file, lines);
    const superclass = module.renamedImports.get(read.superclass ?? "") ?? read.superclass;
    found.set(name, { ...read, name, superclass, unlisted: listed.has(node) });
    listed.add(node);
  };

  for (const [name, value] of module.exports) {
    const node = module.typeBehind(value);
    if (node && name !== "default") add(name, node);
  }
  for (const [name, node] of module.types) add(name, node);

  const expected = classNameOf(file);
  if (expected === undefined || found.has(expected)) return found;
  const fallback = module.exports.get("default");
  const node = fallback && module.typeBehind(fallback);
  if (node && isScriptClass(node)) add(expected, node);
  else if (fallback || module.exportsAll || module.exports.has(expected)) {
    found.set(expected, opaqueModule(expected, file));
  }
  return found;
}

/** Modules such as `index.ts` get one too, so only a name that looks like a class's is listed. */
function opaqueModule(name: string, file: SourceFile): Declaration {
  return { ...opaqueDeclaration(name, file), unlisted: !/^\p{Lu}/u.test(name) };
}

/** Finds class headers in a file whose tree is too broken to show them. */
function scan(file: SourceFile, lines: Lines): Declaration[] {
  const tokens = new TokenList(file.text, file.language);
  return tokens.all.flatMap(({ text, start }, at) => {
    const name = tokens.text(at + 1);
    if (text !== "class" || !tokens.isWord(at + 1) || name === "extends") return [];
    if (tokens.text(at - 1) === "." || tokens.text(at - 1) === "declare") return [];
    return {
      ...opaqueDeclaration(name, file),
      line: lines.lineAt(start),
      superclass: tokens.text(at + 2) === "extends" ? tokens.dottedName(at + 3).at(-1) : undefined,
      isAbstract: tokens.text(at - 1) === "abstract",
    };
  });
}
