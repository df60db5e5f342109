import type { StreamState } from "../../../../chance";
import type { Reader, Writer } from "../../../../hosts/process/wire";
import type { ScriptProgram } from "../../../../hosts/script/modules";
import type { Realm } from "../../../../hosts/script/runner/realm";
import type { Bindings } from "../../../../source/hidden-state";
import { readExploreRequest } from "../../../remote/explore-request";
import type { ReceivedSpecies } from "../critter-caller";
import { Explorer } from "./explorer";
import { RestorableCritter } from "./restorable-critter";

/**
 * Each module hands over its top-level values, which nothing outside it could name. Its variables
 * come as the properties of one more object, through which they can also be set.
 */
function withBindings(program: ScriptProgram, bindings: Bindings | undefined): ScriptProgram {
  const modules = program.modules.map((module) => {
    const { names, variables } = bindings?.[module.path] ?? {};
    if (names === undefined || variables === undefined) return module;
    const values = names.map((name) => `typeof ${name} === "undefined" ? 0 : ${name}`);
    const accessors = variables.map(
      (name) => `get ${name}() { return ${name}; }, set ${name}($value) { ${name} = $value; }`,
    );
    const all = accessors.length > 0 ? [...values, `{${accessors.join()}}`] : values;
    return { ...module, code: `${module.code}\n;module.bindings = [${all.join()}];` };
  });
  return { ...program, modules };
}

/** Answers explore-request.ts in the script host's process. */
export async function answerExploreRequest(
  realmOf: (program: ScriptProgram, stream: StreamState) => Promise<Realm>,
  species: ReceivedSpecies & { readonly program: ScriptProgram },
  request: Reader,
  reply: Writer,
): Promise<void> {
  const options = readExploreRequest(request);
  const realm = await realmOf(withBindings(species.program, options.bindings), options.stream);
  new Explorer(new RestorableCritter(realm, species, options), options).writeTo(reply);
  realm.close();
}
