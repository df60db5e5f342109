import { type Aspect, type Goal, startOf, type TestWorld } from "../model/exercise";
import type { BuggleState } from "../engine/board";
import { colorName } from "../engine/colors";
import { differenceLines, differencesOf } from "../engine/differences";
import { type Cell, type Grid, HEADINGS, keyOf } from "../engine/grid";
import type { FinalState } from "../remote/final-state";

/** A world whose ending is known. */
export type TestCase = TestWorld & { readonly goal: Goal };

export interface Mismatch {
  /** Empty when all is as it should be. */
  readonly lines: readonly string[];
  readonly cells: readonly Cell[];
  readonly diagnosis?: string;
}

const LONGEST_VALUE = 60;

function differing(what: string, expected: string, found: string): string[] {
  const [left, right] = [expected, found].map((text) =>
    text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text,
  );
  return expected === found ? [] : [`${what}: expected ${left}, found ${right}`];
}

function moved(expected: Cell, found: Cell): Mismatch {
  const lines = differing("position", `(${expected.x},${expected.y})`, `(${found.x},${found.y})`);
  return { lines, cells: lines.length > 0 ? [expected, found] : [] };
}

const NO_MISMATCH: Mismatch = { lines: [], cells: [] };

function compareCells(expected: Grid, { grid, buggles }: FinalState): Mismatch {
  const cells = differencesOf(expected, grid);
  const lines = differenceLines(expected, grid, cells);
  const unpainted = ({ x, y, brushDown }: BuggleState): boolean =>
    brushDown &&
    x === cells[0].x &&
    y === cells[0].y &&
    !expected.colorAt(x, y).equals(grid.colorAt(x, y));
  if (cells.length !== 1 || !buggles.some(unpainted)) return { lines, cells };
  const hint = "A brush paints only the cell that a buggle leaves, not the one that it stands on.";
  return { lines: [...lines, hint], cells, diagnosis: "last-cell-unpainted" };
}

function compareHome(home: BuggleState, end: BuggleState): Mismatch {
  const brush = ({ brushDown }: BuggleState): string => (brushDown ? "down" : "up");
  const lines = [
    ...moved(home, end).lines,
    ...differing("heading", HEADINGS[home.heading], HEADINGS[end.heading]),
    ...differing("color", colorName(home.color), colorName(end.color)),
    ...differing("brush", brush(home), brush(end)),
  ];
  return lines.length === 0
    ? { lines, cells: [] }
    : { lines: ["The buggle must end as it began.", ...lines], cells: [home, end] };
}

/** Whether some cell that had to change is now as expected, however the run ended. */
export function madeProgress(world: TestCase, state: FinalState): boolean {
  // With the expected cells kept from students, any change may be a right one.
  const { grid: expected = state.grid } = world.goal;
  const wrong = new Set(differencesOf(expected, state.grid).map(({ x, y }) => keyOf(x, y)));
  return differencesOf(expected, startOf(world).grid).some(({ x, y }) => !wrong.has(keyOf(x, y)));
}

/** Only `cells` can be compared for a run that did not finish. */
export function compare(aspect: Aspect, world: TestCase, state: FinalState): Mismatch {
  const { ending, home, graded } = state;
  const { grid, end, value } = world.goal;
  if (aspect === "cells") return grid ? compareCells(grid, state) : NO_MISMATCH;
  if (ending.kind !== "returned") return NO_MISMATCH;
  switch (aspect) {
    case "home":
      return compareHome(home as BuggleState, graded as BuggleState);
    case "position":
      return end ? moved(end, graded as BuggleState) : NO_MISMATCH;
    case "value":
      return { lines: differing("result", value ?? ending.value, ending.value), cells: [] };
  }
}

export function passes(aspects: readonly Aspect[], world: TestCase, state: FinalState): boolean {
  return (
    state.ending.kind === "returned" &&
    aspects.every((aspect) => compare(aspect, world, state).lines.length === 0)
  );
}
