import { Writer } from "../../../../hosts/process/wire";
import type { ScriptDriver } from "../../../../hosts/script/runner/session";
import { CritterCaller } from "../../../../species/drivers/script/critter-caller";
import { readSpecies } from "../../../../species/drivers/script/species-driver";
import { readStream } from "../../../../species/remote/requests";
import { METHODS } from "../../family/family";
import { GUESTS } from "./critter-driver";

let held = 0;
const students: CritterCaller[] = [];

/** Answers call-queue.ts in the script host's process: the twin of LiveDriver.java. */
export const drive: ScriptDriver = async (session, request, reply) => {
  const world = request.int();
  if (request.int() === 1) {
    held = world;
    // This frees the last world's realms.
    for (const student of students.splice(0)) student.writeTo(new Writer());
    // The kind of request.
    request.int();
    const { species } = readSpecies(request, METHODS);
    // The number of critters, which only Java's arrays need.
    request.int();
    for (const [index, one] of species.entries()) {
      const realm = await session.realm(GUESTS.playing, one.program, readStream(request));
      students.push(new CritterCaller(realm, one, index));
    }
  }
  reply.int(held === world);
  if (held !== world) return;
  for (const student of students) {
    const words = request.ints();
    const before = process.cpuUsage();
    student.resume();
    for (let at = 0; at < words.length; at += 2) student.call(words[at], words[at + 1]);
    const { user, system } = process.cpuUsage(before);
    student.writeTo(reply, true);
    reply.int(Math.min(user + system, 2 ** 31 - 1));
  }
};
