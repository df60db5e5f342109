import { MOVE } from "../../../species/api/methods";
import { NO_PARAMETERS } from "../../../species/api/signature";
import type { Target } from "../../../species/plan/scenario-builder";
import type { Trace } from "../../../species/protocol/trace";
import { countDraws } from "../../../species/recording/draws";
import type { Expected } from "../../../species/recording/follow";
import type { Belief } from "../../../species/recording/model";
import type { Recording } from "../../../species/recording/recording";
import { loadedModel } from "../../../species/recording/traits";
import { total } from "../../../verification/statistics";
import { LEFT, neighborAt, RIGHT, withNeighbor } from "../engine/view";

/** A critter that agrees with an animal on this share of its moves is a near copy. */
export const NEAR = 0.9;

export interface Mirror {
  readonly turns: boolean;
  readonly sides: boolean;
}

/** The animal itself, and then its two mirror images. */
export const MIRRORS: readonly Mirror[] = [
  { turns: false, sides: false },
  { turns: true, sides: true },
  { turns: true, sides: false },
];

function answerIn({ turns }: Mirror, answer: number): number {
  return turns && (answer === LEFT || answer === RIGHT) ? LEFT + RIGHT - answer : answer;
}

function viewIn({ sides }: Mirror, view: number): number {
  if (!sides) return view;
  return withNeighbor(withNeighbor(view, 1, neighborAt(view, 3)), 3, neighborAt(view, 1));
}

/** 1 for a critter that cannot be told from an animal that has a model, and 0 for one that is not even near. */
export function modelLikeness(
  target: Target,
  recording: Recording,
  mirror: Mirror,
  played: readonly Trace[],
): number {
  const { model, traits } = loadedModel(recording);
  const moves = total(played.map(({ scenario }) => scenario.counts[MOVE]));
  const expectedIn = new Map<Trace, Expected[]>();
  let unlike = 0;
  for (const trace of played) {
    const { scenario, answers, views } = trace;
    const [beliefs, expected]: [(Belief | undefined)[], Expected[]] = [[], []];
    for (const step of scenario.callsOf(MOVE)) {
      const belief = beliefs[scenario.critterAt(step)] ?? model.born(0);
      const view = target.family.views.nearestExplored(viewIn(mirror, views[step]), model.bitsRead);
      const choices = (expected[step] = model.act(belief, view));
      const next = choices?.get(answerIn(mirror, answers[step]))?.next;
      if (!next && answers[step] >= 0 && ++unlike > (1 - NEAR) * moves) return 0;
      beliefs[scenario.critterAt(step)] = next ?? model.actAnyhow(belief, view);
    }
    if (scenario.critters > 1) continue;
    const mirrored = {
      answers: answers.map((one) => answerIn(mirror, one)),
      views: views.map((one) => viewIn(mirror, one)),
    };
    expectedIn.set({ ...trace, ...mirrored }, expected);
  }
  // Where the animal tosses a coin, any choice agrees with it. What counts is how it is made.
  const oneLife = [...expectedIn.keys()];
  const counted = traits.random.has(MOVE)
    ? countDraws(
        { ...target, signature: NO_PARAMETERS },
        MOVE,
        oneLife,
        (one) => expectedIn.get(one) ?? [],
        { mayAvoidRepeats: false, changes: false },
      )
    : 0;
  if (typeof counted === "number") return 1 - unlike / moves;
  return counted.diagnosis === "not-random" ? 0 : NEAR;
}
