import { Grader } from "../../src/grading/grader";
import { assignmentOf } from "../../src/library/grading";
import { submissionText } from "../../src/reports/terminal";
import { type Case, gradeLion, type Language, lineOf, LION_ALONE, lionWith } from "./lions";

const assignment = assignmentOf({ assignment: LION_ALONE });
const grader = new Grader(assignment, { jobs: 1 });
const charging = new Grader({ ...assignment, typeErrors: "charge" }, { jobs: 1 });
afterAll(() => Promise.all([grader.close(), charging.close()]));

async function failureOf(language: Language, slots: Case) {
  const { checks } = await gradeLion(grader, language, lionWith(language, slots));
  return checks.find(({ status }) => status === "failed");
}

/** The code from the first caret to the end of its line. */
function afterCaret(message: string) {
  const lines = message.split("\n");
  const index = lines.findIndex((line) => /^ +\| +\^$/.test(line));
  return lines[index - 1].slice(lines[index].length - 1);
}

describe("a beginner's compile error", () => {
  it.each<[string, Language, Case, string, string]>([
    [
      "a missing return",
      "java",
      { members: "int f() { if (turns > 0) return 1; }" },
      "}",
      "without a return",
    ],
    ["a bare HOP", "java", { move: "if (turns < 0) return HOP;" }, "HOP;", "Write Action.HOP"],
    [
      "a bare EMPTY",
      "java",
      { move: "\tif (info.getFront() == EMPTY) turns++;" },
      "EMPTY)",
      "Write Neighbor.EMPTY",
    ],
    [
      "a constant in small letters",
      "java",
      { move: "Object a = Action.Hop;" },
      ".Hop",
      "HOP, LEFT",
    ],
    [
      "getFront without ()",
      "java",
      { move: "Object a = info.getFront;" },
      ".getFront;",
      "write getFront() with",
    ],
    [
      "a misspelt method",
      "java",
      { move: "info.getfront();" },
      ".getfront",
      "Did you mean getFront()?",
    ],
    [
      "= for == on a call",
      "java",
      { move: "if (info.getFront() = Neighbor.WALL) turns++;" },
      "() =",
      "write ==",
    ],
    ["= for == before a ?", "java", { move: "turns = (turns = 2) ? 0 : 1;" }, "= 2", "write =="],
    ["a question to nobody", "java", { move: "getFront();" }, "getFront", "Write info.getFront()"],
    [
      "a question to the type",
      "java",
      { move: "CritterInfo.getLeft();" },
      ".getLeft",
      "info.getLeft()",
    ],
    ["= for == on a field", "java", { move: "if (turns = 2) turns++;" }, "= 2", "write =="],
    [
      "a neighbor and a string",
      "java",
      { move: 'if (info.getFront() == "WALL") turns++;' },
      '== "WALL"',
      "Neighbor is not a string",
    ],
    [
      "a string for an action",
      "java",
      { move: 'if (turns < 0) return "HOP";' },
      '"HOP"',
      "constants of Action",
    ],
    ["a lone backslash", "java", { text: 'String a = "\\";' }, '"\\"', "backslash twice"],
    [
      "conflict markers",
      "java",
      { move: "\n<<<<<<< HEAD\nturns++;\n=======\n>>>>>>> main\n" },
      "<<<<<<<",
      "two versions",
    ],
    [
      "conflict markers",
      "typescript",
      { move: "\n<<<<<<< HEAD\nf();\n=======\n>>>>>>> main\n" },
      "<<<<<<<",
      "two versions",
    ],
    [
      "= for ===",
      "typescript",
      { move: "if (info.getFront() = Neighbor.WALL) f();" },
      "info.getFront() =",
      "write ==",
    ],
    [
      "a bare HOP",
      "typescript",
      { move: "if (this.turns === 1) return HOP;" },
      "HOP;",
      "Write Action.HOP",
    ],
    [
      "getFront without ()",
      "typescript",
      { move: "if (info.getFront !== Neighbor.EMPTY) return Action.LEFT;" },
      "info.getFront !==",
      "put () after",
    ],
    [
      "a missing return",
      "typescript",
      { members: "f(): Action { if (this.turns) return Action.HOP; }", move: "return this.f();" },
      "Action {",
      "without a return",
    ],
    [
      "a neighbor and a string",
      "typescript",
      { move: 'if (info.getFront() !== "empty") return Action.LEFT;' },
      "info.getFront() !==",
      "constants of Neighbor",
    ],
  ])("of %s in %s has a caret and a hint", async (_, language, slots, code, hint) => {
    const { message } = await failureOf(language, slots);
    expect(afterCaret(message).slice(0, code.length)).toBe(code);
    expect(message).toContain(hint);
  });

  it("keeps its caret under the fault in a long line", async () => {
    const { message } = await failureOf("java", {
      move: `${"turns += 0; ".repeat(30)}return HOP;`,
    });
    expect(afterCaret(message)).toMatch(/^HOP;/);
  });
});

describe("TypeScript's type errors", () => {
  const typo = { move: "if (info.getFront() !== Neighbor.Empty) return Action.LEFT;" };
  const harmless = lionWith("typescript", { members: "private label: string = 0;" });

  it("come before the counterexample of a species that fails, and give its line", async () => {
    const result = await gradeLion(grader, "typescript", lionWith("typescript", typo));
    expect(result.checks.filter(({ status }) => status === "failed")).toMatchObject([
      { id: "Lion/moves", diagnosis: "type-error", at: { line: lineOf("typescript", "move") } },
    ]);
    expect(submissionText(result)).toMatch(/Did you mean 'EMPTY'\?[^]*should be/);
  });

  it("leave the diagnosis alone where they cannot be the cause", async () => {
    const slots = { members: "private label: string = 0;", color: "return Color.BLUE;" };
    const { diagnosis, message } = await failureOf("typescript", slots);
    expect(diagnosis).not.toBe("type-error");
    expect(message).toContain("not assignable to type 'string'");
  });

  it("are not made up where Node's types are missing", async () => {
    const imports = 'import { randomInt } from "node:crypto";';
    const color = "console.log(process.env.A, randomInt(2)); return Color.BLUE;";
    expect((await failureOf("typescript", { imports, color })).message).not.toContain(
      "type checker",
    );
  });

  it("cost nothing by default", async () => {
    const result = await gradeLion(grader, "typescript", harmless);
    expect(result.score).toBe(result.maxScore);
  });

  it("fail compiles, and nothing else, where the assignment charges them", async () => {
    const { checks } = await gradeLion(charging, "typescript", harmless);
    expect(checks.filter(({ status }) => status !== "passed")).toMatchObject([
      { id: "Lion/compiles", status: "failed", diagnosis: "type-error" },
    ]);
    const right = await gradeLion(charging, "typescript", lionWith("typescript"));
    expect(right.score).toBe(right.maxScore);
  });
});
