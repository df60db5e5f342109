import { Stream, type StreamState } from "../../chance";
import type { Host, Program } from "../../hosts/host";
import { Reader, Writer } from "../../hosts/process/wire";
import { writeModules } from "../../hosts/script/modules";
import { type Realm, ScriptFault } from "../../hosts/script/runner/realm";
import type { ScriptDriver } from "../../hosts/script/runner/session";
import { UsageError } from "../../usage-error";
import { listOf } from "../../wording";
import type { GuestMain } from "../drivers/script/guest";
import type { Target } from "../plan/scenario-builder";
import { HostedCritter } from "../remote/critter-under-test";

function ask(
  guest: GuestMain,
  word: number | string,
  argument: number,
): number | string | ScriptFault {
  try {
    return guest.ask(word, argument);
  } catch (error) {
    return new ScriptFault("thrown", String(error));
  }
}

function realmOf(
  guest: GuestMain,
  species: unknown,
  state: StreamState,
): Pick<Realm, "ask" | "close"> {
  const stream = new Stream(state);
  let [asked, draws] = [0, 0];
  const random = (): number => (draws++, stream.fraction());
  return {
    ask(_method, _batch, _step, word, argument) {
      if (asked++ === 0) guest.start({ studentClass: () => species, done() {} });
      // Finding `Math` is slow in Jest's sandbox.
      const own = math.random;
      math.random = random;
      const answer = ask(guest, word, argument);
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
export function loadedCritter(
  { guest, drive }: { readonly guest: GuestMain; readonly drive: ScriptDriver },
  species: unknown,
  plan: Target,
  restore?: () => void,
): HostedCritter {
  const session = {
    realm: (_guest: unknown, _program: unknown, state: StreamState) => {
      restore?.();
      return Promise.resolve(realmOf(guest, species, state) as Realm);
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

export function speciesNamed<Species extends { readonly name: string }>(
  all: readonly Species[],
  name: string,
  assignment: string,
): Species {
  const species = all.find((one) => one.name === name);
  if (species) return species;
  throw new UsageError(
    `${assignment} has no species ${name}. It has ${listOf(all.map((one) => one.name))}.`,
  );
}
