import path from "node:path";
import type { StreamState } from "../../../../../chance";
import type { Reader, Writer } from "../../../../../hosts/process/wire";
import type { ScriptProgram } from "../../../../../hosts/script/modules";
import type { Guest, Realm } from "../../../../../hosts/script/runner/realm";
import type { HostedSpecies } from "../../../remote/requests";
import { readExploreRequest, type ExploreRequest } from "../../../remote/explore-request";
import { Explorer } from "./explorer";
import { RestorableCritter } from "./restorable-critter";

const [snapshotter, main] = ["snapshotter.js", "guest.js"].map((file) =>
  path.join(__dirname, file),
);

export function exploringGuest(plain: Guest): Guest {
  return { ...plain, files: [...plain.files, snapshotter, main], main };
}

/** Each module hands over its classes and constants, which nothing outside it could name. */
function withBindings(program: ScriptProgram, bindings: ExploreRequest["bindings"]): ScriptProgram {
  const modules = program.modules.map((module) => {
    const names = bindings?.[module.path];
    const values = names?.map((name) => `typeof ${name} === "undefined" ? 0 : ${name}`);
    return values
      ? { ...module, code: `${module.code}\n;module.bindings = [${values.join()}];` }
      : module;
  });
  return { ...program, modules };
}

/** Answers explore-request.ts in the script host's process. */
export async function answerExploreRequest(
  realmOf: (program: ScriptProgram, stream: StreamState) => Promise<Realm>,
  species: Omit<HostedSpecies, "program"> & { readonly program: ScriptProgram },
  edition: number,
  [request, reply]: readonly [Reader, Writer],
): Promise<void> {
  const options = readExploreRequest(request);
  const program = withBindings(species.program, options.bindings);
  const realm = await realmOf(program, options.stream);
  new Explorer(new RestorableCritter(realm, species, edition, options), options).writeTo(reply);
  realm.close();
}
