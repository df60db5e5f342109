import type { Declaration } from "../../../source/declaration";
import { syntaxOf } from "../../../source/syntax";
import {
  childOf,
  fieldOf,
  partsOf,
  type SyntaxNode,
  textOf,
  walk,
} from "../../../source/syntax-node";
import type { ClassOutline, Signature } from "../model/exercise";
import { type BuggleCatalogue, filesUsedBy, isJava, namesIn } from "../remote/catalogue";

/* The headers of the model's classes that supplied code calls, without which a starter would not compile. */

const JAVA_TYPES: Readonly<Record<string, string>> = { number: "int", string: "String" };

async function outlineOf(
  { name, superclass, file }: Declaration,
  called: ReadonlySet<string>,
): Promise<ClassOutline> {
  const text = (node: SyntaxNode | undefined, field: string): string =>
    textOf(fieldOf(node, field), file.text);
  const typeOf = (written: string): string => {
    const type = written.replace(/^:\s*/, "");
    return isJava(file) ? type : (JAVA_TYPES[type] ?? type);
  };
  const parametersOf = (member: SyntaxNode): Signature["parameters"] =>
    partsOf(fieldOf(member, "parameters")).map((one, index) => ({
      type: typeOf(text(one, "type")) || "int",
      name: text(one, "name") || text(one, "pattern") || `value${index + 1}`,
    }));

  let members: SyntaxNode[] = [];
  const { root } = await syntaxOf(file);
  if (root) {
    walk(root, (node) => {
      if (!/^class(_declaration)?$/.test(node.type) || text(node, "name") !== name) return true;
      members = partsOf(fieldOf(node, "body")).filter((one) => fieldOf(one, "parameters"));
      return false;
    });
  }
  const isConstructor = (member: SyntaxNode): boolean =>
    member.type === "constructor_declaration" || text(member, "name") === "constructor";
  const isPrivate = (member: SyntaxNode): boolean => /^private\b/.test(textOf(member, file.text));
  const open = members.filter((member) => !isPrivate(member));
  return {
    name,
    superclass,
    constructors: open.filter(isConstructor).map((member) => {
      const parameters = parametersOf(member);
      const given = /^\{\s*super\(([\w\s,]*)\)/.exec(text(member, "body"))?.[1].match(/\w+/g) ?? [];
      const isPlain = given.every((word) => parameters.some((one) => one.name === word));
      return { parameters, passed: isPlain ? given : [] };
    }),
    methods: open
      .filter((member) => !isConstructor(member) && called.has(text(member, "name")))
      .map((member) => ({
        name: text(member, "name"),
        returns: typeOf(text(member, "type") || text(member, "return_type")) || "void",
        parameters: parametersOf(member),
        isStatic: childOf(childOf(member, "modifiers") ?? member, "static") !== undefined,
      })),
  };
}

/** The classes that students write for this supplied class, from the model's catalogue. */
export function outlinesFor(
  catalogue: BuggleCatalogue,
  main: Declaration,
): Promise<ClassOutline[]> {
  const used = filesUsedBy(catalogue, main);
  const isSupplied = (path: string): boolean => catalogue.supplied.includes(path);
  const callers = catalogue.files.filter(({ path }) => used.has(path) && isSupplied(path));
  const named = new Set(callers.flatMap((file) => [...namesIn(file)]));
  // TickBuggle calls `tick`.
  const called = new Set([...named, "tick"]);
  const written = catalogue.declarations.filter(
    ({ name, file }) => named.has(name) && used.has(file.path) && !isSupplied(file.path),
  );
  return Promise.all(
    written.map((one) => {
      // A superclass that only the model has is the instructor's own design.
      const superclass = catalogue
        .ancestorsOf(one)
        .find((name) => named.has(name) || catalogue.framework.includes(name));
      return outlineOf({ ...one, superclass }, called);
    }),
  );
}
