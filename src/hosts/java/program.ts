import { randomUUID } from "node:crypto";
import type { Declaration, Parameter } from "../../source/declaration";
import { classNameOf } from "../../source/file-names";
import type { Build, Host } from "../host";
import { Writer } from "../process/wire";
import type { Compilation } from "./compile";
import { type ClassFile, ClassTooLarge, FLAG, malformed, readClassFile } from "./guard/class-file";
import { Guard, simpleName } from "./guard/guard";

// prettier-ignore
const PRIMITIVES: Readonly<Record<string, string>> = {
  Z: "boolean", B: "byte", C: "char", S: "short", I: "int", J: "long", F: "float", D: "double",
};

function parametersOf(descriptor: string): Parameter[] {
  const inside = descriptor.slice(1, descriptor.indexOf(")"));
  return [...inside.matchAll(/(\[*)(?:L([^;]*);|(.))/g)].map(([, arrays, name, primitive]) => ({
    type: (name ? simpleName(name) : PRIMITIVES[primitive]) + "[]".repeat(arrays.length),
    optional: false,
  }));
}

/**
 * A class in another's file cannot be public, and so neither is the constructor that Java gives it.
 * That is a result of how it was handed in, so it costs only a note.
 */
function isInOtherFileWithoutConstructor({
  name,
  file,
  constructors,
  opaque,
}: Declaration): boolean {
  const inOwnFile = classNameOf(file)?.toLowerCase() === name.toLowerCase();
  return !inOwnFile && !opaque && constructors.length === 0;
}

export function failedAt({ file, line }: Declaration, message: string): Build {
  return { kind: "failed", errors: [{ at: { file: file.path, line }, message }] };
}

/** Guards the classes of one compilation, and makes a program of each wanted one. */
export function programsOf(
  host: Host,
  api: ReadonlySet<string>,
  { classes, notes }: Compilation,
  wanted: readonly Declaration[],
): Build[] {
  // Package lines are removed, but Unicode escapes can hide one. A class in a package could take
  // the place of one that the guard relies on.
  const packaged = classes.find(({ name }) => name.includes("."));
  if (packaged) {
    const error = { at: { file: packaged.file }, message: "remove the package line" };
    return wanted.map(() => ({ kind: "failed", errors: [error] }));
  }
  const files = new Map(classes.map(({ name, bytes }) => [name, readClassFile(bytes)]));
  const parentOf = ({ pool, superIndex }: ClassFile): string => pool.className(superIndex);
  const parents = new Map([...files].map(([name, file]) => [name, parentOf(file)]));
  const guard = new Guard([...files.values()], api);
  let guarded;
  try {
    guarded = [...files].map(([name, file]) => ({ name, ...guard.guard(file) }));
  } catch (error) {
    if (!(error instanceof ClassTooLarge)) throw error;
    return wanted.map((declaration) => failedAt(declaration, "a method or class is too large"));
  }

  // A runner caches loaded classes under this key. Two submissions never share classes, even if
  // equal.
  const compilation = randomUUID();
  const written = new Writer();
  written.list(guarded, ({ name, bytes, statics }) => {
    written.text(name).bytes(bytes).int(statics);
  });
  return wanted.map((declaration) => {
    const main = files.get(declaration.name);
    if (main === undefined)
      return failedAt(declaration, `no class ${declaration.name} is declared`);
    const ancestors: string[] = [];
    for (let name = parents.get(declaration.name); name; name = parents.get(name)) {
      if (ancestors.push(simpleName(name)) > parents.size) throw malformed();
    }
    const constructors = main.methods
      .filter((m) => main.pool.text(m.nameIndex) === "<init>" && !(m.flags & FLAG.synthetic))
      .map(({ flags, descriptorIndex }) => ({
        isPublic: (flags & FLAG.public) !== 0 || isInOtherFileWithoutConstructor(declaration),
        parameters: parametersOf(main.pool.text(descriptorIndex)),
      }));
    return {
      kind: "built",
      program: {
        host,
        declaration,
        ancestors,
        isAbstract: (main.flags & FLAG.abstract) !== 0,
        constructors,
        files: [...new Set(classes.map(({ file }) => file))],
        notes,
        write: (request) => request.text(compilation).text(declaration.name).append(written),
        fileOf: (unit) => classes.find(({ name }) => name === unit)?.file,
      },
    };
  });
}
