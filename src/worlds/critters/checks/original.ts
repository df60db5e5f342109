import { failed, passed } from "../../../grading/verdict";
import { memoized } from "../../../memoized";
import { MOVE } from "../../../species/api/methods";
import { answersGiven } from "../../../species/checks/actions";
import type { CheckContext } from "../../../species/checks/context";
import { NOTHING_WRONG, type Observation, observed } from "../../../species/checks/observation";
import { ACTIONS } from "../engine/view";
import type { TestPlan } from "../generation/test-plan";
import { hasModelMoves, type Rule } from "../model/description";
import { withSidesSwapped, withTurnsSwapped } from "../model/move-mutants";
import { standardAnimals } from "../model/settings";
import { MIRRORS, modelLikeness, NEAR } from "./model-likeness";
import { ruleLikenessOf } from "./rule-likeness";

/** The rules, then their two mirror images. They are kept, because compiling each one is slow. */
const mirrorImagesOf = memoized((rules: readonly Rule[]) => {
  const turned = rules.map(withTurnsSwapped);
  return [rules, turned.map(withSidesSwapped), turned];
});

export const NEAR_COPY = "near-copy";
const COPY = "copy";

export function observeOriginality(context: CheckContext<TestPlan>): Observation {
  const { species, settings, moves } = context.plan;
  const traces = context.tracesOf(moves);
  const given = [...answersGiven(traces, MOVE)].filter((answer) => answer >= 0);
  const broken = context.movesAreWrong;
  // One that fails on many moves has shown too little of itself to compare.
  const unanswered =
    broken &&
    traces.some(
      ({ answers }) => answers.filter((answer) => answer < 0).length > answers.length / 2,
    );
  if (unanswered || (broken && given.length < 2)) {
    return species.mayCopy ? NOTHING_WRONG : observed("originality-unknown", MOVE);
  }
  const at = context.placeOf(MOVE);
  const allowed = (note: string, diagnosis: string): Observation => ({
    symptoms: [],
    otherwise: { ...passed(note), diagnosis },
  });
  if (given.length < 2) {
    if (species.mayCopy) return allowed(`It always answers ${ACTIONS[given[0]]}.`, "trivial");
    const { diagnosis = "trivial", words = "Give it a strategy that depends on what it sees." } =
      context.sourceOf(MOVE)?.missing ?? {};
    const message = `Your ${species.name} always answers ${ACTIONS[given[0]]}.\n${words}`;
    return observed("unoriginal", MOVE, () => failed(message, { diagnosis, at }));
  }

  const likeness = ruleLikenessOf(traces);
  const [nearest] = standardAnimals(settings)
    .flatMap((one) =>
      (hasModelMoves(one)
        ? MIRRORS.map((mirror) => modelLikeness(context.plan, one.model.recording, mirror, traces))
        : mirrorImagesOf(one.moves ?? []).map(likeness)
      ).map((share, mirrored) => ({
        animal: mirrored ? `a ${one.name} in a mirror` : `a ${one.name}`,
        mirrored: Math.min(mirrored, 1),
        share,
      })),
    )
    // One animal can be another's mirror image, and then the plain name is the true one.
    .sort((a, b) => b.share - a.share || a.mirrored - b.mirrored);
  if (nearest.share === 1) {
    if (species.mayCopy) return allowed(`It makes the same choices as ${nearest.animal}.`, COPY);
    const message = `Your ${species.name} makes the same choices as ${nearest.animal}.\nGive it a strategy of its own.`;
    return observed("unoriginal", MOVE, () => failed(message, { diagnosis: COPY, at }));
  }
  if (nearest.share < NEAR) return NOTHING_WRONG;
  const note = `It behaves much like ${nearest.animal}: at least 9 moves in 10 agree.`;
  return allowed(note, NEAR_COPY);
}
