import * as guest from "../drivers/script/guest";
import type { Verdict } from "../../../grading/verdict";
import type { RunSettings } from "../../../grading/world";
import { loadedStructure } from "../../../species/checks/structure";
import { expectFreshStarts, staticsRestorer } from "../../../species/drivers/script/loaded-statics";
import { loadedCritter, speciesNamed } from "../../../species/matchers/loaded-critter";
import { Critter } from "../api/critter";
import { judgeCritter } from "../checks/species";
import { drive } from "../drivers/script/critter-driver";
import { failedCallIn, settingsFor } from "../edition-lookup";
import { generateTests } from "../generation/test-plan";
import type { Settings } from "../model/settings";
import { playWorlds } from "../remote/worlds";

export async function checkClass(
  settings: Settings,
  followsCode: boolean,
  { assignment, seed }: RunSettings,
  name: string,
  loaded: unknown,
): Promise<Map<string, Verdict>> {
  if (typeof loaded !== "function" || !(loaded.prototype instanceof Critter)) {
    throw new TypeError("toConformTo needs a class that extends Critter, as in expect(Lion).");
  }
  const species = speciesNamed(settings.species, name, assignment);
  const restore = species.model?.recording.crowds && staticsRestorer(loaded);
  const judge = async (under: Settings): Promise<Map<string, Verdict>> => {
    const plan = generateTests(under, species, seed);
    const underTest = loadedCritter({ guest, drive }, loaded, plan, restore);
    if (restore) await expectFreshStarts(underTest, plan.looks.inOrder[0], name);
    const structure = species.structure && loadedStructure(loaded, species.structure);
    return judgeCritter(plan, {
      underTest,
      structure,
      playWorlds: (trials) => playWorlds(underTest, trials),
    });
  };
  const first = await judge(settings);
  const call = followsCode && failedCallIn(first.values(), settings.edition.name);
  const verdicts = call ? await judge(settingsFor(settings, [call])) : first;
  restore?.();
  return new Map([...verdicts].map(([aspect, verdict]) => [`${name}/${aspect}`, verdict]));
}
