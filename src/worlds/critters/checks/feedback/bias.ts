import { failed, type Verdict } from "../../../../grading/verdict";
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
import { PLACES, THINGS } from "../../model/phrases";
import { clutter } from "../../model/representative";
import { MOVE } from "../../protocol/scenario";
import type { CheckContext } from "../collection/context";

const VERBS = ["hops", "turns left", "turns right", "infects"];
const PRECISION = 2e-6;
const LARGEST_WHOLE = 10_000;

/** The simplest "n times in N" for each chance. 48 in 100 is simpler than 12 in 25. */
export function oddsOf(chances: readonly number[]): string[] {
  const fits = (whole: number): boolean =>
    chances.every((chance) => Math.abs(chance - Math.round(chance * whole) / whole) < PRECISION);
  let whole = 2;
  while (whole <= LARGEST_WHOLE && !fits(whole)) whole++;
  const about = whole > LARGEST_WHOLE ? "about " : "";
  if (whole > 10) whole = about ? 100_000 : ([100, 1000, 10_000].find(fits) ?? whole);
  return chances.map(
    (chance) => `${about}${counted(Math.round(chance * whole), "time")} in ${counted(whole)}`,
  );
}

/** `wanted` is a sentence on the odds that it should have. */
export function biasVerdict(context: CheckContext, bias: Bias, wanted: string): Verdict {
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
  const who = birth === 1 ? `${species.name} with ${species.flag} true` : species.name;
  const does = listOf(made.map((action) => `${VERBS[action]} ${odds[action]}`));
  return failed(
    `With ${front} in front${when}, your ${who} ${does}. ${wanted}.\n` +
      "Count how many values of its random number lead to each choice.",
    {
      diagnosis: "biased",
      at: context.placeOf(MOVE),
      counterexample: rows,
      evidence: { strength: "calculated" },
    },
  );
}
