import type { Row } from "../../../../grading/result";
import { counted } from "../../../../wording";
import type { Edition } from "../../engine/edition";
import {
  ACTIONS,
  EMPTY,
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  NEIGHBORS,
} from "../../engine/view";
import type { Shown, Species } from "../../model/description";
import { shownInWords } from "../../model/phrases";
import {
  BIRTH,
  isGetter,
  type Method,
  METHOD_NAMES,
  MOVE,
  type Step,
} from "../../protocol/scenario";
import { FAULT, NULL, shownAt, SKIPPED, type Trace, UNDEFINED } from "../../protocol/trace";
import type { Oracle } from "../oracles/oracle";
import type { Counterexample } from "./shrink";

const SIDE_COLUMNS = ["in front", "on the right", "behind", "on the left"];
const [FIRST_ROWS, LAST_ROWS] = [6, 12];

export function neighborInWords(view: number, side: number, { extras }: Edition): string {
  const name = NEIGHBORS[neighborAt(view, side)];
  const { isThreat, faces = "NORTH" } = extras.detailsAt(view, side);
  if (isThreat) return `${name}, a threat`;
  return faces === "NORTH" ? name : `${name}, facing ${faces}`;
}

export function answerInWords(trace: Trace, step: number): string {
  const [method, answer] = [trace.scenario.methodAt(step), trace.answers[step]];
  if (answer === NULL || answer === UNDEFINED) return answer === NULL ? "null" : "undefined";
  if (answer === FAULT) return "(fails)";
  if (answer === SKIPPED || method === BIRTH) return "";
  return method === MOVE ? ACTIONS[answer] : shownInWords(shownAt(trace, step) as Shown);
}

function callInWords({ name, flag }: Species, step: Step): string {
  if (step.method !== BIRTH) return `${METHOD_NAMES[step.method]}()`;
  return `new ${name}(${flag === undefined ? "" : step.booleanArgument})`;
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
  method: Method,
  { name }: Species,
): Row[] {
  const made: number[] = [];
  return rows.flatMap(({ cells: { call, critter: which, ...seen } }, index) => {
    const { critter, method: event } = steps[index];
    const look = rows.at(index + method - MOVE);
    if (isGetter(event) || look === undefined) return [];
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
  oracle: Oracle,
  species: Species,
  edition: Edition,
): Row[] {
  const steps = trace.scenario.steps(last + 1);
  const expected = oracle.expected(trace);
  const views = steps.flatMap(({ method }, index) => (method === MOVE ? [trace.views[index]] : []));
  const several = steps.filter(({ method }) => method === BIRTH).length > 1;
  const onlyMoves = oracle.method === MOVE && !steps.some(({ method }) => isGetter(method));
  const sides = [0, 1, 2, 3].filter((side) =>
    views.some((view) => side === 0 || neighborAt(view, side) !== EMPTY),
  );
  const counts =
    edition.extras.hasInfectCount &&
    steps.some((step) => step.method === BIRTH && extrasOf(step.ownState) > 0);
  const made: number[] = [];

  const rowOf = (step: Step, index: number): Row => {
    const { critter, method } = step;
    const view = trace.views[index];
    const seen = (words: string): string => (method === MOVE ? words : "");
    made[critter] = (made[critter] ?? 0) + Number(method === MOVE);
    const call = callInWords(species, step);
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
  if (inOrder) return shortened(looksAfterEach(rows, steps, oracle.method, species));
  return shortened(onlyMoves && !several ? rows.slice(1) : rows);
}
