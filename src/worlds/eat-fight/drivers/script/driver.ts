import path from "node:path";
import { BIRTH, COLOR, type Method, TEXT } from "../../../../species/api/methods";
import type { CritterCaller } from "../../../../species/drivers/script/critter-caller";
import { guestsOf, speciesDriver } from "../../../../species/drivers/script/species-driver";
import { callWord } from "../../../../species/protocol/scenario";
import type { Animal, Behavior } from "../../engine/animal";
import type { Layout } from "../../engine/rules";
import { methodsFor } from "../../family/family";
import { IN_WORLD } from "../../family/view";
import { playMatch } from "../../model/match";
import { NO_TEXT } from "../../remote/replay";
import { readMatch } from "../../remote/worlds-request";
import type { Told } from "./guest-api";

const [api, playing, exploring, ...others] = [
  "../../api/critter.js",
  "guest.js",
  "exploring-guest.js",
  "guest-api.js",
  "../../api/senses.js",
  "../../engine/numbers.js",
  "../../family/life.js",
  "../../family/view.js",
  "../../../../species/api/methods.js",
].map((file) => path.join(__dirname, file));

const GUESTS = guestsOf({ api, playing, exploring, others });

function behaviorOf(caller: CritterCaller, { width, height }: Layout): Behavior {
  const lastTold: string[] = [];
  const call = ({ id, square, neighbors }: Animal, method: Method, opponent?: string): number => {
    const told: Told = {
      x: square % width,
      y: Math.floor(square / width),
      width,
      height,
      neighbors,
      opponent,
    };
    const message = JSON.stringify(told);
    if (message !== lastTold[id] || opponent !== undefined)
      caller.tell(id, (lastTold[id] = message));
    return caller.call(callWord(id, method), IN_WORLD);
  };
  return {
    argumentLists: caller.argumentLists,
    born: ({ id }, argumentList) => void caller.call(callWord(id, BIRTH), argumentList),
    act: call,
    textOf: (animal) => (call(animal, TEXT) < 0 ? NO_TEXT : caller.latestText),
    show: ({ id }) => void caller.call(callWord(id, COLOR), IN_WORLD),
  };
}

/** The shared driver, with this world's API and its simulator. */
export const drive = speciesDriver({
  guests: GUESTS,
  methods: methodsFor(true),
  ownStatesFor: () => ({ after: () => 0 }),
  async playWorld(_settings, callerOf, request, reply) {
    const match = readMatch(request);
    const callers: CritterCaller[] = [];
    for (const { reference, stream } of match.entrants)
      if (!reference) callers.push(await callerOf(callers.length, stream));
    reply.int(
      playMatch(
        match,
        callers.map((caller) => behaviorOf(caller, match)),
      ).digest,
    );
    callers.forEach((caller) => caller.writeTo(reply));
  },
});
