import path from "node:path";
import type { Reader, Writer } from "../../../hosts/process/wire";
import { readProgram, type ScriptProgram } from "../../../hosts/script/modules";
import type { Guest } from "../../../hosts/script/runner/realm";
import type { ScriptDriver } from "../../../hosts/script/runner/session";
import type { MethodDescription } from "../../api/methods";
import { type OwnStateRule, runSteps } from "../../protocol/scenario";
import { readStream, REQUEST } from "../../remote/requests";
import { CritterCaller, type ReceivedSpecies } from "./critter-caller";
import { answerExploreRequest } from "./explore/driver";

type Session = Parameters<ScriptDriver>[0];
export type ReceivedProgram = ReceivedSpecies & { readonly program: ScriptProgram };

/** A world's compiled files that run inside QuickJS. */
export interface GuestFiles {
  /** What students import. */
  readonly api: string;
  /** The mains, made with `playingGuest` and with `exploringGuest`. */
  readonly playing: string;
  readonly exploring: string;
  readonly others: readonly string[];
}

export function guestsOf({
  api,
  playing,
  exploring,
  others,
}: GuestFiles): Record<"playing" | "exploring", Guest> {
  const own = (...names: string[]): string[] =>
    names.map((name) => path.join(__dirname, `${name}.js`));
  const files = [...own("../../../color", "../../protocol/script-faults", "guest"), api, ...others];
  const explorers = own("explore/fractions", "explore/snapshotter", "explore/guest");
  return {
    playing: { files: [...files, playing], api, main: playing },
    exploring: { files: [...files, ...explorers, exploring], api, main: exploring },
  };
}

/** What a world adds to the shared driver. */
export interface ScriptFamily {
  readonly guests: ReturnType<typeof guestsOf>;
  readonly methods: readonly MethodDescription[];
  ownStatesFor(settings: readonly string[]): OwnStateRule;
  /** Reads one world from the request, plays it, and writes its log. */
  playWorld(
    settings: readonly string[],
    callerOf: (index: number, stream: ReturnType<typeof readStream>) => Promise<CritterCaller>,
    request: Reader,
    reply: Writer,
  ): Promise<void>;
}

/** Reads the settings and the species of `writeHead`. */
export function readSpecies(
  request: Reader,
  methods: readonly MethodDescription[],
): { settings: string[]; species: ReceivedProgram[] } {
  const settings = request.list(() => request.text());
  const species = request.list(() => {
    const program = readProgram(request);
    const types = request.list(() => request.text());
    const argumentLists = request.list(() => types.map(() => request.text()));
    const setup = { settings, types, argumentLists, uncalled: request.int() };
    return { program, methods, setup, unlogged: request.int() };
  });
  return { settings, species };
}

/** Answers requests.ts and explore-request.ts, in the script host's process. */
export function speciesDriver(family: ScriptFamily): ScriptDriver {
  const { guests, methods } = family;
  return async (session: Session, request, reply) => {
    const kind = request.int();
    const { settings, species } = readSpecies(request, methods);
    if (kind === REQUEST.explore)
      return answerExploreRequest(
        session.realm.bind(session, guests.exploring),
        species[0],
        request,
        reply,
      );

    for (let batch = 0, batches = request.int(); batch < batches; batch++) {
      const callerOf: Parameters<ScriptFamily["playWorld"]>[1] = async (index, stream) => {
        const realm = await session.realm(guests.playing, species[index].program, stream);
        return new CritterCaller(realm, species[index], batch * species.length + index);
      };
      if (kind === REQUEST.worlds) {
        await family.playWorld(settings, callerOf, request, reply);
        continue;
      }
      const caller = await callerOf(0, readStream(request));
      request.int(); // The number of critters, which only the Java driver needs.
      const isTraced = kind === REQUEST.traced;
      if (isTraced) caller.details();
      runSteps(request.ints(), family.ownStatesFor(settings), (word, argument) => {
        const answer = caller.call(word, argument);
        if (isTraced) {
          const { statements, fields } = caller.details();
          reply.ints(statements).list(fields, ([name, value]) => reply.text(name).text(value));
        }
        return answer;
      });
      caller.writeTo(reply);
    }
  };
}
