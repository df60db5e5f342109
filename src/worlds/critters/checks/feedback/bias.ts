import { failed, type Verdict } from "../../../../grading/verdict";
import { MOVE } from "../../../../species/api/methods";
import { birthInWords } from "../../../../species/api/signature";
import type { CheckContext } from "../../../../species/checks/context";
import { COUNT_THE_VALUES, oddsOf } from "../../../../species/checks/feedback/bias";
import type { Bias } from "../../../../verification/probabilities";
import { counted, listOf } from "../../../../wording";
import {
  ACTIONS,
  extrasOf,
  frontOf,
  headingOf,
  HEADINGS,
  neighborAt,
  NEIGHBORS,
  neighborsOf,
  SIDES,
} from "../../engine/view";
import type { TestPlan } from "../../generation/test-plan";
import { PLACES, THINGS } from "../../model/phrases";
import { clutter } from "../../model/representative";

const VERBS = ["hops", "turns left", "turns right", "infects"];

/** `wanted` is a sentence on the odds that it should have. */
export function biasVerdict(context: CheckContext<TestPlan>, bias: Bias, wanted: string): Verdict {
  const { species, edition } = context.plan;
  const { inputs: views, chances, birth } = bias;
  const odds = oddsOf(chances);
  const made = [0, 1, 2, 3].filter((action) => chances[action] > 0);
  const sides = views.some((view) => clutter(neighborsOf(view)) > 0) ? SIDES : SIDES.slice(0, 1);
  const rows = views.map((view, index) => {
    const last = index === views.length - 1;
    const cells = {
      ...(views.length > 1 && { move: `${index + 1}` }),
      ...Object.fromEntries(
        sides.map((side, at) => [PLACES[side], NEIGHBORS[neighborAt(view, at)]]),
      ),
      ...(headingOf(views[0]) > 0 && { facing: HEADINGS[headingOf(view)] }),
      ...(edition.extras.hasInfectCount &&
        extrasOf(views[0]) > 0 && { "infect count": `${extrasOf(view)}` }),
      ...Object.fromEntries(made.map((action) => [ACTIONS[action], last ? odds[action] : ""])),
    };
    return { cells, ...(last && { wrong: true as const }) };
  });
  const front = THINGS[NEIGHBORS[frontOf(views[views.length - 1])]];
  const when = views.length > 1 ? ` on move ${counted(views.length)}` : "";
  const who = birth > 0 ? birthInWords(species.name, context.plan.signature, birth) : species.name;
  const does = listOf(made.map((action) => `${VERBS[action]} ${odds[action]}`));
  return failed(
    `With ${front} in front${when}, your ${who} ${does}. ${wanted}.\n` + COUNT_THE_VALUES,
    {
      diagnosis: "biased",
      at: context.placeOf(MOVE),
      counterexample: rows,
      evidence: { strength: "calculated" },
    },
  );
}
