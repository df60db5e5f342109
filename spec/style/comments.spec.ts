import { java, judged } from "./judged";

describe("the comments rule", () => {
  it.each<[string, Record<string, string>, string]>([
    [
      "an author tag alone",
      { "A.java": "/** @author a student */\nclass A { }" },
      "does not describe",
    ],
    ["a reminder", { "A.ts": "// TODO: describe it\nexport class A { }" }, "does not describe"],
    [
      "code that is commented out",
      { "A.java": "// import java.util.*;\nclass A { }" },
      "does not describe",
    ],
    [
      "a second class without one",
      { "A.java": "// Hops.\nclass A { }\nclass B { }" },
      "3: Put a comment above B",
    ],
    [
      "BlueJ's template",
      { "A.java": "/**\n * Write a description of class A here.\n */\nclass A { }" },
      "does not describe",
    ],
    [
      "IntelliJ's template",
      { "A.java": "/**\n * Created by student on 6/2/2019.\n */\nclass A { }" },
      "does not describe",
    ],
    [
      "a declaration that is commented out",
      { "A.java": "// public class Old extends Food {\n// }\nclass A { }" },
      "does not describe",
    ],
    [
      "only the first method's documentation",
      { "A.java": "class Lion {\n/** @return the next move */\nint f() { return 1; }\n}" },
      "Put a comment",
    ],
    [
      "only a comment that names the first member",
      { "A.ts": "class Lion {\n// getMove picks a move.\ngetMove() { }\n}" },
      "Put a comment",
    ],
    ["a comment that comes only later", java("int a;\n// Hops.\nint b;"), "1: Put a comment"],
  ])("finds %s", async (_, texts, message) => {
    expect(await judged("comments", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["a comment after an annotation", { "A.java": "@Deprecated\n// Hops.\npublic class A { }" }],
    ["a comment above a decorator", { "A.ts": "// Hops.\n@sealed\nexport default class { }" }],
    ["a comment beside the brace", { "A.java": "class A { // Hops.\n int a; }" }],
    ["a comment in another script", { "A.java": "// \u603b\u662f\u5411\u524d\u8df3\nclass A { }" }],
    ["a description inside the class", { "A.java": "class Lion {\n// It turns.\nint turns;\n}" }],
    ["enums and interfaces", { "A.java": "enum A { X }\ninterface B { }" }],
  ])("leaves alone %s", async (_, texts) => {
    expect(await judged("comments", texts)).toEqual([]);
  });
});
