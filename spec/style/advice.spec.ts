import { java, judged, ts } from "./judged";

const inJava = (body: string) => java(`public Action getMove(CritterInfo info) {\n${body}\n}`);
const inScript = (body: string) => ts(`getMove(info: CritterInfo) {\n${body}\n}`);
const headed = (comment: string) => ({ "Lion.java": `${comment}\nclass Lion { }` });
const CALLER = "public String toString() { return pick(); }\n";

describe("advice", () => {
  it.each<[string, Record<string, string>, string]>([
    ["== true", inJava("f(polar == true);"), 'by itself, and leave out "== true"'],
    ["!== true", inScript("f(true !== polar);"), "Put ! in front"],
    ["== with a string literal", inJava('f(name() == "fee");'), "equals()"],
    [
      "!= with a String field",
      java("String last; boolean f() { return this.last != g(); }"),
      "equals()",
    ],
    ["a local that is only assigned", inJava("int hops = 0; hops = 1;"), "hops is never used"],
    [
      "a script's unused constant",
      inScript("const front = info.getFront();"),
      "front is never used",
    ],
    ["an unused import", { "A.java": "import java.io.File;\nclass A { }" }, "1: File is imported"],
    ["a script's unused import", { "A.ts": 'import { a as b } from "c";' }, "b is imported"],
    [
      "commented-out code, once a run",
      inJava("// if (a) {\n//   hops++;\n// }"),
      "3: This comment holds old code",
    ],
    ["a print", inJava('System.out.println("here");'), "for debugging"],
    ["a script's print", inScript("console.log(info);"), "for debugging"],
    ["a long line", inJava(`f(${"a, ".repeat(40)}a);`), "3: This line is longer than 100"],
    [
      "a statement in every branch",
      inJava("if (a) { age++; f(); } else { age++; g(); }"),
      "Every branch",
    ],
    [
      "a header of names",
      headed("// Student A, CSE 142, section AB\n// a.student@example.edu"),
      "how Lion behaves",
    ],
    ["a public helper", java(`${CALLER}// Picks.\npublic String pick() { }`), "make it private"],
    [
      "a script's public helper",
      ts("toString() { this.pick(); }\n// Picks.\npick() { }"),
      "make it private",
    ],
    [
      "a helper with no comment",
      java(`${CALLER}private String pick() { }`),
      "comment above pick()",
    ],
  ])("is given on %s", async (_, texts, message) => {
    expect(await judged("advice", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["a String compared with null", java("String last; boolean f() { return last == null; }")],
    ["strings compared in a script", inScript('f(name === "fee");')],
    ["a local in a shorthand property", inScript("const age = 1; return { age };")],
    [
      "imports of a package or a type",
      { "A.java": "import java.awt.*; import a.B;\nclass A { B b; }" },
    ],
    [
      "an import that only main uses",
      { "A.java": "import a.B;\nclass A { static void main() { B.f(); } }" },
    ],
    [
      "prose",
      inJava("// if it is blocked (by a wall), turn;\n// return to the start of the pattern"),
    ],
    ["an example in a doc comment", java("/**\n * lion.getMove(info);\n */\nint a;")],
    ["a print in main", java('public static void main(String[] a) { System.out.println("a"); }')],
    [
      "a statement that a condition depends on",
      inJava("if (age > 1) { age++; f(); } else { age++; }"),
    ],
    ["an if with no else", inJava("if (a) { age++; } else if (b) { age++; }")],
    ["a short description", headed("// Student A\n// A red lion.")],
    ["a description with no small letters", headed("// 赤いライオン")],
    [
      "a helper that another class calls",
      {
        ...java(`${CALLER}// Picks.\nString pick() { }`),
        "B.java": "class B { int a = lion.pick(); }",
      },
    ],
    [
      "a method of the course that the class calls",
      java("Color getColor() { } int a = f(getColor());"),
    ],
  ])("is not given on %s", async (_, texts) => {
    expect(await judged("advice", texts)).toEqual([]);
  });
});
