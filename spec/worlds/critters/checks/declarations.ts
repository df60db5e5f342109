import type { Declaration, Method } from "../../../../src/source/declaration";
import type { Language } from "../../../../src/source/file";

/** From a signature such as "private static Bear(boolean, int?)". `_` is a parameter with no type. */
function methodOf(signature: string, line: number): Method {
  const [, modifiers, name, types] = /^(.*?)(\w+)\((.*)\)$/.exec(signature) as string[];
  const parameters = (types ? types.split(", ") : []).map((type) => ({
    type: type.startsWith("_") ? undefined : type.replace("?", ""),
    optional: type.endsWith("?"),
  }));
  const [isStatic, isPublic] = [modifiers.includes("static"), !modifiers.includes("private")];
  return { name, line, parameters, isStatic, isPublic };
}

/** A class on line 1, with its methods on the lines from 2 and its constructors from 11. */
export function classOf(
  path: string,
  methods: readonly string[] = [],
  constructors: readonly string[] = [],
): Declaration {
  const [name, extension] = path.split(".");
  const language: Language = extension === "java" ? "java" : "typescript";
  return {
    name,
    file: { path, language, text: "" },
    line: 1,
    isAbstract: false,
    methods: methods.map((signature, index) => methodOf(signature, 2 + index)),
    constructors: constructors.map((signature, index) => methodOf(signature, 11 + index)),
  };
}
