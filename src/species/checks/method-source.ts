import { distance } from "fastest-levenshtein";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration, Method as DeclaredMethod } from "../../source/declaration";
import type { SourceLine } from "../../source/file";
import type { Method, MethodDescription } from "../api/methods";

/** What the source says of one of the methods that the simulator calls. It explains failures, and causes none. */
export interface MethodSource {
  readonly at: SourceLine;
  /** Absent when the class has the method, or may have. */
  readonly missing?: { readonly diagnosis: "near-miss" | "not-overridden"; readonly words: string };
}

export type SourceLookup = (method: Method) => MethodSource | undefined;

/** The class and its superclasses among the student's own, nearest first. */
export function lineageOf(catalogue: Catalogue, declaration: Declaration): Declaration[] {
  const java = declaration.file.language === "java";
  const above = catalogue
    .ancestorsOf(declaration)
    .map((name) =>
      catalogue.declarations.find((d) => d.name === name && (d.file.language === "java") === java),
    );
  return [declaration, ...above.filter((one) => one !== undefined)];
}

function overrides(
  { file }: Declaration,
  declared: DeclaredMethod,
  method: MethodDescription,
): boolean {
  if (declared.name !== method.name || declared.isStatic) return false;
  if (file.language !== "java") return true;
  const types = declared.parameters.map(({ type }) => type?.replace(/.*[.\s]/, "")).join();
  return types === (method.parameter ?? "");
}

function nearMissInWords({ name, isStatic }: DeclaredMethod, method: MethodDescription): string {
  const wanted = method.name;
  const never = "so the simulator never calls it.";
  if (name !== wanted) {
    return `It has a method called ${name}, ${never} The name must be exactly ${wanted}, capitals included.`;
  }
  if (isStatic) return `Its ${wanted} is static, ${never}`;
  return `Its ${wanted} has other parameters than the simulator's, ${never} It must take ${method.parameter ? `one ${method.parameter}` : "none"}.`;
}

/**
 * `lineage` is the class and then its superclasses among the student's own. `fromCritter` says that
 * the last of them extends `Critter` itself.
 */
export function methodSourceOf(
  lineage: readonly Declaration[],
  fromCritter: boolean,
  method: MethodDescription,
): MethodSource {
  const [own] = lineage;
  const start = { file: own.file.path, line: own.line };
  if (method.name === "constructor")
    return { at: { ...start, line: own.constructors.at(0)?.line ?? own.line } };
  const methods = lineage.flatMap((owner) =>
    owner.methods.map((declared) => ({
      owner,
      declared,
      at: { file: owner.file.path, line: declared.line },
    })),
  );
  const exact = methods.find(({ owner, declared }) => overrides(owner, declared, method));
  if (lineage.some(({ opaque }) => opaque)) return { at: exact?.at ?? start };
  const wanted = method.name.toLowerCase();
  const near = methods
    .filter(
      ({ owner }) => exact === undefined || lineage.indexOf(owner) < lineage.indexOf(exact.owner),
    )
    .find(
      ({ declared }) =>
        distance(declared.name.toLowerCase(), wanted) <= (wanted.length > 4 ? 1 : 0),
    );
  if (near)
    return {
      at: near.at,
      missing: { diagnosis: "near-miss", words: nearMissInWords(near.declared, method) },
    };
  if (exact || !fromCritter) return { at: exact?.at ?? start };
  const words = `It has no ${method.name} method of its own, so it gets the one from Critter.`;
  return { at: start, missing: { diagnosis: "not-overridden", words } };
}
