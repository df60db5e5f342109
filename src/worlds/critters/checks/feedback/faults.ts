import { compileFailure, explainFault, explainStop } from "../../../../grading/explanations";
import { failed, type Verdict } from "../../../../grading/verdict";
import type { Fault } from "../../../../hosts/fault";
import type { CompileError } from "../../../../hosts/host";
import type { SourceLine } from "../../../../source/file";
import { OTHER_EDITION } from "../../protocol/script-faults";
import { type Edition, EDITION_NAMES, EDITIONS } from "../../engine/edition";
import type { TestTarget } from "../../generation/scenario-builder";
import { BIRTH, METHOD_NAMES, MOVE } from "../../protocol/scenario";
import type { MethodStop } from "../../remote/critter-under-test";
import { neighborInWords, shortened } from "./table";

export function methodInWords(species: string, method: number): string {
  return method === BIRTH ? `Creating a ${species}` : `Your ${species}'s ${METHOD_NAMES[method]}()`;
}

/** A sentence for code that names a `CritterInfo` method of an edition other than this one. */
function otherEditionIn(text: string, edition: Edition): string | undefined {
  for (const other of EDITION_NAMES.filter((name) => name !== edition.name)) {
    const method = EDITIONS[other].extras.methods.find((name) => text.includes(`${name}()`));
    if (method === undefined) continue;
    return (
      `${method}() belongs to the ${other} edition of the simulator, which this code seems ` +
      `written for. This assignment uses ${edition.name}; if your course does not, add --edition ${other}.`
    );
  }
  return undefined;
}

export function notCompiling(
  { species, edition }: TestTarget,
  errors: readonly CompileError[],
): Verdict {
  const verdict = compileFailure(species.name, errors);
  const messages = errors.map(({ message }) => message);
  const other = otherEditionIn(
    messages.filter((text) => text.includes("CritterInfo")).join(),
    edition,
  );
  if (other)
    return { ...verdict, message: `${verdict.message}\n${other}`, diagnosis: "other-edition" };
  if (!messages.some((text) => /symbol:\s+class Action\b/.test(text))) return verdict;
  const hint = 'Action and Neighbor come from Critter. Does the class say "extends Critter"?';
  return { ...verdict, message: `${verdict.message}\n${hint}` };
}

export function faultInWords(
  target: TestTarget,
  method: number,
  fault: Fault,
): { message: string; diagnosis: string } {
  const { message, diagnosis } = explainFault(methodInWords(target.species.name, method), fault);
  const edition =
    fault.detail.includes(OTHER_EDITION) && otherEditionIn(fault.detail, target.edition);
  return edition
    ? { message: `${message}\n${edition}`, diagnosis: "other-edition" }
    : { message, diagnosis };
}

/** A hang is never shrunk, so the table is that critter's life as it was scripted. */
export function stopVerdict(target: TestTarget, stop: MethodStop, at: SourceLine): Verdict {
  const { message, diagnosis } = explainStop(
    methodInWords(target.species.name, stop.method),
    stop,
    at,
  );
  const { scenario } = stop;
  if (stop.reason !== "hang" || stop.method !== MOVE || scenario === undefined) {
    return failed(message, { diagnosis, at });
  }
  const critter = scenario.critterAt(stop.step);
  const moves = scenario
    .steps(stop.step + 1)
    .flatMap((step) => (step.critter === critter && step.method === MOVE ? [step] : []));
  const rows = moves.map(({ surroundings }, index) => {
    const last = index === moves.length - 1;
    const cells = {
      move: `${index + 1}`,
      "in front": neighborInWords(surroundings, 0, target.edition),
      [`your ${target.species.name}`]: last ? "(never returns)" : "(returns)",
    };
    return last ? { cells, wrong: true as const } : { cells };
  });
  return failed(message, { diagnosis, at, counterexample: shortened(rows) });
}
