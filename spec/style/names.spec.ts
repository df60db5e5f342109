import { java, judged, ts } from "./judged";

describe("the names rule", () => {
  it.each<[string, Record<string, string>, string]>([
    ["a class in small letters", { "a.java": "class white_tiger { }" }, "to WhiteTiger"],
    ["a method with a capital", java("void TurnLeft() { }"), "to turnLeft"],
    ["a constant in small letters", java("static final int maxTurns = 4;"), "to MAX_TURNS"],
    ["a variable in capitals", java("private int MAX_TURNS = 4;"), "marked final"],
    ["a field of one letter", ts("private c = 0;"), "says what it holds"],
    ["a parameter with underscores", ts("f(is_polar: boolean) { }"), "to isPolar"],
    ["a local with a capital", ts("f() { let Turns = 0; }"), "to turns"],
    [
      "a name that would become a keyword",
      java("void f() { int Int = 0; }"),
      "variable Int: start",
    ],
    ["a name that would become a script's keyword", ts("f(In: number) { }"), "variable In: start"],
    [
      "a name that would become another's",
      java("void f(int age) { int Age; }"),
      "variable Age: start",
    ],
  ])("finds %s", async (_, texts, message) => {
    expect(await judged("names", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["either case for a constant object", java("static final Random RANDOM = f(), random = f();")],
    [
      "final fields and locals in capitals",
      java("final int MAX = 1; void f() { final int MIN = 0; }"),
    ],
    [
      "short locals, coordinates and a generator",
      java("int x, y; Random r; void f(int n) { int N, i; }"),
    ],
    ["marks for private names", ts("_turns = 0; #hops = 0; f(_info: Info) { }")],
    ["a constructor with a return type", java("public void Lion() { }")],
    ["a name that a superclass chose", java("@Override void Turn_Left() { }")],
    ["constants that hold classes or tables", ts("f() { const Turns = { A_B: 1 }, MAX_AGE = 2; }")],
  ])("leaves alone %s", async (_, texts) => {
    expect(await judged("names", texts)).toEqual([]);
  });
});
