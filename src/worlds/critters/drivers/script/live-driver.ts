import { Writer } from "../../../../hosts/process/wire";
import { readProgram } from "../../../../hosts/script/modules";
import type { ScriptDriver } from "../../../../hosts/script/runner/session";
import { readStream } from "../../remote/requests";
import { CritterCaller } from "./critter-caller";
import { GUEST } from "./critter-driver";

let held = 0;
const students: CritterCaller[] = [];

/** Answers call-queue.ts in the script host's process: the twin of LiveDriver.java. */
export const drive: ScriptDriver = async (session, request, reply) => {
  const world = request.int();
  if (request.int() === 1) {
    held = world;
    // This frees the last world's realms.
    for (const student of students.splice(0)) student.writeTo(new Writer());
    const edition = request.int();
    // The number of critters, which only Java's arrays need.
    request.int();
    for (let index = 0, count = request.int(); index < count; index++) {
      const program = readProgram(request);
      const species = { takesBoolean: request.int() === 1, uncalled: 0, unlogged: 0 };
      const realm = await session.realm(GUEST, program, readStream(request));
      students.push(new CritterCaller(realm, species, edition, index));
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
