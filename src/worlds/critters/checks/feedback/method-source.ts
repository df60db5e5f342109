import { distance } from "fastest-levenshtein";
import type { Declaration, Method } from "../../../../source/declaration";
import type { SourceLine } from "../../../../source/file";
import { BIRTH, MOVE } from "../../protocol/scenario";
import { METHODS } from "../oracle";

/** What the source says of one of the methods that the simulator calls. It only ever explains. */
export interface MethodSource {
  readonly at: SourceLine;
  /** Absent when the class has the method, or may have. */
  readonly missing?: { readonly diagnosis: "near-miss" | "not-overridden"; readonly words: string };
}

function overrides({ file }: Declaration, method: Method, ask: number): boolean {
  if (method.name !== METHODS[ask] || method.isStatic) return false;
  if (file.language !== "java") return true;
  const types = method.parameters.map(({ type }) => type?.replace(/.*[.\s]/, "")).join();
  return types === (ask === MOVE ? "CritterInfo" : "");
}

function nearMissInWords({ name, isStatic }: Method, ask: number): string {
  const wanted = METHODS[ask];
  const never = "so the simulator never calls it.";
  if (name !== wanted) {
    return `It has a method called ${name}, ${never} The name must be exactly ${wanted}, capitals included.`;
  }
  if (isStatic) return `Its ${wanted} is static, ${never}`;
  return `Its ${wanted} has other parameters than the simulator's, ${never} It must take ${ask === MOVE ? "one CritterInfo" : "none"}.`;
}

/**
 * `line` is the class and then its superclasses among the student's own. `fromCritter` says that
 * the last of them extends `Critter` itself.
 */
export function methodSourceOf(
  line: readonly Declaration[],
  fromCritter: boolean,
  ask: number,
): MethodSource {
  const [own] = line;
  const start = { file: own.file.path, line: own.line };
  if (ask === BIRTH) return { at: { ...start, line: own.constructors.at(0)?.line ?? own.line } };
  const methods = line.flatMap((owner) =>
    owner.methods.map((method) => ({
      owner,
      method,
      at: { file: owner.file.path, line: method.line },
    })),
  );
  const exact = methods.find(({ owner, method }) => overrides(owner, method, ask));
  if (line.some(({ opaque }) => opaque)) return { at: exact?.at ?? start };
  const wanted = METHODS[ask].toLowerCase();
  const near = methods
    .filter(({ owner }) => exact === undefined || line.indexOf(owner) < line.indexOf(exact.owner))
    .find(({ method }) => distance(method.name.toLowerCase(), wanted) <= 1);
  if (near)
    return {
      at: near.at,
      missing: { diagnosis: "near-miss", words: nearMissInWords(near.method, ask) },
    };
  if (exact || !fromCritter) return { at: exact?.at ?? start };
  const words = `It has no ${METHODS[ask]} method of its own, so it gets the one from Critter.`;
  return { at: start, missing: { diagnosis: "not-overridden", words } };
}
