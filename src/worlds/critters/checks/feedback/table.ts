import type { Row } from "../../../../grading/result";
import { counted } from "../../../../wording";
import type { EditionName } from "../../engine/edition";
import {
  EMPTY,
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  neighborHeadingAt,
  NEIGHBORS,
  SAME,
  threatAt,
} from "../../engine/view";
import { BIRTH, flagOf, MOVE, type Step, stepsOf } from "../../protocol/scenario";
import type { Species } from "../../model/description";
import { answerInWords, type Oracle, METHODS } from "../oracle";
import type { Counterexample } from "../shrink";

const SIDE_COLUMNS = ["in front", "on the right", "behind", "on the left"];
const [FIRST_ROWS, LAST_ROWS] = [6, 12];

export function neighborInWords(view: number, side: number, edition: EditionName): string {
  const name = NEIGHBORS[neighborAt(view, side)];
  if (edition === "threat" && threatAt(view, side)) return `${name}, a threat`;
  const turned = edition === "neighbor-direction" && neighborAt(view, side) >= SAME;
  const heading = turned ? neighborHeadingAt(view, side) : 0;
  return heading === 0 ? name : `${name}, facing ${HEADINGS[heading]}`;
}

function birthInWords({ name, flag }: Species, detail: number): string {
  return `new ${name}(${flag === undefined ? "" : flagOf(detail)})`;
}

/** A long table keeps its start and its end. */
export function shortened(rows: readonly Row[]): Row[] {
  const hidden = rows.length - FIRST_ROWS - LAST_ROWS;
  if (hidden < 4) return [...rows];
  const [first, ...others] = Object.keys(rows[0].cells);
  const cells = {
    [first]: `… ${counted(hidden)} more`,
    ...Object.fromEntries(others.map((c) => [c, ""])),
  };
  return [...rows.slice(0, FIRST_ROWS), { cells }, ...rows.slice(-LAST_ROWS)];
}

/** One row for each birth and move, with the colour or text that followed it. */
function looksAfterEach(
  rows: readonly Row[],
  steps: readonly Step[],
  ask: number,
  { name }: Species,
): Row[] {
  const made: number[] = [];
  return rows.flatMap(({ cells: { call, critter: which, ...seen } }, index) => {
    const { critter, ask: event } = steps[index];
    const look = rows.at(index + ask - MOVE);
    if (event > MOVE || look === undefined) return [];
    made[critter] = event === BIRTH ? 0 : made[critter] + 1;
    const after = event === BIRTH ? call : `move ${made[critter]}`;
    const answers = [`your ${name}`, "should be"].map(
      (column) => [column, look.cells[column]] as const,
    );
    const cells = {
      ...(which && { critter: which }),
      after,
      ...seen,
      ...Object.fromEntries(answers),
    };
    return [{ ...look, cells }];
  });
}

/** The counterexample as a table, with a column only for what makes a difference. */
export function tableOf(
  { trace, step: last, needsDirection, inOrder }: Counterexample,
  judge: Oracle,
  species: Species,
  edition: EditionName,
): Row[] {
  const steps = stepsOf(trace.scenario, last + 1);
  const expected = judge.expected(trace);
  const views = steps.flatMap(({ ask }, index) => (ask === MOVE ? [trace.views[index]] : []));
  const several = steps.filter(({ ask }) => ask === BIRTH).length > 1;
  const onlyMoves = judge.ask === MOVE && steps.every(({ ask }) => ask <= MOVE);
  const sides = [0, 1, 2, 3].filter((side) =>
    views.some((view) => side === 0 || neighborAt(view, side) !== EMPTY),
  );
  const counts = edition === "infect-count" && steps.some((s) => s.ask === BIRTH && s.detail >= 8);
  const made: number[] = [];

  const rowOf = ({ critter, ask, detail }: Step, index: number): Row => {
    const view = trace.views[index];
    const seen = (words: string): string => (ask === MOVE ? words : "");
    made[critter] = (made[critter] ?? 0) + Number(ask === MOVE);
    const call = ask === BIRTH ? birthInWords(species, detail) : `${METHODS[ask]}()`;
    const cells: Record<string, string> = {
      ...(several && { critter: `#${critter + 1}` }),
      ...(onlyMoves ? { move: seen(`${made[critter]}`) || call } : { call }),
      ...Object.fromEntries(
        sides.map((side) => [SIDE_COLUMNS[side], seen(neighborInWords(view, side, edition))]),
      ),
      ...(needsDirection && views.length > 0 && { facing: seen(HEADINGS[headingOf(view)]) }),
      ...(counts && views.length > 0 && { "infect count": seen(`${extrasOf(view)}`) }),
      [`your ${species.name}`]: answerInWords(trace, index),
      "should be": expected.get(index) ?? "",
    };
    return index === last ? { cells, wrong: true } : { cells };
  };
  const rows = steps.map(rowOf);
  if (inOrder) return shortened(looksAfterEach(rows, steps, judge.ask, species));
  return shortened(onlyMoves && !several ? rows.slice(1) : rows);
}
