import type { Belief } from "../../../species/recording/model";
import { loadedModel } from "../../../species/recording/traits";
import { type ActionSet, actionSetOf } from "../engine/action-set";
import type { Edition } from "../engine/edition";
import { familyOf } from "../family/family";
import { hasModelMoves, isDescribed, type Species } from "../model/description";
import { ReferenceModel } from "../model/reference-model";
import { compileRules } from "../model/rule-table";

/** Says which moves each critter of a student's species may make. The empty set stands for any. */
export interface MoveFollower {
  born(slot: number, argumentList: number): void;
  next(slot: number, view: number, action: number): ActionSet;
}

/** Undefined where the moves cannot be judged: the student decides them, or they depend on other critters. */
export function moveFollowerOf(
  species: Species,
  edition: Edition,
  critters: number,
): MoveFollower | undefined {
  if (isDescribed(species)) return new ReferenceModel(compileRules(species.moves), critters);
  if (!hasModelMoves(species) || species.model.recording.crowds) return undefined;
  const { model } = loadedModel(species.model.recording);
  const beliefs: (Belief | undefined)[] = [];
  return {
    born: (slot, argumentList) => void (beliefs[slot] = model.born(argumentList)),
    next(slot, view, action) {
      const belief = beliefs[slot];
      const isExplored = familyOf(edition).views.nearestExplored(view, model.bitsRead) === view;
      const choices = belief && isExplored ? model.act(belief, view) : undefined;
      beliefs[slot] =
        choices?.get(action)?.next ?? (choices && belief && model.actAnyhow(belief, view));
      return actionSetOf([...(choices?.keys() ?? [])].map(Number));
    },
  };
}
