import path from "node:path";
import type { StreamState } from "../../../../../chance";
import type { Reader, Writer } from "../../../../../hosts/process/wire";
import type { ScriptProgram } from "../../../../../hosts/script/modules";
import type { Guest, Realm } from "../../../../../hosts/script/runner/realm";
import type { HostedSpecies } from "../../../remote/requests";
import { readSurvey, type Survey } from "../../../remote/explore-request";
import { Explorer } from "./explorer";
import { Subject } from "./subject";

const [camera, main] = ["camera.js", "guest.js"].map((file) => path.join(__dirname, file));

export function exploringGuest(plain: Guest): Guest {
  return { ...plain, files: [...plain.files, camera, main], main };
}

/** Each module hands over its classes and constants, which nothing outside it could name. */
function withBindings(program: ScriptProgram, bindings: Survey["bindings"]): ScriptProgram {
  const modules = program.modules.map((module) => {
    const names = bindings?.[module.path];
    const values = names?.map((name) => `typeof ${name} === "undefined" ? 0 : ${name}`);
    return values
      ? { ...module, code: `${module.code}\n;module.bindings = [${values.join()}];` }
      : module;
  });
  return { ...program, modules };
}

/** Answers survey.ts in the script host's process. */
export async function answerSurvey(
  realmOf: (program: ScriptProgram, stream: StreamState) => Promise<Realm>,
  species: Omit<HostedSpecies, "program"> & { readonly program: ScriptProgram },
  edition: number,
  [request, reply]: readonly [Reader, Writer],
): Promise<void> {
  const survey = readSurvey(request);
  const program = withBindings(species.program, survey.bindings);
  const realm = await realmOf(program, survey.stream);
  new Explorer(new Subject(realm, species, edition, survey), survey).writeTo(reply);
  realm.close();
}
