import * as guest from "../drivers/script/guest";
import { Stream, type StreamState } from "../../../chance";
import type { Verdict } from "../../../grading/verdict";
import type { RunSettings } from "../../../grading/world";
import type { Host, Program } from "../../../hosts/host";
import { Reader, Writer } from "../../../hosts/process/wire";
import { writeModules } from "../../../hosts/script/modules";
import { type Realm, ScriptFault } from "../../../hosts/script/runner/realm";
import { loadedStructure } from "../../../species/checks/structure";
import { expectFreshStarts, staticsRestorer } from "../../../species/drivers/script/loaded-statics";
import { HostedCritter } from "../../../species/remote/critter-under-test";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { Critter } from "../api/critter";
import { judgeCritter } from "../checks/species";
import { drive } from "../drivers/script/critter-driver";
import { failedCallIn, settingsFor } from "../edition-lookup";
import { generateTests, type TestPlan } from "../generation/test-plan";
import type { Settings } from "../model/settings";
import { playWorlds } from "../remote/worlds";

function ask(word: number | string, argument: number): number | string | ScriptFault {
  try {
    return guest.ask(word, argument);
  } catch (error) {
    return new ScriptFault("thrown", String(error));
  }
}

function realmOf(species: unknown, state: StreamState): Pick<Realm, "ask" | "close"> {
  const stream = new Stream(state);
  let [asked, draws] = [0, 0];
  const random = (): number => (draws++, stream.fraction());
  return {
    ask(_method, _batch, _step, word, argument) {
      if (asked++ === 0) guest.start({ studentClass: () => species, done() {} });
      // Finding `Math` is slow in Jest's sandbox.
      const own = math.random;
      math.random = random;
      const answer = ask(word, argument);
      math.random = own;
      return answer;
    },
    close: () => ({ draws, clockReads: 0 }),
  };
}

const math: { random: () => number } = Math;

function readerOf(message: Writer): Reader {
  return new Reader(message.frame().subarray(4));
}

/** A class of the test's own process, called through the driver that the script host uses. */
function loadedCritter(species: unknown, plan: TestPlan, restore?: () => void): HostedCritter {
  const session = {
    realm: (_guest: unknown, _program: unknown, state: StreamState) => {
      restore?.();
      return Promise.resolve(realmOf(species, state) as Realm);
    },
  };
  const run: Host["run"] = async (request) => {
    const [sent, reply] = [new Writer(), new Writer()];
    request.write(sent);
    await drive(session, readerOf(sent), reply);
    return { kind: "answered", value: request.read(readerOf(reply)), output: "" };
  };
  const program: Pick<Program, "host" | "write" | "fileOf"> = {
    host: { run } as Host,
    write: (request) => writeModules(request.text(plan.species.name), []),
    fileOf: () => undefined,
  };
  return new HostedCritter(program as Program, plan.signature, plan.family);
}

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
  const species = settings.species.find((one) => one.name === name);
  if (species === undefined) {
    const names = settings.species.map((one) => one.name);
    throw new UsageError(`${assignment} has no species ${name}. It has ${listOf(names)}.`);
  }
  const restore = species.model?.recording.crowds && staticsRestorer(loaded);
  const judge = async (under: Settings): Promise<Map<string, Verdict>> => {
    const plan = generateTests(under, species, seed);
    const underTest = loadedCritter(loaded, plan, restore);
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
