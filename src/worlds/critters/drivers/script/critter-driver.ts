import path from "node:path";
import type { StreamState } from "../../../../chance";
import { readProgram } from "../../../../hosts/script/modules";
import type { Guest } from "../../../../hosts/script/runner/realm";
import type { ScriptDriver } from "../../../../hosts/script/runner/session";
import { EDITION_NAMES, EDITIONS } from "../../engine/edition";
import { playMatch } from "../../model/match";
import { runSteps } from "../../protocol/scenario";
import { readMatch, readStream, REQUEST } from "../../remote/requests";
import { CritterCaller } from "./critter-caller";
import { answerExploreRequest, exploringGuest } from "./explore/driver";

const [color, api, faults, main] = [
  "../../../../color.js",
  "../../api/critter.js",
  "../../protocol/script-faults.js",
  "guest.js",
].map((file) => path.join(__dirname, file));
export const GUEST: Guest = { files: [color, api, faults, main], api, main };
const EXPLORING_GUEST = exploringGuest(GUEST);

/** Answers requests.ts and explore-request.ts, in the script host's process. */
export const drive: ScriptDriver = async (session, request, reply) => {
  const kind = request.int();
  const edition = EDITIONS[request.oneOf(EDITION_NAMES)];
  const species = request.list(() => ({
    program: readProgram(request),
    takesBoolean: request.int() === 1,
    uncalled: request.int(),
    unlogged: request.int(),
  }));
  if (kind === REQUEST.explore) {
    const realmOf = session.realm.bind(session, EXPLORING_GUEST);
    return answerExploreRequest(realmOf, species[0], EDITION_NAMES.indexOf(edition.name), [
      request,
      reply,
    ]);
  }
  const callerOf = async (index: number, batch: number, stream: StreamState) => {
    const realm = await session.realm(GUEST, species[index].program, stream);
    const label = batch * species.length + index;
    return new CritterCaller(realm, species[index], EDITION_NAMES.indexOf(edition.name), label);
  };

  for (let batch = 0, batches = request.int(); batch < batches; batch++) {
    const students: CritterCaller[] = [];
    if (kind === REQUEST.scenarios) {
      students.push(await callerOf(0, batch, readStream(request)));
      request.int(); // The number of critters, which only the Java driver needs.
      runSteps(request.ints(), edition, (word, argument) => students[0].call(word, argument));
    } else {
      const match = readMatch(request, edition);
      for (const { ruleTable, stream } of match.entrants) {
        if (ruleTable === undefined) students.push(await callerOf(students.length, batch, stream));
      }
      reply.int(playMatch(match, students).digest);
    }
    students.forEach((student) => student.writeTo(reply));
  }
};
