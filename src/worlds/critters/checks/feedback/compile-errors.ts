import { compileFailure } from "../../../../grading/explanations";
import type { Verdict } from "../../../../grading/verdict";
import type { CompileError } from "../../../../hosts/host";
import { otherEditionIn } from "../../family/wording";
import type { TestTarget } from "../../generation/move-builder";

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
    return {
      ...verdict,
      message: `${verdict.message}\n${other.words}`,
      diagnosis: other.diagnosis,
    };
  if (!messages.some((text) => /symbol:\s+class Action\b/.test(text))) return verdict;
  const hint = 'Action and Neighbor come from Critter. Does the class say "extends Critter"?';
  return { ...verdict, message: `${verdict.message}\n${hint}` };
}
