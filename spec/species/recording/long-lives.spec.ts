import path from "node:path";
import { Grader } from "../../../src/grading/grader";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { folderWith } from "../../support/command";

const critter = (name, { fields, move, color = "Color.GRAY", text = '"x"' }) => `
import java.awt.Color;
import java.util.Random;
public class ${name} extends Critter {
  ${fields}
  public Action getMove(CritterInfo info) { ${move} }
  public Color getColor() { return ${color}; }
  public String toString() { return ${text}; }
}`;

const MODELS = {
  // For its first 2,500 states it looks like a machine of two.
  Horse: critter("Horse", {
    fields: "private int run, rests;",
    move: `if (info.getFront() != Neighbor.EMPTY || run == 80) {
        run = 0; rests++; return rests % 2 == 0 ? Action.LEFT : Action.RIGHT;
      }
      run++; return Action.HOP;`,
  }),
  Skunk: critter("Skunk", {
    fields: "private int stings, age;",
    move: `age++;
      if (info.getFront() == Neighbor.OTHER) { stings++; return Action.INFECT; }
      return age > 100 ? Action.LEFT : Action.HOP;`,
    color: "age < 300 ? Color.BLACK : Color.WHITE",
    text: '"" + stings',
  }),
  Dog: critter("Dog", {
    fields: "private int step;",
    move: "step = (step + 1) % 4; return step == 0 ? Action.LEFT : Action.HOP;",
  }),
  Wasp: critter("Wasp", {
    fields:
      "private Color coat; public Wasp() { coat = new Random().nextBoolean() ? Color.RED : Color.BLUE; }",
    move: "return Action.HOP;",
    color: "coat",
  }),
};

const folder = folderWith({
  ...Object.fromEntries(Object.entries(MODELS).map(([name, text]) => [`${name}.java`, text])),
  "assignment.yaml": `style: false\nspecies:\n${Object.keys(MODELS)
    .map((name) => `  ${name}: { model: ${name}.java }\n`)
    .join("")}`,
});
const grader = new Grader(assignmentOf({ assignment: path.join(folder, "assignment.yaml") }));
afterAll(() => grader.close());

async function failuresOf(name, from, to) {
  expect(MODELS[name]).toContain(from);
  const work = folderWith({ [`${name}.java`]: MODELS[name].replace(from, to) });
  const { checks } = await grader.grade({ id: name, read: () => readSubmission(work) });
  return checks.filter(({ id, status }) => id.startsWith(name) && status !== "passed");
}

it.each([
  ["Horse", "rests++", "rests = 1 - rests", []],
  ["Horse", " || run == 80", "", ["Horse/moves"]],
  ["Skunk", "age++", "age = Math.min(age + 1, 300)", []],
  ["Skunk", "age > 100", "age >= 100", ["Skunk/moves"]],
  ["Skunk", "age < 300", "age < 301", ["Skunk/color"]],
  ["Wasp", "private Color", "private static Color", ["Wasp/color"]],
])("a %s with %j changed to %j fails %j", async (name, from, to, failed) => {
  expect((await failuresOf(name, from, to)).map(({ id }) => id)).toEqual(failed);
});

it("does not say that a critter which turns late never turns", async () => {
  const [{ id, message }] = await failuresOf("Dog", "% 4", "% 5");
  expect(id).toBe("Dog/moves");
  expect(message).not.toContain("nothing but");
});
