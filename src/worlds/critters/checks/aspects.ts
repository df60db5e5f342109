import { blockedBy, passed, type Verdict } from "../../../grading/verdict";
import { isDescribed, type Species } from "../model/description";

export type Aspect =
  | "compiles"
  | "constructor"
  | "color"
  | "text"
  | "moves"
  | "fairness"
  | "steady"
  | "world"
  | "original"
  | "creativity";

/** By method, the check that judges its answers. */
export const ASPECT_OF_METHOD = ["constructor", "moves", "color", "text"] as const;

export function aspectsOf(species: Species): Aspect[] {
  const first = ["compiles", "constructor", "color", "text", "moves"] as const;
  if (!isDescribed(species)) {
    const steady = species.color || species.text ? (["steady"] as const) : [];
    return [...first, ...steady, "world", "original", "creativity"];
  }
  const random = species.moves.some(({ kind }) => kind === "oneOf");
  return [...first, ...(random ? (["fairness"] as const) : []), "steady", "world"];
}

/** `compiles` or `constructor` has this verdict, and so nothing after it can be tried. */
export function stoppedAt(
  species: Species,
  aspect: Aspect,
  verdict: Verdict,
): Map<Aspect, Verdict> {
  const aspects = aspectsOf(species);
  const rest = verdict.status === "failed" ? blockedBy(`${species.name}/${aspect}`) : verdict;
  const at = aspects.indexOf(aspect);
  return new Map(
    aspects.map((one, index) => [one, index < at ? passed() : index === at ? verdict : rest]),
  );
}
