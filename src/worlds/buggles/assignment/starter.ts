import { distinctBy, groupBy } from "../../../order";
import { template } from "../../../scaffold/files";
import type { SourceFile } from "../../../source/file";
import { type ClassOutline, type Exercise, type Signature, signatureOf } from "../model/exercise";
import { isJava, stemOf } from "../remote/catalogue";
import { FRAMEWORK } from "../remote/host-bindings";
import type { Settings } from "./settings";
import { superclassesIn } from "./supplied";

/** A class to write, and what the assignment says that it does. */
type Stub = ClassOutline & { readonly task?: string };

const COMMENT_WIDTH = 88;

const NUMBERS = ["int", "long", "double"];

/** What a method returns until it is written. */
const BLANKS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(NUMBERS.map((type) => [type, "-1"])),
  boolean: "false",
  String: '""',
  Color: "Color.WHITE",
};

function commentOf({ name, task = `What a ${name} does.` }: Stub): string[] {
  // The task is an instructor's text, which must neither end the comment nor read as a Java escape.
  const safe = task.replaceAll("*/", "* /").replace(/\\(?=u)/g, "\\ ");
  const text = safe.replace(/\s+/g, " ");
  const lines = text.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?= |$)|\\S+`, "g")) ?? [];
  return ["/**", ...lines.map((line) => ` * ${line}`), " */"];
}

function bodyOf({ returns }: Signature, failure: string): string[] {
  const last =
    returns in BLANKS ? `return ${BLANKS[returns]};` : `throw new ${failure}("Not written yet.");`;
  return ["// Your code goes here.", ...(returns === "void" ? [] : [last])];
}

/** Each member is its header and the lines of its body. The task stands over the first method. */
function membersOf(stub: Stub, members: readonly string[][], indent: string): string[] {
  const blocks = members.map(([header, ...body], index) => [
    ...(index === stub.constructors.length ? commentOf(stub) : []),
    `${header} {`,
    ...body.map((line) => indent + line),
    "}",
  ]);
  return blocks.flatMap((block, index) => [
    ...(index > 0 ? [""] : []),
    ...block.map((line) => indent + line),
  ]);
}

function headerOf({ name, superclass }: Stub): string {
  return `class ${name}${superclass ? ` extends ${superclass}` : ""} {`;
}

function superCallOf({ superclass }: Stub, passed: readonly string[]): string[] {
  return superclass ? [`super(${passed.join(", ")});`] : [];
}

function javaOf(stub: Stub): string[] {
  const listed = ({ parameters }: Pick<Signature, "parameters">): string =>
    parameters.map(({ type, name }) => `${type} ${name}`).join(", ");
  const members = [
    ...stub.constructors.map((one) => [
      `public ${stub.name}(${listed(one)})`,
      ...superCallOf(stub, one.passed),
    ]),
    ...stub.methods.map((one) => [
      `public ${one.isStatic ? "static " : ""}${one.returns} ${one.name}(${listed(one)})`,
      ...bodyOf(one, "UnsupportedOperationException"),
    ]),
  ];
  return [
    "import java.awt.*;",
    "",
    `public ${headerOf(stub)}`,
    ...membersOf(stub, members, "    "),
    "}",
  ];
}

function typescriptOf(stub: Stub, supplied: readonly SourceFile[]): string[] {
  const { superclass = "Buggle" } = stub;
  const typeOf = (type: string): string =>
    NUMBERS.includes(type) ? "number" : type === "String" ? "string" : type;
  const listed = ({ parameters }: Pick<Signature, "parameters">): string =>
    parameters.map(({ type, name }) => `${name}: ${typeOf(type)}`).join(", ");
  const modifierOf = ({ name, isStatic }: Stub["methods"][number]): string => {
    const overrides = { BuggleWorld: "run", TickBuggle: "tick" }[superclass] === name;
    return isStatic ? "static " : overrides ? "override " : "";
  };
  const members = [
    ...stub.constructors
      .slice(0, 1)
      .map((one) => [`constructor(${listed(one)})`, ...superCallOf(stub, one.passed)]),
    ...stub.methods.map((one) => [
      `${modifierOf(one)}${one.name}(${listed(one)}): ${typeOf(one.returns)}`,
      ...bodyOf(one, "Error"),
    ]),
  ];
  const isOurs = FRAMEWORK.includes(superclass);
  const imported = new Set([
    "Buggle",
    isOurs ? superclass : "Buggle",
    "Color",
    "Direction",
    "Location",
  ]);
  const parent =
    supplied.find((file) => superclassesIn([file]).has(superclass))?.path ?? superclass;
  return [
    `import { ${[...imported].join(", ")} } from "critter-grader/buggles";`,
    ...(isOurs ? [] : [`import { ${superclass} } from "./${stemOf(parent)}";`]),
    "",
    `export ${headerOf(stub)}`,
    ...membersOf(stub, members, "  "),
    "}",
  ];
}

function stubsOf({ name, superclass, method, task, isSupplied, outlines = [] }: Exercise): Stub[] {
  if (isSupplied) return outlines.map((outline) => ({ ...outline, task }));
  return [{ name, superclass, constructors: [], methods: [method], task }];
}

/** Two exercises may call different methods of one class. */
function merged(stubs: readonly Stub[]): Stub[] {
  return [...groupBy(stubs, ({ name }) => name).values()].map((same) => ({
    ...same[0],
    methods: distinctBy(
      same.flatMap(({ methods }) => methods),
      signatureOf,
    ),
    task: [...new Set(same.flatMap(({ task }) => task ?? []))].join(" ") || undefined,
  }));
}

export function starterOf(
  { exercises, supplied }: Settings,
  language: "java" | "typescript",
): Record<string, string> {
  const java = language === "java";
  const given = supplied.filter((file) => isJava(file) === java);
  const files = Object.fromEntries([
    ...merged(exercises.flatMap(stubsOf)).map((stub) => {
      const lines = java ? javaOf(stub) : typescriptOf(stub, given);
      return [`${stub.name}.${java ? "java" : "ts"}`, `${lines.join("\n")}\n`] as const;
    }),
    ...given.map(({ path, text }) => [path, text] as const),
  ]);
  return java
    ? files
    : { ...files, "tests/buggle.test.ts": template("buggles/sample.test.ts.txt") };
}
