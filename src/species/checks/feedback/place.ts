import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "../../../grading/verdict";
import type { SourceLine } from "../../../source/file";
import { placeOf } from "../../../wording";
import { BIRTH, GETTERS, isAction, isGetter, type Method } from "../../api/methods";
import { shownInWords } from "../../api/values";
import { shownAt } from "../../protocol/trace";
import type { Place, Statement } from "../../tracing/statements";
import type { Code, TracedCall } from "../../tracing/tracer";
import type { CheckContext } from "../context";
import type { Mismatch } from "../oracle";
import { GETTER_EFFECT } from "./diagnoses";

/* Chooses the line that a failure points at. Where unsure, it is the `return` that gave the answer. */

/** The diagnoses that say where to look, by the kind of statement that they blame. */
const OF_A_VALUE =
  /^(spelling|misspelt|wrong-value|see-through|values-out-of-order|value-missing)$/;
const OF_AN_INTERRUPTION = /^(pattern-restarts|counts-every-move)/;
const OF_A_DRAW =
  /^(biased|one-sided|chosen-once|reseeded|clock-seeded|not-independent|first-not-random)$/;
const OF_THE_HEADER = /^(near-miss|not-overridden|wrong-parameters)$/;

function writesField({ fields }: Code, { writes }: Statement): boolean {
  return writes.some((name) => fields.some((field) => field.name === name));
}

function lineOnly(place: Place | undefined): SourceLine | undefined {
  return place && { file: place.file, line: place.line };
}

/** The statements of these methods, and of the methods that they call, nearest first. */
function statementsUnder({ statements, files }: Code, methods: readonly string[]): Statement[] {
  const names = new Set(methods);
  for (const name of names) {
    let body = statements.find(({ method }) => method === name)?.node;
    while (body?.parent && !/^(method_|function_|.*field_def)/.test(body.type)) body = body.parent;
    const { text = "" } =
      files.find(({ path }) =>
        statements.some((one) => one.method === name && one.file === path),
      ) ?? {};
    for (const [, called] of text.slice(body?.start ?? 0, body?.end ?? 0).matchAll(/(\w+)\s*\(/g))
      names.add(called);
  }
  return [...names].flatMap((name) => statements.filter(({ method }) => method === name));
}

/** The first change or draw inside a getter, with this method's own before the other's. */
function getterEffectIn(code: Code, { plan }: CheckContext, method: Method): Statement | undefined {
  const getters = GETTERS.toSorted((a, b) => Number(b === method) - Number(a === method));
  const inside = statementsUnder(
    code,
    getters.map((getter) => plan.family.methods[getter].name),
  );
  return inside.find((one) => writesField(code, one)) ?? inside.find(({ draws }) => draws);
}

/** The only line outside comments that spells the value. */
function literalOf({ files }: Code, words: string): Place | undefined {
  const lines = files.flatMap(({ path, text }) =>
    text.split("\n").flatMap((line, index) => {
      const code = line.replace(/^\s*\/?\*.*|\/\/.*/, "").replaceAll("'", '"');
      const spelled = words.startsWith("Color.")
        ? code.toUpperCase().includes(words.toUpperCase())
        : code.includes(words);
      return spelled ? [{ file: path, line: index + 1 }] : [];
    }),
  );
  return lines.length === 1 ? lines[0] : undefined;
}

/** Where the variable that a method returns got its value. A change at the wrong time is its `if`'s doing. */
function sourceOfValue(
  code: Code,
  ran: readonly Statement[],
  returned: Statement,
): Place | undefined {
  const name = returned.returnsVariable;
  const write = ran.findLast(({ writes }) => writes.some((one) => one === name));
  const field = code.fields.find((one) => one.name === name);
  if (write === undefined) return field;
  return field && write.guard !== undefined && write.assigns
    ? { ...write, line: write.guard }
    : write;
}

function tracedPlace(
  code: Code,
  { trace, step }: Mismatch,
  traced: readonly TracedCall[],
  diagnosis: string,
): Place | undefined {
  const { scenario } = trace;
  const { returned } = traced[step];
  const ran = traced.flatMap(({ statements }) => statements);
  const isOwn = (at: number): boolean => scenario.critterAt(at) === scenario.critterAt(step);
  if (traced.some((_, at) => !isOwn(at))) {
    const written = ran.flatMap(({ writes }) => writes);
    const shared = code.fields.find(({ name, isShared }) => isShared && written.includes(name));
    if (shared) return shared;
  }
  const shown = shownAt(trace, step);
  if (OF_A_VALUE.test(diagnosis) && shown !== undefined) {
    const literal = literalOf(code, shownInWords(shown));
    if (literal) return literal;
  }
  if (OF_AN_INTERRUPTION.test(diagnosis)) {
    const interruption = traced.findLast(
      (call, at) =>
        at < step &&
        isAction(scenario.methodAt(at)) &&
        trace.views[at] % 256 !== trace.views[step] % 256 &&
        !isDeepStrictEqual(call.fields, traced[at - 1].fields),
    );
    const write = interruption?.statements.findLast((one) => writesField(code, one));
    if (write) return write;
  }
  const isLook = isGetter(scenario.methodAt(step));
  const passesOn = returned?.returnsVariable !== undefined;
  return (
    (passesOn && sourceOfValue(code, isLook ? ran : traced[step].statements, returned)) || returned
  );
}

/** The line for a wrong answer. `traced` is its counterexample, seen from inside. */
export async function statementToBlame(
  context: CheckContext,
  shown: Mismatch,
  traced: readonly TracedCall[] | undefined,
  diagnosis = "",
): Promise<SourceLine | undefined> {
  const method = shown.trace.scenario.methodAt(shown.step);
  const code = OF_THE_HEADER.test(diagnosis) ? undefined : await context.tracer?.code();
  const effect =
    code && diagnosis === GETTER_EFFECT.diagnosis && getterEffectIn(code, context, method);
  const place = effect || (code && traced && tracedPlace(code, shown, traced, diagnosis));
  return lineOnly(place) ?? context.placeOf(method);
}

/** Moves a failure that still points at its method's header to a statement, by reading the source. */
export async function withStatement(
  context: CheckContext,
  method: Method,
  verdict: Verdict,
): Promise<Verdict> {
  const { at, diagnosis = "", message } = verdict;
  const isAtHeader = at !== undefined && isDeepStrictEqual(at, context.placeOf(method));
  if (!isAtHeader || method === BIRTH || OF_THE_HEADER.test(diagnosis) || !context.tracer)
    return verdict;
  const code = await context.tracer.code();
  const { methods } = context.plan.family;
  const inside = statementsUnder(code, [methods[method].name]);
  const acting = statementsUnder(
    code,
    methods.filter(({ answers }) => answers).map(({ name }) => name),
  );
  const draws = [...inside, ...acting, ...code.fields, ...code.statements].filter(
    (one) => one.draws,
  );
  const returns = inside.filter(({ isReturn }) => isReturn);
  const atBirth = /at birth|very first/.test(message ?? "");
  const kept = code.fields.find(({ name }) => name === returns[0]?.returnsVariable);
  const place =
    (diagnosis === GETTER_EFFECT.diagnosis && getterEffectIn(code, context, method)) ||
    (/^(hangs|too-slow|out-of-memory)$/.test(diagnosis) && inside.find(({ isLoop }) => isLoop)) ||
    (atBirth && !draws.some((one) => "method" in one && !acting.includes(one)) && kept) ||
    (OF_A_DRAW.test(diagnosis) && draws.at(0)) ||
    returns.findLast((one) => one.method === methods[method].name);
  const line = lineOnly(place) ?? at;
  return {
    ...verdict,
    at: line,
    message: message?.replace(`(${placeOf(at)})`, `(${placeOf(line)})`),
  };
}
