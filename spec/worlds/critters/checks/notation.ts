import type { Row } from "../../../../src/grading/result";
import { BIRTH, COLOR, MOVE, TEXT } from "../../../../src/species/api/methods";
import {
  type ActionStep,
  birthStep,
  moveStep,
  Scenario,
  type Step,
} from "../../../../src/species/protocol/scenario";
import { FIRST_OWN_STATE, ownStateOf } from "../../../../src/worlds/critters/engine/own-state";
import {
  EMPTY,
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  NEIGHBORS,
  OPEN_VIEW,
  withExtras,
  withNeighbor,
} from "../../../../src/worlds/critters/engine/view";

/*
 * A scenario as a line of words:
 *
 *   new, new(true,EAST,3)   a birth, with its flag, heading and infect count
 *   WALL, WALL/EMPTY/OTHER  a move, with what is in front, on the right, behind and on the left
 *   OTHER+1                 a move with threat or direction bits
 *   color, text             a question about its looks
 *   #2                      what follows is asked of the second critter
 */

const indexIn = (names: readonly string[], name: string) => names.indexOf(name);

function stepOf(word: string, critter = 0): Step {
  if (word === "color" || word === "text")
    return { critter, method: word === "color" ? COLOR : TEXT };
  if (word.startsWith("new")) {
    const [, argument, heading = "NORTH", count = 0] = word.split(/[(,)]/).filter(Boolean);
    return birthStep(
      critter,
      Number(argument === "true"),
      ownStateOf(indexIn(HEADINGS, heading), +count),
    );
  }
  const [sides, extras = 0] = word.split("+");
  const view = sides
    .split("/")
    .reduce((seen, name, side) => withNeighbor(seen, side, indexIn(NEIGHBORS, name)), OPEN_VIEW);
  return moveStep(critter, withExtras(view, +extras));
}

function wordOf(step: Step): string {
  if (step.method === BIRTH) {
    const { argumentList, ownState } = step;
    const given = [argumentList === 1, HEADINGS[headingOf(ownState)], extrasOf(ownState)];
    return argumentList > 0 || ownState !== FIRST_OWN_STATE ? `new(${given.join()})` : "new";
  }
  if (step.method !== MOVE) return step.method === COLOR ? "color" : "text";
  const { surroundings } = step;
  const sides = [0, 1, 2, 3].map((side) => neighborAt(surroundings, side));
  while (sides.length > 1 && sides.at(-1) === EMPTY) sides.pop();
  const extras = extrasOf(surroundings) > 0 ? `+${extrasOf(surroundings)}` : "";
  return sides.map((neighbor) => NEIGHBORS[neighbor]).join("/") + extras;
}

export function viewOf(word: string): number {
  return (stepOf(word) as ActionStep).surroundings;
}

export function scenarioFrom(line: string): Scenario {
  const steps: Step[] = [];
  let critter = 0;
  for (const word of line.trim().split(/\s+/)) {
    if (word.startsWith("#")) critter = Number(word.slice(1)) - 1;
    else steps.push(stepOf(word, critter));
  }
  return new Scenario("spec", steps);
}

export function lineOf(scenario: Scenario, count?: number): string {
  return scenario
    .steps(count)
    .flatMap((step, index, steps) => [
      ...(step.critter === (steps[index - 1]?.critter ?? 0) ? [] : [`#${step.critter + 1}`]),
      wordOf(step),
    ])
    .join(" ");
}

/** A table's heading and rows, with the wrong one marked. */
export function linesOf(rows: readonly Row[] = []): string[] {
  return [
    Object.keys(rows[0].cells).join(" | "),
    ...rows.map(({ cells, wrong }) => Object.values(cells).join(" | ") + (wrong ? " ◀" : "")),
  ];
}
