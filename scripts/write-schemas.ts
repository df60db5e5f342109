import { mkdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { jsonSchemaOf } from "./assignment-schema";
import { resultSchema } from "../src/grading/result";
import { packagePath } from "../src/package-root";
import { WORLDS } from "../src/worlds/list";

const schemas = {
  assignment: jsonSchemaOf(WORLDS),
  // The input side allows unknown fields, which later releases may add within a version.
  results: z.toJSONSchema(resultSchema, { target: "draft-7", io: "input" }),
};

mkdirSync(packagePath("schemas"), { recursive: true });
for (const [name, schema] of Object.entries(schemas)) {
  writeFileSync(
    packagePath("schemas", `${name}.schema.json`),
    `${JSON.stringify(schema, null, 2)}\n`,
  );
}
