import { java, judged, ts } from "./judged";

describe("the spacing rule", () => {
  it.each<[string, Record<string, string>, string]>([
    ["a cramped comparison, once a line", java("boolean f() { return a==b&&c; }"), "each side of"],
    ["a lopsided assignment", ts("turns =0;"), "each side of ="],
    ["a cramped comma", java("Color c = new Color(1,2,3);"), "comma"],
    [
      "an if unlike the others",
      ts("f() {\nif (a) b();\nif(a) b();\nif (a) b();\n}"),
      '4: Elsewhere this file has "if ("',
    ],
    ["two statements on a line", java("void f() {\na(); b();\n}"), "3: Give each"],
    ["methods that touch", java("void f() {\n}\nvoid g() {\n}"), "4: Leave a blank line"],
  ])("finds %s", async (_, texts, message) => {
    expect(await judged("spacing", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["arithmetic, generics and signs", java("Map<A,List<B>> m = f(-1, 2*n + 1, !a);")],
    ["a compact for header", java("void f() { for (int i=0; i<n; i++) a(); }")],
    ["methods of one line", ts("f() { a(); b(); }\ng() { a(); }")],
    ["methods with a comment between them", java("void f() {\n}\n// Hops.\nvoid g() {\n}")],
    ["a spare semicolon", ts("f() {\nif (a) { b(); };\n}")],
    ["a semicolon that starts a line", ts("f() {\nlet a = 1, b = 2\n;[a, b] = [b, a]\n}")],
    ["strings and comments", java('String s = "a=b,c"; // a=b,c')],
  ])("leaves alone %s", async (_, texts) => {
    expect(await judged("spacing", texts)).toEqual([]);
  });
});
