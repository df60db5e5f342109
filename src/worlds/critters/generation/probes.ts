import { EXTRAS_SHIFT, neighborAt, SIDES, withNeighbor } from "../engine/view";
import { possibleView } from "../engine/edition";
import { BIRTH, MOVE, type Scenario, type Step } from "../protocol/scenario";
import { hasOppositeWalls, ScenarioBuilder, type TestTarget } from "./scenario-builder";

/** Twins of one scenario, with its seed. If a twin's answers differ, the critter reacts to that. */
export interface Probes {
  readonly base: Scenario;
  readonly twins: readonly { readonly feature: string; readonly scenario: Scenario }[];
}

export function probesOf(stage: TestTarget): Probes {
  const { edition } = stage;
  const script = new ScenarioBuilder(stage, "probes");
  for (let life = 0; life < 4; life++) {
    const critter = script.born();
    for (let move = 0; move < 80; move++) script.move(critter, script.anyView());
  }
  const twin = (feature: string, ask: number, change: (detail: number) => number) => {
    const changed = (step: Step): Step =>
      step.ask === ask ? { ...step, detail: change(step.detail) } : step;
    return { feature, scenario: script.scenario(script.steps.map(changed)) };
  };
  const sides = SIDES.map((name, side) =>
    twin(name, MOVE, (view) => {
      const other = withNeighbor(
        view,
        side,
        (neighborAt(view, side) + 1 + script.chance.below(3)) & 3,
      );
      // A twin that lost a threat or a direction would differ in two things.
      return hasOppositeWalls(other) || possibleView(other, edition) !== other ? view : other;
    }),
  );
  const extras =
    edition === "infect-count"
      ? twin("infect count", BIRTH, (detail) => detail + (11 << 3))
      : twin(edition === "threat" ? "threats" : "neighbors' directions", MOVE, (view) =>
          possibleView(view ^ (255 << EXTRAS_SHIFT), edition),
        );
  const direction = twin("direction", BIRTH, (detail) => detail + (1 << 1));
  return { base: script.scenario(), twins: [...sides, direction, extras] };
}
