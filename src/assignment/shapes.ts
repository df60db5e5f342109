import { z } from "zod";

/* What a schema allows at a place, for rules that hold in every world. */

export type Form = z.core.$ZodType;
export type Path = readonly PropertyKey[];
export type Mapping = Record<string, unknown>;

/** For a map: the keys with which it replaces the one that it extends, and is not merged into it. */
export const replacingKeys = z.registry<{ keys: readonly string[] }>();

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The ways in which a value may be written, with defaults and conversions removed. */
export function formsOf(schema: Form): Form[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  if (schema instanceof z.ZodPipe) {
    return formsOf(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  }
  if (schema instanceof z.ZodLazy) return formsOf(schema.unwrap());
  const { innerType } = schema._zod.def as { innerType?: Form };
  return innerType ? formsOf(innerType) : [schema];
}

export function formsUnder(forms: readonly Form[], key: PropertyKey): Form[] {
  return forms.flatMap((form) => {
    if (typeof key === "number") {
      if (form instanceof z.ZodTuple) return form.def.items.slice(key, key + 1).flatMap(formsOf);
      return form instanceof z.ZodArray ? formsOf(form.element) : [];
    }
    if (form instanceof z.ZodRecord) return formsOf(form.valueType);
    if (!(form instanceof z.ZodObject) || !Object.hasOwn(form.shape, key)) return [];
    return formsOf(form.shape[key as string] as z.ZodType);
  });
}

export function formsAt(schema: z.ZodType, path: Path): Form[] {
  return path.reduce(formsUnder, formsOf(schema));
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key)
        ? (value as Record<PropertyKey, unknown>)[key]
        : undefined,
    data,
  );
}
