import { template } from "../../../scaffold/files";
import { type Exercise, signatureOf } from "../model/exercise";

const COMMENT_WIDTH = 88;

const SCRIPT_TYPES: Readonly<Record<string, string>> = { int: "number", String: "string" };

/** What a method returns until it is written. */
const BLANKS: Readonly<Record<string, string>> = {
  int: "-1",
  boolean: "false",
  String: '""',
  Color: "Color.WHITE",
};

function commentOf({ name, task = `What a ${name} does.` }: Exercise, indent: string): string[] {
  // The task is an instructor's text, which must neither end the comment nor read as a Java escape.
  const safe = task.replaceAll("*/", "* /").replace(/\\(?=u)/g, "\\ ");
  const text = safe.replace(/\s+/g, " ");
  const lines = text.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?= |$)|\\S+`, "g")) ?? [];
  return ["/**", ...lines.map((line) => ` * ${line}`), " */"].map((line) => indent + line);
}

function bodyOf({ method }: Exercise, indent: string): string[] {
  const result = method.returns === "void" ? [] : [`return ${BLANKS[method.returns]};`];
  return ["// Your code goes here.", ...result].map((line) => indent + line);
}

function javaOf(exercise: Exercise): string[] {
  const { name, base, method } = exercise;
  return [
    "import java.awt.*;",
    "",
    `public class ${name} extends ${base} {`,
    ...commentOf(exercise, "    "),
    `    public ${signatureOf(method)} {`,
    ...bodyOf(exercise, "        "),
    "    }",
    "}",
  ];
}

function typescriptOf(exercise: Exercise): string[] {
  const { name, base, method } = exercise;
  const typeOf = (type: string): string => SCRIPT_TYPES[type] ?? type;
  const parameters = method.parameters.map((one) => `${one.name}: ${typeOf(one.type)}`);
  const imported = [...new Set(["Buggle", base, "Color", "Direction", "Location"])];
  const modifier = base === "BuggleWorld" ? "override " : "";
  return [
    `import { ${imported.join(", ")} } from "critter-grader/buggles";`,
    "",
    `export class ${name} extends ${base} {`,
    ...commentOf(exercise, "  "),
    `  ${modifier}${method.name}(${parameters.join(", ")}): ${typeOf(method.returns)} {`,
    ...bodyOf(exercise, "    "),
    "  }",
    "}",
  ];
}

export function starterOf(
  exercises: readonly Exercise[],
  language: "java" | "typescript",
): Record<string, string> {
  const [extension, write] = language === "java" ? ["java", javaOf] : ["ts", typescriptOf];
  const files = Object.fromEntries(
    exercises.map((one) => [`${one.name}.${extension}`, `${write(one).join("\n")}\n`]),
  );
  if (language === "java") return files;
  return { ...files, "tests/buggle.test.ts": template("buggles/sample.test.ts.txt") };
}
