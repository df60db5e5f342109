import { failed, type Verdict } from "../../../grading/verdict";
import type { Program } from "../../../hosts/host";
import type { Parameter } from "../../../source/declaration";
import type { Species } from "../model/description";
import type { ConstructorReadings } from "../model/settings";
import { BASES } from "../remote/host-bindings";

export function notACritter({ declaration }: Program): Verdict {
  const { name, file, line } = declaration;
  return failed(`${name} does not extend Critter, so the simulator cannot use it.`, {
    diagnosis: "not-a-critter",
    at: { file: file.path, line },
  });
}

function fits(
  parameters: readonly Parameter[],
  { flag }: Species,
  java: boolean,
  boxed: boolean,
): boolean {
  const given = flag === undefined ? 0 : 1;
  if (parameters.length < given || parameters.slice(given).some(({ optional }) => !optional))
    return false;
  const type = given === 0 ? undefined : parameters[0].type;
  if (type === undefined || type === "boolean") return true;
  // TypeScript has many ways to write a type that holds a boolean, so only clearly wrong types fail.
  return java ? type === "Boolean" && boxed : !["number", "string", "Color"].includes(type);
}

/** What is wrong with how the class is declared, as far as can be told without running it. */
export function declarationFault(
  program: Program,
  species: Species,
  readings: ConstructorReadings,
): Verdict | undefined {
  const { declaration, ancestors, constructors } = program;
  const { name, file, line } = declaration;
  if (ancestors?.some((ancestor) => BASES.includes(ancestor)) === false)
    return notACritter(program);
  const at = { file: file.path, line: declaration.constructors.at(0)?.line ?? line };
  const failure = (message: string, diagnosis: string, place = at): Verdict =>
    failed(message, { diagnosis, at: place });
  if (program.isAbstract) {
    return failure(`${name} is abstract, so the simulator cannot create one.`, "abstract", {
      ...at,
      line,
    });
  }
  if (constructors === undefined) return undefined;

  const java = file.language === "java";
  const parameter =
    species.flag === undefined ? "" : java ? `boolean ${species.flag}` : `${species.flag}: boolean`;
  const wanted = java ? `public ${name}(${parameter})` : `constructor(${parameter})`;
  const fitting = constructors.filter(({ parameters }) =>
    fits(parameters, species, java, readings.boxedBoolean),
  );
  const open = constructors.filter(({ isPublic }) => isPublic);
  if (fitting.some(({ isPublic }) => isPublic)) {
    if (readings.secondConstructor || open.length === 1 || !java) return undefined;
    return failure(
      `${name} must have only one public constructor: ${wanted}.`,
      "second-constructor",
    );
  }
  const lookalike = declaration.methods.find((method) =>
    [name.toLowerCase(), "constructor"].includes(method.name.toLowerCase()),
  );
  if (lookalike && fitting.length === 0) {
    const why = java
      ? "A constructor has exactly the name of its class, and no return type, not even void."
      : "A constructor is spelled constructor.";
    const message = `${name} needs ${wanted}, but its ${lookalike.name} is an ordinary method.\n${why}`;
    return failure(message, "near-miss", { ...at, line: lookalike.line });
  }
  if (java && fitting.length > 0 && declaration.constructors.length === 0) {
    const message = `${name} is not public, so the simulator cannot create one. Write "public" in front of the class.`;
    return failure(message, "not-public");
  }
  return fitting.length > 0
    ? failure(
        `${name}'s constructor is not public, so the simulator cannot call it. It needs ${wanted}.`,
        "not-public",
      )
    : failure(
        `${name} has no constructor that the simulator can call. It needs ${wanted}.`,
        "wrong-parameters",
      );
}
