import type { Verdict } from "../../../grading/verdict";
import type { RunSettings } from "../../../grading/world";
import { defaultSignature } from "../../../species/api/signature";
import { loadedStructure } from "../../../species/checks/structure";
import { expectFreshStarts, staticsRestorer } from "../../../species/drivers/script/loaded-statics";
import { loadedCritter, speciesNamed } from "../../../species/matchers/loaded-critter";
import { Critter } from "../api/critter";
import { judgeHosted, SpeciesJudge } from "../checks/species";
import { drive } from "../drivers/script/driver";
import * as guest from "../drivers/script/guest";
import type { Settings } from "../model/settings";

export async function checkClass(
  settings: Settings,
  { assignment, seed }: RunSettings,
  name: string,
  loaded: unknown,
): Promise<Map<string, Verdict>> {
  if (typeof loaded !== "function" || !(loaded.prototype instanceof Critter))
    throw new TypeError(
      "toConformTo needs a class that extends the Critter of critter-grader/eat-fight, as in expect(Bird).",
    );
  const species = speciesNamed(settings.species, name, assignment);
  if (!species.recording && loaded.length > 0)
    throw new TypeError(
      `The types of ${loaded.name}'s parameters cannot be read here. Give them default values, or use describeAssignment.`,
    );
  const checks = new SpeciesJudge(settings, seed).checksFor(species, {
    signature: defaultSignature([], {}),
    hasCallbacks: true,
  });
  const restore = species.recording?.crowds && staticsRestorer(loaded);
  const underTest = loadedCritter({ guest, drive }, loaded, checks.plan, restore);
  if (restore) await expectFreshStarts(underTest, checks.plan.looks.inOrder[0], name);
  const verdicts = await judgeHosted(checks, {
    underTest,
    structure: species.structure && loadedStructure(loaded, species.structure),
  });
  restore?.();
  return new Map([...verdicts].map(([aspect, verdict]) => [`${name}/${aspect}`, verdict]));
}
