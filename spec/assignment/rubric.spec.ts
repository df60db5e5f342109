import path from "node:path";
import { overviewOf } from "../../src/assignment/overview";
import { withItemPoints } from "../../src/assignment/rubric-edit";
import { withOwnCriteria } from "../../src/grading/rubric";
import { passed } from "../../src/grading/verdict";
import { assignmentOf } from "../../src/library/grading";
import { folderWith } from "../support/command";

const RUBRIC = `extends: critters-2009
rubric:
  Husky/creativity:
    - { id: teamwork, points: 1, comment: Your Huskies help each other. }
  style/decomposition: # a criterion of the course's own
    - id: repeated-code
      points: -0.5 # café
points: { Husky/creativity: 2, style/decomposition: 1 }
`;

function load(text: string) {
  return assignmentOf({ assignment: path.join(folderWith({ "a.yaml": text }), "a.yaml") });
}

describe("the rubric", () => {
  it("adds the course's own criteria as checks that a person marks", async () => {
    const assignment = load(RUBRIC);
    expect(assignment.checks.filter(({ manual, points }) => manual && points > 0)).toMatchObject([
      { id: "Husky/creativity", points: 2 },
      { id: "style/decomposition", points: 1 },
    ]);
    expect(await overviewOf(assignment)).toContain("| Your Huskies help each other. | 1 |");
  });

  it("is left out of the handout for a hidden check", async () => {
    expect(await overviewOf(load(`${RUBRIC}hidden: [Husky/creativity]`))).not.toContain(
      "help each",
    );
  });

  it.each([
    [
      "  Husky/creativity:",
      "  Husky/creativty:",
      /yaml:3.*worth no points.*mean Husky\/creativity/s,
    ],
    ["  Husky/creativity:", "  husky/creativity:", /Did you mean Husky\/creativity/],
    ["  Husky/creativity:", "  Lion/moves:", /The grader marks Lion\/moves/],
    ["  Husky/creativity:", "  creativity:", /Name a criterion as a check is named/],
    [", style/decomposition: 1", "", /style\/decomposition is worth no points/],
    ["points: 1,", "points: 10,", /yaml:4.*out of 2, so an item cannot be worth 10/s],
    ["other. }", "other. }\n    - { id: teamwork, points: 1 }", /Two items are called "teamwork"/],
    ["help each other.", "help, and hunt.", /yaml:4.*quotes/s],
  ])("with %j as %j gets a message", (from, to, message) => {
    expect(() => load(RUBRIC.replace(from, to))).toThrow(message);
  });

  it("gives one file only the criteria of its own part", () => {
    const rubric = { "Lion/design": [], "Bear/design": [] };
    const verdicts = withOwnCriteria(new Map([["Lion/moves", passed()]]), rubric, false);
    expect([...verdicts.keys()].sort()).toEqual(["Lion/design", "Lion/moves"]);
  });
});

describe("changing an item's points", () => {
  it.each([RUBRIC, `\ufeff${RUBRIC.replaceAll("\n", "\r\n")}`])(
    "keeps the rest of the file",
    (text) => {
      expect(withItemPoints(Buffer.from(text), "style/decomposition", "repeated-code", -1)).toBe(
        text.replace("-0.5", "-1"),
      );
    },
  );

  it.each([Buffer.from(RUBRIC, "latin1"), Buffer.from(RUBRIC.replace("-0.5", "&half -0.5"))])(
    "is left to the instructor where more than that could change",
    (bytes) => {
      expect(() => withItemPoints(bytes, "style/decomposition", "repeated-code", -1)).toThrow(
        "in the assignment file itself",
      );
    },
  );
});
