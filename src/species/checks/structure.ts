import { failed, passed, type Verdict } from "../../grading/verdict";
import type { Declaration } from "../../source/declaration";
import { listOf } from "../../wording";
import { outlineOf } from "../tracing/statements";

/** How a class must be built, where the handout asks for that. */
export interface Structure {
  readonly extends?: string;
  /** Methods that it must not override. */
  readonly inherits?: readonly string[];
  /** Methods or fields that it must have. */
  readonly declares?: readonly string[];
}

/** `lineage` is the class and its superclasses among the student's own, nearest first. */
export async function judgeStructure(
  lineage: readonly Declaration[],
  { extends: parent, inherits = [], declares = [] }: Structure,
): Promise<Verdict> {
  const [own] = lineage;
  const place = ({ file }: Declaration, line: number) => ({ file: file.path, line });
  const same = (a = "", b = ""): boolean => a.toLowerCase() === b.toLowerCase();
  const top =
    parent === undefined ? 0 : lineage.findIndex(({ superclass }) => same(superclass, parent));
  const findings: { file: string; line: number; message: string; diagnosis: string }[] = [];
  if (top < 0) {
    const message = `${own.name} should extend ${parent}, and it extends ${own.superclass ?? "something else"}.`;
    findings.push({ ...place(own, own.line), message, diagnosis: "wrong-superclass" });
  }
  // A class with the wrong superclass has nothing to inherit from, so its methods are no second fault.
  for (const owner of lineage.slice(0, top + 1)) {
    for (const { name, line } of owner.methods.filter((method) => inherits.includes(method.name))) {
      const message = `${own.name} should inherit ${name}${parent ? ` from ${parent}` : ""}. Remove this one.`;
      findings.push({ ...place(owner, line), message, diagnosis: "overrides" });
    }
  }
  const owners = lineage.slice(0, Math.max(0, top) + 1);
  const outlines =
    declares.length > 0 ? await Promise.all(owners.map(({ file }) => outlineOf(file))) : [];
  const members = [
    ...owners.flatMap(({ methods }) => methods),
    ...outlines.flatMap(({ fields }) => fields),
  ];
  const isMember = (name: string): boolean =>
    members.some((one) => one.name.replace(/^#/, "") === name) ||
    // A script can also make a field by setting it, or with a parameter of its constructor.
    (own.file.language !== "java" &&
      new RegExp(`this\\.${name}\\s*=[^=]|(private|protected|public|readonly)\\s+${name}\\b`).test(
        own.file.text,
      ));
  const missing = declares.filter((name) => !isMember(name));
  if (missing.length > 0) {
    const message = `${own.name} should declare ${listOf(missing)}.`;
    findings.push({ ...place(own, own.line), message, diagnosis: "not-declared" });
  }
  if (findings.length === 0) return passed();
  const [{ file, line, diagnosis }] = findings;
  return failed(findings.map(({ message }) => message).join("\n"), {
    diagnosis,
    at: { file, line },
  });
}

/** The same for a class of this process, whose source is not at hand. */
export function loadedStructure(
  loaded: { name: string; prototype?: unknown },
  { extends: parent, inherits = [], declares = [] }: Structure,
): Verdict {
  const lineage: (typeof loaded)[] = [];
  for (let type = loaded; type.prototype; type = Object.getPrototypeOf(type) as typeof loaded)
    lineage.push(type);
  const top = parent === undefined ? 1 : lineage.findIndex(({ name }) => name === parent);
  if (top < 1)
    return failed(`${loaded.name} should extend ${parent}.`, { diagnosis: "wrong-superclass" });
  const own = lineage.slice(0, top);
  const overridden = inherits.filter((name) =>
    own.some(({ prototype }) => Object.hasOwn(prototype as object, name)),
  );
  if (overridden.length > 0)
    return failed(`${loaded.name} should inherit ${listOf(overridden)}.`, {
      diagnosis: "overrides",
    });
  const missing = declares.filter(
    (name) =>
      !own.some((type) => new RegExp(`\\b${name}\\b`).test(Function.prototype.toString.call(type))),
  );
  return missing.length > 0
    ? failed(`${loaded.name} should declare ${listOf(missing)}.`, { diagnosis: "not-declared" })
    : passed();
}
