import { z } from "zod";
import type { World } from "../src/grading/world";
import { builtInNames, loadAssignment } from "../src/assignment/load";
import { schemaOf } from "../src/assignment/schema";
import { isMapping, type Mapping } from "../src/assignment/shapes";

/** A file that extends another may leave out any key, and remove a named thing with `false`. */
function partial(schema: Mapping): Mapping {
  const { properties, additionalProperties: entry, anyOf } = schema;
  const loosened: Mapping = { ...schema, required: undefined };
  if (isMapping(properties)) {
    const entries = Object.entries(properties as Record<string, Mapping>);
    loosened.properties = Object.fromEntries(entries.map(([key, one]) => [key, partial(one)]));
  }
  if (Array.isArray(anyOf)) loosened.anyOf = (anyOf as Mapping[]).map(partial);
  if (isMapping(entry)) {
    const removable = entry.type === "object" ? { anyOf: [{ const: false }, entry] } : entry;
    loosened.additionalProperties = partial(removable);
  }
  return loosened;
}

function having(key: string, values: readonly string[]): Mapping {
  return { required: [key], properties: { [key]: { enum: values } } };
}

/** For editors. It picks a file's world as the loader does. */
export function jsonSchemaOf(worlds: readonly World[]): Mapping {
  const builtIns = builtInNames().map((name) => ({ name, of: loadAssignment(worlds, name).world }));
  const cases = worlds.flatMap((world, index) => {
    const options = { target: "draft-7", io: "input", unrepresentable: "any" } as const;
    const schema = schemaOf(world).partial({ world: true });
    const whole = { ...z.toJSONSchema(schema, options), $schema: undefined };
    const named =
      index === 0
        ? { properties: { world: { const: world.name } } }
        : having("world", [world.name]);
    const parents = builtIns.filter(({ of }) => of === world).map(({ name }) => name);
    return [
      {
        if: { ...named, properties: { ...(named.properties as Mapping), extends: false } },
        then: whole,
      },
      ...(parents.length > 0 ? [{ if: having("extends", parents), then: partial(whole) }] : []),
    ];
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A critter-grader assignment",
    type: "object",
    properties: {
      world: { enum: worlds.map(({ name }) => name) },
      extends: { enum: builtIns.map(({ name }) => name) },
    },
    allOf: cases,
  };
}
