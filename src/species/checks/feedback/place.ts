import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "../../../grading/verdict";
import type { SourceLine } from "../../../source/file";
import { placeOf } from "../../../wording";
import { BIRTH, GETTERS, type Method } from "../../api/methods";
import {
  type Code,
  fieldsWrittenBy,
  guardOf,
  leadsToDraw,
  statementsUnder,
  writesOf,
} from "../../tracing/code";
import type { Place, Statement } from "../../tracing/statements";
import type { CheckContext } from "../context";
import { GETTER_EFFECT } from "./diagnoses";
import { type TracedFailure, tracedPlace } from "./traced-place";

/* Chooses the line that a failure points at. A failure with no replay is placed by reading the source. */

const OF_A_DRAW = /^(biased|one-sided|chosen-once|reseeded|clock-seeded|not-independent)$/;
const OF_THE_HEADER = /^(near-miss|not-overridden|wrong-parameters)$/;

function lineOnly(place: Place | undefined): SourceLine | undefined {
  return place && { file: place.file, line: place.line };
}

/** The first change or draw inside a getter, with this method's own before the other's. */
function getterEffectIn(code: Code, { plan }: CheckContext, method: Method): Statement | undefined {
  const getters = GETTERS.toSorted((a, b) => Number(b === method) - Number(a === method));
  const inside = statementsUnder(
    code,
    getters.map((getter) => plan.family.methods[getter].name),
  );
  return (
    inside.find((one) => fieldsWrittenBy(code, one).length > 0) ??
    inside.find((one) => leadsToDraw(code, one))
  );
}

/** The line for a wrong answer. `calls` are absent if its counterexample could not be traced. */
export async function statementToBlame(
  context: CheckContext,
  {
    calls,
    ...failure
  }: Omit<TracedFailure, "code" | "calls"> & Partial<Pick<TracedFailure, "calls">>,
): Promise<SourceLine | undefined> {
  const { trace, step, diagnosis } = failure;
  const method = trace.scenario.methodAt(step);
  const code = OF_THE_HEADER.test(diagnosis) ? undefined : await context.tracer?.code();
  const effect =
    code && diagnosis === GETTER_EFFECT.diagnosis && getterEffectIn(code, context, method);
  const place = effect || (code && calls && tracedPlace({ ...failure, code, calls }));
  return lineOnly(place) ?? context.placeOf(method);
}

function placeInSource(
  code: Code,
  context: CheckContext,
  method: Method,
  { diagnosis = "", message = "" }: Verdict,
): Place | undefined {
  const { methods } = context.plan.family;
  const inside = statementsUnder(code, [methods[method].name]);
  const returned = inside.findLast((one) => one.isReturn && one.method === methods[method].name);
  if (diagnosis === GETTER_EFFECT.diagnosis)
    return getterEffectIn(code, context, method) ?? returned;
  if (/^(hangs|too-slow|out-of-memory)$/.test(diagnosis))
    return inside.find(({ isLoop }) => isLoop) ?? returned;

  // The field that the method returns, and the statements that give it a value at birth and later.
  const kept = code.fields.find(({ name }) => name === returned?.returnsVariable);
  const writes = kept ? writesOf(code, kept) : [];
  const first = writes.find(({ isInConstructor }) => isInConstructor) ?? kept;
  const later = writes.find(({ isInConstructor }) => !isInConstructor);
  const isAtBirth = /at birth|very first/.test(message);
  if (first && isAtBirth && (first.draws || !leadsToDraw(code, first))) return first;
  if (first && /^(chosen-once|pattern-too-long)$/.test(diagnosis))
    return later ? guardOf(later) : first;
  if (!OF_A_DRAW.test(diagnosis))
    return first && diagnosis === "first-not-random" ? first : returned;
  const acting = statementsUnder(
    code,
    methods.filter(({ answers }) => answers).map(({ name }) => name),
  );
  return (
    [...inside, ...acting, ...code.fields, ...code.statements].find(({ draws }) => draws) ??
    returned
  );
}

/** Moves a failure that still points at its method's header to a statement. */
export async function withStatement(
  context: CheckContext,
  method: Method,
  verdict: Verdict,
): Promise<Verdict> {
  const { at, diagnosis = "", message } = verdict;
  const isAtHeader = at !== undefined && isDeepStrictEqual(at, context.placeOf(method));
  if (!isAtHeader || method === BIRTH || OF_THE_HEADER.test(diagnosis) || !context.tracer)
    return verdict;
  const line = lineOnly(placeInSource(await context.tracer.code(), context, method, verdict)) ?? at;
  return {
    ...verdict,
    at: line,
    message: message?.replace(`(${placeOf(at)})`, `(${placeOf(line)})`),
  };
}
