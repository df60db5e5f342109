import path from "node:path";
import { readProgram } from "../../../../hosts/script/modules";
import { type Guest, ScriptFault } from "../../../../hosts/script/runner/realm";
import type { ScriptDriver } from "../../../../hosts/script/runner/session";
import { CANNOT_RUN, REPORT, type Report, RUN } from "./execution";

const fileOf = (name: string): string => path.join(__dirname, "../..", `${name}.js`);
const GUEST: Guest = {
  files: [
    ...["../../color", "protocol/messages", "drivers/script/execution"],
    ...["engine/grid", "engine/log", "engine/board", "engine/colors"],
    ...[
      "api/index",
      "api/public",
      "api/run-context",
      "api/location",
      "api/direction",
      "api/buggle",
    ],
    ...["api/buggle-world", "api/tick-buggle", "api/randomizer"],
    ...["api/fields", "api/parameter-frame"],
  ].map(fileOf),
  api: fileOf("api/index"),
  main: fileOf("drivers/script/execution"),
};

/** Runs a class in each world that executions.ts sends, in the script host's process. */
export const drive: ScriptDriver = async (session, request, reply) => {
  const program = readProgram(request);
  let runawaysLeft = request.int();
  for (let batch = 0, count = request.int(); batch < count && runawaysLeft > 0; batch++) {
    const [x, y, z, w] = request.ints();
    const realm = await session.realm(GUEST, program, [x, y, z, w]);
    let answer = realm.ask(RUN, batch, 0, request.text(), RUN);
    if (typeof answer === "string" && answer.startsWith(CANNOT_RUN)) {
      answer = new ScriptFault("wrong-answer", answer.slice(1));
    }
    const reported = realm.ask(REPORT, batch, 0, "", REPORT);
    realm.close();
    if (typeof reported !== "string") throw new Error("A script's log could not be read.");
    const { exhausted, records, texts, sites, parameters, results } = JSON.parse(
      reported,
    ) as Report;
    if (exhausted) runawaysLeft--;

    reply.int(true).int(answer instanceof ScriptFault);
    if (answer instanceof ScriptFault) answer.writeTo(reply);
    else reply.text(String(answer).slice(1));
    reply.int(exhausted).ints(records);
    reply.list(texts, (text) => reply.text(text));
    reply.list(sites, (site) => {
      const [unit, line] = site.split(":").map(Number);
      reply.text(program.modules[unit]?.path ?? "").int(line);
    });
    for (const named of [parameters, results])
      reply.list(named, ([name, text]) => reply.text(String(name)).text(String(text)));
  }
  reply.int(false);
};
