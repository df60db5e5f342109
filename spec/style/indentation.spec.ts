import { java, judged, ts } from "./judged";

describe("the indentation rule", () => {
  it.each<[string, Record<string, string>, string]>([
    ["members that are not indented, once", java("int a;\nint b;"), "2: Indent this line"],
    [
      "a block of another width",
      java("  void f() {\n    a();\n  }\n  void g() {\n      a();\n  }"),
      "6: This block",
    ],
    ["a closing brace out of line", java("  void f() {\n    a();\n   }"), "4: Line this }"],
    [
      "a body without braces that is not indented",
      ts("  f() {\n    if (a)\n    b();\n  }"),
      "4: Indent",
    ],
    [
      "cases out of line",
      ts("  f() {\n    switch (a) {\n      case 1: b();\n     case 2: b();\n    }\n  }"),
      "5: This line",
    ],
  ])("finds %s", async (_, texts, message) => {
    expect(await judged("indentation", texts)).toEqual([expect.stringContaining(message)]);
  });

  it.each<[string, Record<string, string>]>([
    ["tabs and spaces that line up", java("    void f() {\n\ta();\n        b();\n    }")],
    ["braces indented with their body", java("  void f()\n    {\n    a();\n    }")],
    [
      "braces half way in",
      java("  void f()\n  {\n    if (a)\n      {\n        b();\n      }\n  }"),
    ],
    ["a statement beside its brace", java("  void f()\n  { a();\n    b();\n  }")],
    ["comments at any depth", java("// a\n      /* b\n   */ void f() {\n    a();\n  }\n  int b;")],
    [
      "many cases with braces",
      ts(
        `  f() {\n    switch (a) {\n${"      case 1: {\n        b();\n      }\n".repeat(4)}    }\n  }`,
      ),
    ],
    ["a wrapped header", ts("  f(\n      a: number,\n  ): void {\n    b();\n  }")],
    [
      "an if below its else",
      java("  void f() {\n    if (a) b();\n    else\n    if (c) {\n      d();\n    }\n  }"),
    ],
    [
      "a lambda lined up with its call",
      java("  void f() {\n    run(() -> {\n            a();\n        });\n  }"),
    ],
    [
      "a label at the margin",
      java("  void f() {\n    a();\nouter:\n    while (a) {\n      b();\n    }\n  }"),
    ],
    ["two headers on one line", java("  void f() { if (a) {\n    b();\n  } }")],
    [
      "a break level with its case",
      java("  void f() {\n    switch (a) {\n    case 1:\n      b();\n    break;\n    }\n  }"),
    ],
  ])("leaves alone %s", async (_, texts) => {
    expect(await judged("indentation", texts)).toEqual([]);
  });
});
