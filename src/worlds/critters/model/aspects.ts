import { type Aspect, MOVE } from "../../../species/api/methods";
import { loadedModel } from "../../../species/recording/traits";
import { hasModelMoves, hasRandomRule, isInvented, type Species } from "./description";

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
  if (isInvented(species)) {
    const steady = species.color || species.text || model ? ["steady"] : [];
    return [...first, ...steady, "world", "original", "creativity"];
  }
  const isRandom = hasModelMoves(species)
    ? loadedModel(species.model.recording).traits.random.has(MOVE)
    : hasRandomRule(species);
  const hasOdds = isRandom && !species.withheld?.includes("fairness");
  return [...first, ...(hasOdds ? ["fairness"] : []), "steady", "world"];
}
