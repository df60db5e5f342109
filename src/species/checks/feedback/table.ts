import type { Row } from "../../../grading/result";
import { counted } from "../../../wording";
import { BIRTH, isAction, isGetter, type Method, MOVE, type Shown } from "../../api/methods";
import { birthInWords } from "../../api/signature";
import { shownInWords } from "../../api/values";
import { actionMethodsOf, type Call, type Family } from "../../family";
import type { Target } from "../../plan/scenario-builder";
import type { Step } from "../../protocol/scenario";
import { FAULT, NULL, shownAt, SKIPPED, type Trace, UNDEFINED } from "../../protocol/trace";
import type { TracedCall } from "../../tracing/tracer";
import type { Oracle } from "../oracle";
import type { Counterexample } from "./shrink";

const [FIRST_ROWS, LAST_ROWS] = [6, 12];

/** What a critter's age is counted in. */
export function callNoun(family: Family): string {
  return actionMethodsOf(family).length === 1 ? "move" : "call";
}

export function valueInWords({ methods }: Family, method: Method, value: Shown): string {
  return methods[method].answers?.[Number(value)] ?? shownInWords(value);
}

export function answerInWords(family: Family, trace: Trace, step: number): string {
  const [method, answer] = [trace.scenario.methodAt(step), trace.answers[step]];
  if (answer === NULL || answer === UNDEFINED) return answer === NULL ? "null" : "undefined";
  if (answer === FAULT) return "(fails)";
  if (answer === SKIPPED || method === BIRTH) return "";
  return valueInWords(family, method, shownAt(trace, step) as Shown);
}

export function callInWords({ methods, wording }: Family, call: Call): string {
  return `${methods[call.method].name}(${wording.argumentOf?.(call) ?? ""})`;
}

function stepInWords({ species, signature, family }: Target, step: Step, view: number): string {
  const { method } = step;
  if (step.method === BIRTH)
    return `new ${birthInWords(species.name, signature, step.argumentList)}`;
  return isAction(method)
    ? callInWords(family, { method, view })
    : `${family.methods[method].name}()`;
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

/** One row for each birth and action, with the colour or text that followed it. */
function looksAfterEach(
  rows: readonly Row[],
  steps: readonly Step[],
  { method, followsAnswers }: Oracle,
  own: string,
): Row[] {
  const made: number[] = [];
  return rows.flatMap(({ cells: { call, critter: which, ...seen } }, index) => {
    const { critter, method: event } = steps[index];
    const look = rows.at(index + method - MOVE);
    if (isGetter(event) || look === undefined) return [];
    made[critter] = event === BIRTH ? 0 : made[critter] + Number(event === MOVE);
    const { [own]: answer, ...inputs } = seen;
    delete inputs["should be"];
    const cells = {
      ...(which && { critter: which }),
      after: event === MOVE ? `move ${made[critter]}` : call,
      ...inputs,
      ...(followsAnswers && steps.length > 3 && { "it answered": answer }),
      [own]: look.cells[own],
      "should be": look.cells["should be"],
    };
    return [{ ...look, cells }];
  });
}

/** The counterexample as a table, with a column only for what makes a difference. */
export function tableOf(
  { trace, step: last, needsStart, inOrder }: Counterexample,
  oracle: Oracle,
  target: Target,
  traced: readonly TracedCall[] = [],
): Row[] {
  const { species, signature, family } = target;
  const steps = trace.scenario.steps(last + 1);
  const expected = oracle.expected(trace);
  const calls = steps.map(({ method }, index) =>
    isAction(method) ? { method, view: trace.views[index] } : undefined,
  );
  const several = steps.filter(({ method }) => method === BIRTH).length > 1;
  const onlyMoves = oracle.method === MOVE && steps.every(({ method }) => method <= MOVE);
  const columns = family.wording.columnsFor(
    calls.filter((call) => call !== undefined),
    steps,
    needsStart,
  );
  const own = `your ${species.name}`;
  const made: number[] = [];

  const rows = steps.map((step, index): Row => {
    const { critter, method } = step;
    const call = calls[index];
    made[critter] = (made[critter] ?? 0) + Number(method === MOVE);
    const words = stepInWords(target, step, trace.views[index]);
    const cells = {
      ...(several && { critter: `#${critter + 1}` }),
      ...(onlyMoves ? { move: call ? `${made[critter]}` : words } : { call: words }),
      ...Object.fromEntries(columns.map((one) => [one.head, call ? one.cellOf(call) : ""])),
      [own]: answerInWords(family, trace, index),
      "should be": expected.get(index) ?? "",
    };
    const { returned, fields } = traced.at(index) ?? {};
    return {
      cells,
      ...(index === last && { wrong: true }),
      ...(returned && method !== BIRTH && { line: returned.line }),
      ...(fields && { fields }),
    };
  });
  if (inOrder) return shortened(looksAfterEach(rows, steps, oracle, own));
  // The birth tells nothing where it takes no arguments, or only a boolean that the moves ignore.
  const showsBirth = several || signature.argumentLists.length > 2 || oracle.followsAnswers;
  const isPlain = onlyMoves && (!showsBirth || (!several && signature.parameters.length === 0));
  return shortened(isPlain ? rows.slice(1) : rows);
}
