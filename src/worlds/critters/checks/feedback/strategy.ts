import { BIRTH, MOVE } from "../../../../species/api/methods";
import type { CheckContext } from "../../../../species/checks/context";
import type { Trace } from "../../../../species/protocol/trace";
import { listOf } from "../../../../wording";
import { ownStateIn } from "../../engine/own-state";
import type { TestPlan } from "../../generation/test-plan";

function makeSameMoves(a: Trace, b: Trace): boolean {
  const steps = b.scenario.callsOf(MOVE);
  return a.scenario.callsOf(MOVE).every((step, move) => a.answers[step] === b.answers[steps[move]]);
}

/** What a TA would want to know about a free species, found by playing it. */
export async function describeStrategy({
  plan,
  underTest,
  stops,
}: CheckContext<TestPlan>): Promise<string[]> {
  const { probes, edition } = plan;
  if (probes === undefined || stops.has(MOVE)) return [];
  const [base, ...variants] = await underTest.play([
    probes.base,
    ...probes.variants.map(({ scenario }) => scenario),
  ]);
  const features = probes.variants.filter((_, index) => !makeSameMoves(base, variants[index]));

  // A critter with no state answers each view as a newborn would.
  const steps = probes.base.steps();
  const births = steps.filter((step) => step.method === BIRTH);
  const reborn = steps.flatMap((step, index) =>
    step.method === MOVE
      ? [{ ...births[step.critter], ownState: ownStateIn(base.views[index], edition) }, step]
      : [],
  );
  const [fresh] = await underTest.play([probes.base.withSteps(reborn)]);
  return [
    `It reacts to: ${listOf(features.map(({ feature }) => feature)) || "nothing that it sees"}.`,
    makeSameMoves(base, fresh)
      ? "It keeps no state between moves."
      : "It keeps state between moves.",
    ...(base.draws > 0 ? ["It uses chance."] : []),
  ];
}
