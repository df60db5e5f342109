import { template } from "../../scaffold/files";
import type { SourceFile } from "../../source/file";
import { TokenList } from "../../source/tokens";
import { listOf } from "../../wording";
import { argumentInWords, NO_PARAMETERS, parametersInCode, type Signature } from "../api/signature";
import type { Structure } from "../checks/structure";
import type { Family } from "../family";

/** What a species' class in a starter depends on. */
export interface ClassShape {
  readonly name: string;
  readonly signature: Signature;
  readonly structure?: Structure;
}

/** The arguments for the superclass: each the class's own parameter of that type, or else a usual value. */
function superArguments({ signature }: ClassShape, parent: Signature): string {
  const unused = [...signature.parameters];
  const values = parent.parameters.map((parameter, at) => {
    const own = unused.findIndex(({ type }) => type === parameter.type);
    return own < 0
      ? argumentInWords(parent.argumentLists[0][at], parameter)
      : unused.splice(own, 1)[0].name;
  });
  return values.join(", ");
}

/**
 * Fills in a family's template of a class that extends `Critter` and overrides each method. `all` are the
 * assignment's species, and `bases` the classes that the API has.
 */
export function classTemplate(
  templateName: string,
  shape: ClassShape,
  all: readonly ClassShape[],
  { bases, enums }: Pick<Family, "bases" | "enums">,
): string {
  const {
    name,
    signature,
    structure: { extends: parent = "Critter", inherits = [], declares = [] } = {},
  } = shape;
  const java = templateName.includes(".java");
  const indent = java ? "    " : "  ";
  const passed = superArguments(
    shape,
    all.find((one) => one.name === parent)?.signature ?? NO_PARAMETERS,
  );
  let text = template(templateName, { name, parameter: parametersInCode(signature, java) });
  text = text.replace("extends Critter", `extends ${parent}`);
  if (passed) {
    text = java
      ? text.replace(
          new RegExp(`(public ${name}\\(.*\\{\\n)`),
          (head) => `${head}${indent}${indent}super(${passed});\n`,
        )
      : text.replace("super();", () => `super(${passed});`);
  }
  for (const method of inherits)
    text = text.replace(
      new RegExp(
        `\\n(${indent}@Override\\n)?${indent}\\w[\\w ]* ${method}\\([^]*?\\n${indent}\\}\\n`,
      ),
      "",
    );
  const absent = declares.filter((member) => !text.includes(` ${member}(`));
  if (absent.length > 0)
    text = text.replace(/\}\n$/, `\n${indent}// Declare ${listOf(absent)} here.\n}\n`);
  if (java) return text;
  const [imports, ...rest] = text.split("\n");
  const needed = [...bases, ...Object.keys(enums)].filter(
    (one) =>
      new RegExp(`\\b${one}\\b`).test(rest.join()) && !new RegExp(`\\b${one}\\b`).test(imports),
  );
  const own = bases.includes(parent) ? [] : [`import { ${parent} } from "./${parent}";`];
  return [
    imports.replace("{ ", `{ ${needed.map((one) => `${one}, `).join("")}`),
    ...own,
    ...rest,
  ].join("\n");
}

/** By file name: an empty class for each superclass that is neither a species nor part of the API. */
export function superclassFiles(
  all: readonly ClassShape[],
  bases: readonly string[],
  java: boolean,
): Record<string, string> {
  const known = [...bases, ...all.map(({ name }) => name)];
  const names = all
    .flatMap(({ structure }) => structure?.extends ?? [])
    .filter((name) => !known.includes(name));
  const extension = java ? "java" : "ts";
  return Object.fromEntries(
    names.map((name) => [
      `${name}.${extension}`,
      template(`superclass.${extension}.txt`, { name }),
    ]),
  );
}

/** Whether the file holds this class and no other. An editor may change imports, comments and layout on its own. */
export function isSameClass({ text, language }: SourceFile, other: string): boolean {
  const [own, theirs] = [text, other].map((one) => {
    const words = new TokenList(one, language).all.map((token) => token.text);
    return words.slice(words.indexOf("class")).join(" ");
  });
  return own === theirs;
}
