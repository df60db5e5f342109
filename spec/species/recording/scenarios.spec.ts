import path from "node:path";
import { Grader } from "../../../src/grading/grader";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { folderWith } from "../../support/command";
import { ownLists } from "../../support/fixtures";

const CRAB = `public class Crab extends Critter {
  private final String name;
  private int letter;
  private boolean asleep;
  public Crab(String name) { this.name = name; }
  public Direction getMove() { letter = (letter + 1) % name.length(); return Direction.EAST; }
  public boolean eat() { return getNeighbor(Direction.NORTH).equals(" "); }
  public void sleep() { asleep = true; }
  public void wakeup() { asleep = false; }
  public String toString() { return asleep ? "z" : "" + name.charAt(letter); }
}`;

let grader: Grader;
beforeAll(() => {
  const folder = folderWith({
    "Crab.java": CRAB,
    "assignment.yaml": "world: eat-fight\nspecies:\n  Crab: { model: Crab.java }\n",
  });
  const assignment = assignmentOf({ assignment: path.join(folder, "assignment.yaml") });
  grader = new Grader(assignment, { jobs: 1 });
});
afterAll(() => grader.close());

it.each([
  ["a static that only a meal and then sleep can set", "boolean asleep", "static boolean asleep"],
  ["a wrong step through the constructor's text", "letter + 1", "letter + 2"],
])("finds %s", async (_, right, wrong) => {
  const folder = folderWith({ "Crab.java": CRAB.replace(right, wrong) });
  const { checks } = await grader.grade({ id: "crab", read: () => readSubmission(folder) });
  expect(ownLists(checks, "Crab").lists.failed).toEqual(["Crab/text"]);
});
