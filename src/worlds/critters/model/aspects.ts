import { type Aspect, MOVE } from "../../../species/api/methods";
import { loadedModel } from "../../../species/recording/traits";
import { hasModelMoves, hasRandomRule, isFree, type Species } from "./description";

export function aspectsOf(species: Species): Aspect[] {
  const { structure, model } = species;
  const first = [
    "compiles",
    "constructor",
    ...(structure ? ["structure"] : []),
    "color",
    "text",
    "moves",
  ];
  if (isFree(species)) {
    const steady = species.color || species.text || model ? ["steady"] : [];
    return [...first, ...steady, "world", "original", "creativity"];
  }
  const isRandom = hasModelMoves(species)
    ? loadedModel(species.model.recording).traits.random.has(MOVE)
    : hasRandomRule(species);
  return [...first, ...(isRandom ? ["fairness"] : []), "steady", "world"];
}
