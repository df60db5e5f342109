import { failed, passed } from "../../../grading/verdict";
import { isAction, type Method, MOVE } from "../../../species/api/methods";
import type { CheckContext } from "../../../species/checks/context";
import { NOTHING_WRONG, type Observation, observed } from "../../../species/checks/observation";
import { inputOf } from "../../../species/protocol/state-graph";
import type { Trace } from "../../../species/protocol/trace";
import type { Belief } from "../../../species/recording/model";
import { loadedModel } from "../../../species/recording/traits";
import { likeliestOpponent } from "../model/opponents";
import { FIGHT } from "../engine/numbers";
import { callingIn, OPPONENT } from "../family/view";
import { type Recorded, standardAnimals } from "../model/settings";
import type { TestPlan } from "./plan";

/** Whether each critter moved, ate and fought as the animal could have, with one of its lists of arguments. */
function actsAs(
  { recording }: Recorded,
  opponents: readonly string[],
  { scenario, views, answers }: Trace,
): boolean {
  const { model } = loadedModel(recording);
  const known = callingIn(recording.settings).opponents;
  const beliefs: (Belief[] | undefined)[] = [];
  return answers.every((answer, step) => {
    const [method, critter, view] = [
      scenario.methodAt(step),
      scenario.critterAt(step),
      views[step],
    ];
    if (!isAction(method) || method > FIGHT) return true;
    const input = inputOf(
      method,
      (view & ~OPPONENT) | likeliestOpponent(opponents[view & OPPONENT], known),
    );
    const before =
      beliefs[critter] ?? recording.signature.argumentLists.map((_, list) => model.born(list));
    return (
      (beliefs[critter] = before.flatMap((one) => model.act(one, input)?.get(answer)?.next ?? []))
        .length > 0
    );
  });
}

/** A free species must differ from every standard animal in its moves, its meals or its attacks. */
export function observeOriginality(
  context: CheckContext<TestPlan>,
  wrong: readonly Method[],
): Observation {
  const { species, settings, family } = context.plan;
  const broken = wrong.find(isAction);
  if (broken !== undefined)
    return species.mayCopy ? NOTHING_WRONG : observed("originality-unknown", broken);
  const { opponents } = callingIn(family.driverSettings);
  const copied = standardAnimals(settings).find((animal) =>
    context.traces.every((trace) => actsAs(animal, opponents, trace)),
  );
  if (copied === undefined) return NOTHING_WRONG;
  const seen = `moves, eats and fights as the ${copied.name} does.`;
  if (species.mayCopy)
    return { symptoms: [], otherwise: { ...passed(`It ${seen}`), diagnosis: "copy" } };
  const message = `Your ${species.name} ${seen}\nGive it a strategy of its own.`;
  return observed("unoriginal", MOVE, () =>
    failed(message, { diagnosis: "copy", at: context.placeOf(MOVE) }),
  );
}
