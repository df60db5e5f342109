import { explainFault, explainStop } from "../../../grading/explanations";
import { failed, type Verdict } from "../../../grading/verdict";
import type { Fault } from "../../../hosts/fault";
import type { SourceLine } from "../../../source/file";
import { BIRTH, MOVE } from "../../api/methods";
import type { Target } from "../../plan/scenario-builder";
import { isActionStep } from "../../protocol/scenario";
import type { MethodStop } from "../../remote/critter-under-test";
import { callInWords, shortened } from "./table";

/** Whose method it is. */
export type Owner = Pick<Target, "species" | "family">;

export function methodInWords({ species: { name }, family }: Owner, method: number): string {
  return method === BIRTH
    ? `Creating a ${name}`
    : `Your ${name}'s ${family.methods[method].name}()`;
}

export function faultInWords(
  target: Owner,
  method: number,
  fault: Fault,
): { message: string; diagnosis: string } {
  const { message, diagnosis } = explainFault(methodInWords(target, method), fault);
  const hint = target.family.wording.hintFor?.(fault);
  return hint
    ? { message: `${message}\n${hint.words}`, diagnosis: hint.diagnosis }
    : { message, diagnosis };
}

/** A hang is never shrunk, so the table is that critter's life as it was scripted. */
export function stopVerdict(target: Owner, stop: MethodStop, at: SourceLine): Verdict {
  const { species, family } = target;
  const { message, diagnosis } = explainStop(methodInWords(target, stop.method), stop, at);
  const { scenario } = stop;
  if (stop.reason !== "hang" || !scenario || !isActionStep(scenario.stepAt(stop.step)))
    return failed(message, { diagnosis, at });
  const calls = scenario
    .steps(stop.step + 1)
    .filter(isActionStep)
    .filter(({ critter }) => critter === scenario.critterAt(stop.step))
    .map(({ method, surroundings }) => ({ method, view: surroundings }));
  const columns = family.wording.columnsFor(calls, [], false).slice(0, 1);
  const onlyMoves = calls.every(({ method }) => method === MOVE);
  const rows = calls.map((call, index) => {
    const last = index === calls.length - 1;
    const cells = {
      ...(onlyMoves ? { move: `${index + 1}` } : { call: callInWords(family, call) }),
      ...Object.fromEntries(columns.map((one) => [one.head, one.cellOf(call)])),
      [`your ${species.name}`]: last ? "(never returns)" : "(returns)",
    };
    return last ? { cells, wrong: true as const } : { cells };
  });
  return failed(message, { diagnosis, at, counterexample: shortened(rows) });
}
