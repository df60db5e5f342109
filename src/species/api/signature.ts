import { quote } from "../../wording";
import { colorName, COLORS } from "./values";

/** `type` is `int`, `boolean`, `String`, `Color`, or the name of one of the API's enums. */
export interface Parameter {
  readonly name: string;
  readonly type: string;
}

/** A colour is its RGB, and a constant of an enum is its name. */
export type Argument = number | boolean | string;

/** A species' constructor, and the lists of arguments that its critters are born with. */
export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly argumentLists: readonly (readonly Argument[])[];
}

/** The constants of each of an API's enums, by its name. */
export type Enums = Readonly<Record<string, readonly string[]>>;

export const NO_PARAMETERS: Signature = { parameters: [], argumentLists: [[]] };

/** A birth holds the index of its list in 8 bits. */
export const MOST_ARGUMENT_LISTS = 256;
const MOST_DEFAULT_LISTS = 36;

const DEFAULTS: Readonly<Record<string, readonly Argument[] | undefined>> = {
  boolean: [false, true],
  int: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  // With one letter each, every way to step through a text would look right.
  String: ["A", "Moo", "Zebra"],
  Color: [COLORS.get("RED") ?? 0, COLORS.get("BLUE") ?? 0, 0x8a5a2b],
};

export function parameterTypes(enums: Enums): string[] {
  return [...Object.keys(DEFAULTS), ...Object.keys(enums)];
}

/** Every combination of the usual values or, if those are many, a selection that has each value. */
export function defaultSignature(parameters: readonly Parameter[], enums: Enums): Signature {
  const values = parameters.map(({ type }) => DEFAULTS[type] ?? enums[type]);
  const count = values.reduce((product, { length }) => product * length, 1);
  const argumentLists =
    count <= MOST_DEFAULT_LISTS
      ? values.reduce<Argument[][]>(
          (lists, some) => lists.flatMap((list) => some.map((value) => [...list, value])),
          [[]],
        )
      : Array.from({ length: MOST_DEFAULT_LISTS }, (_, index) =>
          values.map((some, at) => some[(index + at * Math.floor(index / 9)) % some.length]),
        );
  return { parameters, argumentLists };
}

export function argumentInWords(value: Argument, { type }: Parameter): string {
  if (type === "Color") return colorName(Number(value));
  if (type === "String") return quote(String(value));
  return typeof value === "string" ? `${type}.${value}` : String(value);
}

/** "Hippo(4)" */
export function birthInWords(name: string, signature: Signature, index: number): string {
  const { parameters, argumentLists } = signature;
  const words = argumentLists[index].map((value, at) => argumentInWords(value, parameters[at]));
  return `${name}(${words.join(", ")})`;
}

export function scriptTypeOf(type: string): string {
  return type === "int" ? "number" : type === "String" ? "string" : type;
}

/** "int hunger" in Java, and "hunger: number" in TypeScript. */
export function parametersInCode({ parameters }: Signature, java: boolean): string {
  return parameters
    .map(({ name, type }) => (java ? `${type} ${name}` : `${name}: ${scriptTypeOf(type)}`))
    .join(", ");
}
