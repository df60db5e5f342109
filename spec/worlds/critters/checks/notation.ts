import type { Row } from "../../../../src/grading/result";
import {
  EMPTY,
  EXTRAS_SHIFT,
  extrasOf,
  HEADINGS,
  neighborAt,
  NEIGHBORS,
  OPEN_VIEW,
  withNeighbor,
} from "../../../../src/worlds/critters/engine/view";
import {
  BIRTH,
  birthDetail,
  COLOR,
  flagOf,
  MOVE,
  type Scenario,
  scenarioOf,
  type Step,
  stepsOf,
  TEXT,
} from "../../../../src/worlds/critters/protocol/scenario";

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

function stepOf(word: string): Omit<Step, "critter"> {
  if (word === "color" || word === "text")
    return { ask: word === "color" ? COLOR : TEXT, detail: 0 };
  if (word.startsWith("new")) {
    const [, flag, heading = "NORTH", count = 0] = word.split(/[(,)]/).filter(Boolean);
    return { ask: BIRTH, detail: birthDetail(flag === "true", indexIn(HEADINGS, heading), +count) };
  }
  const [sides, extras = 0] = word.split("+");
  const view = sides
    .split("/")
    .reduce((seen, name, side) => withNeighbor(seen, side, indexIn(NEIGHBORS, name)), OPEN_VIEW);
  return { ask: MOVE, detail: view | (+extras << EXTRAS_SHIFT) };
}

function wordOf({ ask, detail }: Step): string {
  if (ask > MOVE) return ask === COLOR ? "color" : "text";
  if (ask === BIRTH) {
    const given = [flagOf(detail), HEADINGS[(detail >> 1) & 3], detail >> 3];
    return detail === 0 ? "new" : `new(${given.join()})`;
  }
  const sides = [0, 1, 2, 3].map((side) => neighborAt(detail, side));
  while (sides.length > 1 && sides.at(-1) === EMPTY) sides.pop();
  const extras = extrasOf(detail) > 0 ? `+${extrasOf(detail)}` : "";
  return sides.map((neighbor) => NEIGHBORS[neighbor]).join("/") + extras;
}

export function viewOf(word: string): number {
  return stepOf(word).detail;
}

export function scenarioFrom(line: string): Scenario {
  const steps: Step[] = [];
  let critter = 0;
  for (const word of line.trim().split(/\s+/)) {
    if (word.startsWith("#")) critter = Number(word.slice(1)) - 1;
    else steps.push({ critter, ...stepOf(word) });
  }
  return scenarioOf("spec", steps);
}

export function lineOf(scenario: Scenario, count?: number): string {
  return stepsOf(scenario, count)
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
