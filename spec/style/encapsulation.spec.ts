import { java, judged, ts } from "./judged";

describe("the encapsulation rule", () => {
  it.each<[string, Record<string, string>, string]>([
    ["a field with no modifier", java("int turns;"), "2: Make the field turns private"],
    ["a public static variable", java("public static int born;"), "born"],
    ["a protected field with no subclass", java("protected int turns;"), "turns"],
    ["a public parameter property", ts("constructor(public polar: boolean) { super(); }"), "polar"],
  ])("finds %s", async (_, texts, message) => {
    expect(await judged("encapsulation", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["constants", java("public static final int A = 1; final int limit = 3;")],
    ["a method written as a field", ts("getMove = () => 1;")],
    ["readonly and overriding fields", ts("readonly polar: boolean; override text = 'L';")],
    [
      "a protected field that a subclass uses",
      { "A.ts": "class A { protected n = 0; }\nclass B extends A { f() { return this.n; } }" },
    ],
    ["JavaScript", { "Lion.js": "class Lion { turns = 0; }" }],
  ])("leaves alone %s", async (_, texts) => {
    expect(await judged("encapsulation", texts)).toEqual([]);
  });
});
