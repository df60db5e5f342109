import { isDeepStrictEqual } from "node:util";
import { isAction } from "../../api/methods";
import { shownInWords } from "../../api/values";
import { shownAt } from "../../protocol/trace";
import {
  type Code,
  fieldsReadBy,
  fieldsWrittenBy,
  guardOf,
  leadsToDraw,
  literalOf,
  writesOf,
} from "../../tracing/code";
import type { Field, Place, Statement } from "../../tracing/statements";
import type { TracedCall } from "../../tracing/tracer";
import type { Mismatch } from "../oracle";

/* Chooses the statement to look at from a traced replay. Where unsure, it is the one that gave the answer. */

export interface TracedFailure extends Mismatch {
  readonly code: Code;
  /** By step. */
  readonly calls: readonly TracedCall[];
  /** Empty where there is none. */
  readonly diagnosis: string;
  /** The right answer, in words. */
  readonly expected: string;
}

interface Clues extends TracedFailure {
  /** The statement that worked out the wrong answer. */
  readonly answering: Statement;
  /** What ran in the wrong call, and in the calls before it. */
  readonly ranNow: readonly Statement[];
  readonly ranBefore: readonly Statement[];
  /** The fields that the wrong call read, less those that hold a table or a generator. */
  readonly state: readonly Field[];
  readonly isLook: boolean;
}

type Rule = (clues: Clues) => Place | undefined;

function sharedField({
  code,
  trace: { scenario },
  step,
  calls,
  ranBefore,
  ranNow,
}: Clues): Place | undefined {
  if (calls.every((_, at) => scenario.critterAt(at) === scenario.critterAt(step))) return undefined;
  return [...ranBefore, ...ranNow]
    .flatMap((one) => fieldsWrittenBy(code, one))
    .find(({ isShared }) => isShared);
}

function wrongLiteral({ code, trace, step }: Clues): Place | undefined {
  const shown = shownAt(trace, step);
  return shown === undefined ? undefined : literalOf(code, shownInWords(shown));
}

/** The write during an earlier action that took another way through the method. */
function writeInInterruption({ code, trace, step, calls }: Clues): Place | undefined {
  const interruption = calls.findLast(
    (call, at) =>
      at < step &&
      isAction(trace.scenario.methodAt(at)) &&
      trace.views[at] % 256 !== trace.views[step] % 256 &&
      !isDeepStrictEqual(call.fields, calls[at - 1].fields),
  );
  return interruption?.statements.findLast((one) => fieldsWrittenBy(code, one).length > 0);
}

/** A local variable that is counted up, and so starts again on every call. */
function localCounter({ ranNow }: Clues): Place | undefined {
  const counted = ranNow.flatMap(({ writes, assigns, declares }) =>
    assigns || declares ? [] : writes,
  );
  return ranNow.find(
    ({ declares, writes }) => declares && writes.some((name) => counted.includes(name)),
  );
}

function counting({ code }: Clues): Place | undefined {
  return code.statements.find((one) => !one.assigns && fieldsWrittenBy(code, one).length > 0);
}

/** A pattern of actions that was right until its counter was set back. */
function earlierReset({ code, ranBefore, isLook }: Clues): Place | undefined {
  const resets = ranBefore.filter(
    (one) => one.assigns && !one.isInConstructor && fieldsWrittenBy(code, one).length > 0,
  );
  return isLook ? undefined : resets.at(-1);
}

/** The last test of a field, where that chose between `return`s of constants. */
function testOfState({ code, ranNow, answering }: Clues): Place | undefined {
  if (answering.returnsConstant === undefined) return undefined;
  return ranNow.findLast((one) => one.isCondition && fieldsReadBy(code, one).length > 0);
}

function counterNotAtZero({ calls, state }: Clues): Place | undefined {
  return state.find(({ name }) => /^-?[1-9]\d*$/.test(calls[0].fields[name] ?? ""));
}

function unwrittenField({ code, state }: Clues): Place | undefined {
  return state.find((field) => writesOf(code, field).length === 0);
}

function writeOfState({ code, state, ranBefore }: Clues): Place | undefined {
  const writesState = (one: Statement): boolean =>
    fieldsWrittenBy(code, one).some((field) => state.includes(field));
  return ranBefore.findLast(writesState);
}

/** An `if` that would have returned the right answer, and was false. */
function missedCondition({ code, ranNow, expected, answering }: Clues): Place | undefined {
  const isExpected = (text = ""): boolean => text === expected || text.endsWith(`.${expected}`);
  if (answering.reads.includes(expected)) return undefined;
  const missed = code.statements.filter(({ returnsConstant }) => isExpected(returnsConstant));
  return ranNow.find(
    (one) =>
      one.isCondition && missed.some(({ file, guard }) => file === one.file && guard === one.line),
  );
}

/** Where the field that a getter returns got its value. A change at the wrong time is its `if`'s doing. */
function sourceOfField({ code, answering, ranBefore, ranNow, isLook }: Clues): Place | undefined {
  const field = code.fields.find(({ name }) => name === answering.returnsVariable);
  if (field === undefined) return undefined;
  const ran = isLook ? [...ranBefore, ...ranNow] : ranNow;
  const write = ran.findLast((one) => fieldsWrittenBy(code, one).includes(field));
  return write === undefined ? field : write.assigns ? guardOf(write) : write;
}

/** A getter that draws on every call is wrong in calling its helper, and the helper is right. */
function callOfDraw({ code, ranNow }: Clues): Place | undefined {
  return ranNow.find((one) => one.isReturn && leadsToDraw(code, one));
}

/** Each rule with the diagnoses that it suits. The first that finds a place decides. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/^/, sharedField],
  [/^(spelling|misspelt|wrong-value|see-through|values-out-of-order)$/, wrongLiteral],
  [/^pattern-(restarts|advances-always)$/, writeInInterruption],
  [/^pattern-never-advances$/, localCounter],
  [/^moves-not-counted$/, counting],
  [/^pattern-too-(long|short)$/, earlierReset],
  [/^pattern-starts-late$/, counterNotAtZero],
  [/^pattern-(too-long|too-short|starts-late)$/, testOfState],
  [/^(never-changes|flag-ignored)$/, unwrittenField],
  [/^(changes-at-wrong-time|flag-ignored)$/, writeOfState],
  [/^(|threat-for-enemy|rule-missing)$/, missedCondition],
  [/^/, sourceOfField],
  [/^(changes-too-soon|pattern-too-short)$/, callOfDraw],
];

/** The `return`, or where the local variable that it passes on got its value. */
function answeringIn(code: Code, { returned, statements }: TracedCall): Statement | undefined {
  const name = returned?.returnsVariable;
  const writes = statements.filter((one) => one.writes.some((written) => written === name));
  const isLocal =
    writes.some(({ declares }) => declares) || !code.fields.some((one) => one.name === name);
  return (isLocal && writes.at(-1)) || returned;
}

export function tracedPlace(failure: TracedFailure): Place | undefined {
  const { code, calls, trace, step, diagnosis } = failure;
  const answering = answeringIn(code, calls[step]);
  if (answering === undefined) return undefined;
  const ranNow = calls[step].statements;
  const isPlain = ({ name }: Field): boolean => /^[^[]/.test(calls[step].fields[name] ?? "");
  const clues = {
    ...failure,
    answering,
    ranNow,
    ranBefore: calls.slice(0, step).flatMap(({ statements }) => statements),
    state: ranNow.flatMap((one) => fieldsReadBy(code, one)).filter(isPlain),
    isLook: !isAction(trace.scenario.methodAt(step)),
  };
  const places = RULES.map(([suits, rule]) => (suits.test(diagnosis) ? rule(clues) : undefined));
  return places.find((place) => place !== undefined) ?? answering;
}
