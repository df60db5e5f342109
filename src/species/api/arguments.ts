import { UsageError } from "../../usage-error";
import { counted, listOf } from "../../wording";
import {
  type Argument,
  defaultSignature,
  type Enums,
  type Parameter,
  type Signature,
} from "./signature";
import { COLORS } from "./values";

/* Reads constructor arguments as an instructor writes them in an assignment file. */

/** `RED`, `Color.red`, `light gray` and `"#ff8800"` are colours. */
export function rgbNamed(text: string): number | undefined {
  const plain = (name: string): string =>
    name
      .toUpperCase()
      .replace(/^COLOR\.|[\s_-]/g, "")
      .replace("GREY", "GRAY");
  if (/^#[0-9a-f]{6}$/i.test(text)) return parseInt(text.slice(1), 16);
  return [...COLORS].find(([name]) => plain(name) === plain(text))?.[1];
}

function constantNamed(text: string, constants: readonly string[]): string | undefined {
  return constants.find((name) => name === text.replace(/.*\./, "").toUpperCase());
}

function valueAs(type: string, value: Argument, enums: Enums): Argument | undefined {
  if (type === "int") return Number.isInteger(value) ? value : undefined;
  if (type === "boolean") return typeof value === "boolean" ? value : undefined;
  if (type === "String") return String(value);
  return type === "Color" ? rgbNamed(String(value)) : constantNamed(String(value), enums[type]);
}

/** The first type that all the values fit. A name counts as a colour or a constant only in capitals. */
function typeOf(values: readonly Argument[], enums: Enums): string {
  const isNamed = values.every((value) => /^(\w+\.\w+|[A-Z_]+|#\w+)$/.test(String(value)));
  const types = ["int", "boolean", ...(isNamed ? ["Color", ...Object.keys(enums)] : [])];
  return (
    types.find((type) => values.every((value) => valueAs(type, value, enums) !== undefined)) ??
    "String"
  );
}

/** Throws a `UsageError` that says which argument does not fit. A parameter whose type is "" gets its values' type. */
export function signatureWith(
  declared: readonly Parameter[] | undefined,
  lists: readonly (readonly Argument[])[] | undefined,
  enums: Enums,
): Signature {
  const unnamed = (lists?.[0] ?? []).map((_, at, all) => ({
    name: all.length > 1 ? `value${at + 1}` : "value",
    type: "",
  }));
  const named = declared ?? unnamed;
  const uneven = lists?.find(({ length }) => length !== named.length);
  if (uneven) {
    throw new UsageError(
      `The constructor takes ${counted(named.length, "argument")}, but [${uneven.join(", ")}] has ${uneven.length}.`,
    );
  }
  const parameters = named.map(({ name, type }, at) => {
    if (type === "" && !lists)
      throw new UsageError(`The type of ${name} is not written. Write it, or give arguments.`);
    return { name, type: type || typeOf(lists?.map((list) => list[at]) ?? [], enums) };
  });
  if (lists === undefined) return defaultSignature(parameters, enums);
  const argumentLists = lists.map((list) =>
    parameters.map(({ name, type }, at) => {
      const value = valueAs(type, list[at], enums);
      if (value !== undefined) return value;
      const choices = enums[type] ? `: ${listOf(enums[type], "or")}` : "";
      throw new UsageError(
        `${list[at]} cannot be the argument for ${name}, whose type is ${type}${choices}.`,
      );
    }),
  );
  return { parameters, argumentLists };
}
