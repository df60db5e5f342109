import type { Program } from "../../../hosts/host";
import type { Catalogue } from "../../../source/catalogue";
import {
  defaultSignature,
  NO_PARAMETERS,
  type Parameter,
  parameterTypes,
  type Signature,
} from "../../../species/api/signature";
import { lineageOf } from "../../../species/checks/method-source";
import { constructorsOf } from "../../../species/recording/model-signature";
import { ENUMS } from "../family/family";
import type { Readings, Species } from "../model/settings";

/** The parameters of each constructor. Only a script inherits its constructor. */
async function declaredBy({ declaration }: Program, catalogue: Catalogue): Promise<Parameter[][]> {
  const lineage =
    declaration.file.language === "java" ? [declaration] : lineageOf(catalogue, declaration);
  const owner = lineage.find(({ constructors }) => constructors.length > 0);
  return owner?.constructors.some(({ parameters }) => parameters.length > 0)
    ? constructorsOf(owner)
    : [];
}

/** A free species may take anything that the simulator can draw. Of several constructors, the shortest is used. */
function freeSignature(declared: readonly Parameter[][]): Signature {
  const [usable] = declared
    .map((parameters) => parameters.map(({ name, type }) => ({ name, type: type || "int" })))
    .filter((parameters) => parameters.every(({ type }) => parameterTypes(ENUMS).includes(type)))
    .sort((a, b) => a.length - b.length);
  return usable ? defaultSignature(usable, ENUMS) : NO_PARAMETERS;
}

/** Some courses ask for a seed after the other arguments. */
function withSeed(signature: Signature, declared: readonly Parameter[][]): Signature {
  const { parameters, argumentLists } = signature;
  const seed = declared.find(({ length }) => length === parameters.length + 1)?.at(-1);
  const isSeed = seed && /seed/i.test(seed.name) && ["int", "long", ""].includes(seed.type);
  if (!isSeed || declared.some(({ length }) => length === parameters.length)) return signature;
  return {
    parameters: [...parameters, { ...seed, type: seed.type || "int" }],
    argumentLists: argumentLists.map((list, index) => [...list, 7919 * (index + 1)]),
  };
}

/** How this class is to be made. */
export async function signatureOf(
  { recording, signature }: Species,
  program: Program,
  catalogue: Catalogue,
  readings: Readings,
): Promise<Signature> {
  if (recording === undefined)
    return signature ?? freeSignature(await declaredBy(program, catalogue));
  const mayTakeSeed = readings.seedParameter && /seed/i.test(program.declaration.file.text);
  return mayTakeSeed
    ? withSeed(recording.signature, await declaredBy(program, catalogue))
    : recording.signature;
}
