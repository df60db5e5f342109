import { failed, type Verdict } from "../../grading/verdict";
import type { Program } from "../../hosts/host";
import type { Parameter as DeclaredParameter } from "../../source/declaration";
import { parametersInCode, scriptTypeOf, type Signature } from "../api/signature";

/** Which constructors pass, where handouts can be read in two ways. */
export interface ConstructorReadings {
  /** `Boolean` will do for `boolean`, and `Integer` for `int`. */
  readonly boxedBoolean: boolean;
  readonly secondConstructor: boolean;
}

const BOXED: Readonly<Record<string, string>> = { boolean: "Boolean", int: "Integer" };
const PLAIN_SCRIPT_TYPES = ["boolean", "number", "string", "Color"];

export function notACritter({ declaration }: Program): Verdict {
  const { name, file, line } = declaration;
  return failed(`${name} does not extend Critter, so the simulator cannot use it.`, {
    diagnosis: "not-a-critter",
    at: { file: file.path, line },
  });
}

function fits(
  declared: readonly DeclaredParameter[],
  { parameters }: Signature,
  java: boolean,
  boxed: boolean,
): boolean {
  const extra = declared.slice(parameters.length);
  if (declared.length < parameters.length || extra.some(({ optional }) => !optional)) return false;
  return parameters.every(({ type: wanted }, index) => {
    const { type } = declared[index];
    if (type === undefined) return true;
    if (java) return type.replace(/.*[.$]/, "") === wanted || (boxed && type === BOXED[wanted]);
    // TypeScript has many ways to write a type, so only clearly wrong ones fail.
    return type === scriptTypeOf(wanted) || !PLAIN_SCRIPT_TYPES.includes(type);
  });
}

/** Whether a class that lacks the right constructor has one that takes nothing. */
export function canBeMadeWithoutArguments({ constructors = [] }: Program): boolean {
  return constructors.some(
    ({ isPublic, parameters }) => isPublic && parameters.every(({ optional }) => optional),
  );
}

/** What is wrong with how the class is declared, as far as can be told without running it. */
export function declarationFault(
  program: Program,
  signature: Signature,
  bases: readonly string[],
  readings: ConstructorReadings,
): Verdict | undefined {
  const { declaration, ancestors, constructors } = program;
  const { name, file, line } = declaration;
  if (ancestors?.some((ancestor) => bases.includes(ancestor)) === false)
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
  const wanted = `${java ? `public ${name}` : "constructor"}(${parametersInCode(signature, java)})`;
  const fitting = constructors.filter(({ parameters }) =>
    fits(parameters, signature, java, readings.boxedBoolean),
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
