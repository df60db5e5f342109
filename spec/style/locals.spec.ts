import { java, judged, ts } from "./judged";

describe("the locals rule", () => {
  it.each<[string, Record<string, string>, string]>([
    [
      "a field that is only set",
      java("private boolean polar; Lion(boolean polar) { this.polar = polar; }"),
      "nothing reads",
    ],
    [
      "a field hidden by a local",
      java("private int n; int f() { int n = 1; return n; }"),
      "never used",
    ],
    [
      "a field set on both arms of an if",
      java("private int n; int f() { if (a) n = 1; else { n = 2; } return n; }"),
      "Only f uses",
    ],
    [
      "a field set and read in one branch",
      ts("#n = 0; f = () => { if (a) { this.#n = 1; g(this.#n); } };"),
      "Only f uses",
    ],
    [
      "an unused parameter property",
      ts("constructor(private polar: boolean) { super(); }"),
      "never used",
    ],
  ])("finds %s", async (_, texts, message) => {
    expect(await judged("locals", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["a counter", java("private int n; int f() { n++; return n; }")],
    ["a field added to", java("private int n; int f() { n += 1; return n; }")],
    ["a field set from itself", ts("#n = 0; f() { this.#n = this.#n + 1; return this.#n; }")],
    ["a field set on some calls", java("private int n; int f() { if (a) n = 1; return n; }")],
    ["a field set in a loop", java("private int n; int f() { while (a) { n = 1; } return n; }")],
    [
      "a field set in a try",
      java("private int n; int f() { try { n = g(); } catch (E e) { } return n; }"),
    ],
    [
      "a field set in another case",
      java("private int n; void f() { switch (a) { case 1: n = 1; case 2: g(n); } }"),
    ],
    [
      "a field read by a second method",
      java("private int n; void f() { n = 1; } int g() { return n; }"),
    ],
    ["a field read by a lambda", java("private int n; void f() { n = 1; later(() -> n); }")],
    [
      "a field read from another object",
      java("private int n; int f(Lion o) { n = 1; return o.n; }"),
    ],
    [
      "a field in recursive methods",
      java("private int n; int f() { n = 1; g(); return n; } void g() { f(); }"),
    ],
    [
      "an array whose elements are set",
      java("private int[] a; int f() { a[0] = 1; return a[1]; }"),
    ],
    ["a Random", java("private Random r; int f() { r = new Random(); return r.nextInt(); }")],
    [
      "a field that another file uses",
      { "A.java": "class A { int n; }", "B.java": "class B extends A { int f() { return n; } }" },
    ],
    ["a field taken apart from this", ts("private n = 0; f() { const { n } = this; return n; }")],
    ["a field in a template", ts("private n = 0; f() { return `${this.n}`; }")],
    [
      "a field read after a local's scope",
      java("private int n; int f() { { int n = 1; } return n; }"),
    ],
    ["an unused constant", java("private static final int MAX = 1;")],
  ])("leaves alone %s", async (_, texts) => {
    expect(await judged("locals", texts)).toEqual([]);
  });
});
