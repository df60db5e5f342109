import path from "node:path";
import { BIRTH, GETTERS, MOVE } from "../../../../species/api/methods";
import type { CritterCaller } from "../../../../species/drivers/script/critter-caller";
import { guestsOf, speciesDriver } from "../../../../species/drivers/script/species-driver";
import { callWord } from "../../../../species/protocol/scenario";
import { type EditionName, EDITIONS } from "../../engine/edition";
import { OwnStates } from "../../engine/own-state";
import type { Behavior } from "../../engine/simulator";
import { METHODS } from "../../family/family";
import { playMatch } from "../../model/match";
import { readMatch } from "../../remote/worlds-request";

const [api, playing, exploring, ...others] = [
  "../../api/critter.js",
  "guest.js",
  "exploring-guest.js",
  "guest-api.js",
  "../../engine/other-edition.js",
].map((file) => path.join(__dirname, file));

export const GUESTS = guestsOf({ api, playing, exploring, others });

function behaviorOf(caller: CritterCaller): Behavior {
  return {
    argumentLists: caller.argumentLists,
    born: (slot, argumentList) => void caller.call(callWord(slot, BIRTH), argumentList),
    move: (slot, view) => caller.call(callWord(slot, MOVE), view),
    show: (slot) => GETTERS.forEach((getter) => caller.call(callWord(slot, getter), 0)),
  };
}

/** The shared driver, with this world's API and its simulator. */
export const drive = speciesDriver({
  guests: GUESTS,
  methods: METHODS,
  ownStatesFor: ([edition]) => OwnStates.exact(EDITIONS[edition as EditionName]),
  async playWorld([edition], callerOf, request, reply) {
    const match = readMatch(request, EDITIONS[edition as EditionName]);
    const callers: CritterCaller[] = [];
    for (const { ruleTable, recording, stream } of match.entrants) {
      if (!ruleTable && !recording) callers.push(await callerOf(callers.length, stream));
    }
    reply.int(playMatch(match, callers.map(behaviorOf)).digest);
    callers.forEach((caller) => caller.writeTo(reply));
  },
});
