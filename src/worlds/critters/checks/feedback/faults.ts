import { failed, type Verdict } from "../../../../grading/verdict";
import { compileFailure, explainFault, explainStop } from "../../../../grading/explanations";
import type { Fault } from "../../../../hosts/fault";
import type { CompileError } from "../../../../hosts/host";
import type { SourceLine } from "../../../../source/file";
import { EDITION_NAMES, type EditionName, EXTRA_METHODS } from "../../engine/edition";
import { OTHER_EDITION } from "../../drivers/script/guest";
import type { MethodStop } from "../../remote/critter-under-test";
import { BIRTH, MOVE, stepAt, stepsOf } from "../../protocol/scenario";
import type { TestTarget } from "../../generation/scenario-builder";
import { METHODS } from "../oracle";
import { neighborInWords, shortened } from "./table";

export function methodInWords(species: string, ask: number): string {
  return ask === BIRTH ? `Creating a ${species}` : `Your ${species}'s ${METHODS[ask]}()`;
}

/** A sentence for code that names a `CritterInfo` method of an edition other than this one. */
function otherEditionIn(text: string, edition: EditionName): string | undefined {
  for (const other of EDITION_NAMES.filter((name) => name !== edition)) {
    const method = EXTRA_METHODS[other].find((name) => text.includes(`${name}()`));
    if (method === undefined) continue;
    return (
      `${method}() belongs to the ${other} edition of the simulator, which this code seems ` +
      `written for. This assignment uses ${edition}; if your course does not, add --edition ${other}.`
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
  stage: TestTarget,
  ask: number,
  fault: Fault,
): { message: string; diagnosis: string } {
  const { message, diagnosis } = explainFault(methodInWords(stage.species.name, ask), fault);
  const edition =
    fault.detail.includes(OTHER_EDITION) && otherEditionIn(fault.detail, stage.edition);
  return edition
    ? { message: `${message}\n${edition}`, diagnosis: "other-edition" }
    : { message, diagnosis };
}

/** A hang is never shrunk, so the table is that critter's life as it was scripted. */
export function stopVerdict(stage: TestTarget, stop: MethodStop, at: SourceLine): Verdict {
  const { message, diagnosis } = explainStop(
    methodInWords(stage.species.name, stop.method),
    stop,
    at,
  );
  const { scenario } = stop;
  if (stop.reason !== "hang" || stop.method !== MOVE || scenario === undefined) {
    return failed(message, { diagnosis, at });
  }
  const { critter } = stepAt(scenario, stop.step);
  const moves = stepsOf(scenario, stop.step + 1).filter(
    (s) => s.critter === critter && s.ask === MOVE,
  );
  const rows = moves.map(({ detail }, index) => {
    const last = index === moves.length - 1;
    const cells = {
      move: `${index + 1}`,
      "in front": neighborInWords(detail, 0, stage.edition),
      [`your ${stage.species.name}`]: last ? "(never returns)" : "(returns)",
    };
    return last ? { cells, wrong: true as const } : { cells };
  });
  return failed(message, { diagnosis, at, counterexample: shortened(rows) });
}
