import { Grader } from "../../../src/grading/grader";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import {
  animalFixtures,
  fixturesOf,
  listsOf,
  modelAssignment,
  verdictsOn,
} from "../../support/fixtures";
import { sampleOf } from "../../support/sample";

const graders = new Map<string, Grader>();
afterAll(() => Promise.all([...graders.values()].map((grader) => grader.close())));

function graderOf(assignment: string) {
  if (!graders.has(assignment)) graders.set(assignment, new Grader(assignmentOf({ assignment })));
  return graders.get(assignment);
}

const ANIMALS = animalFixtures();

async function checkOf(name: string, id: string) {
  const { folder } = ANIMALS.find((fixture) => fixture.name === name);
  const { checks } = await graderOf(modelAssignment("animals")).grade({
    id: name,
    read: () => readSubmission(folder),
  });
  return checks.find((check) => check.id === id);
}

describe("species that only a model can describe", () => {
  it.each(sampleOf(ANIMALS, 3))("holds $name to a model in the other language", async (fixture) => {
    const models = fixture.name.endsWith(".ts") ? "solution.yaml" : "solution-ts.yaml";
    const { lists } = await verdictsOn(graderOf(modelAssignment("animals", models)), fixture);
    expect(lists).toEqual(listsOf(fixture));
  });

  it.each([
    ["wrong-second-way/Hippo.java", "Hippo/text", "wrong only for Hippo(9)."],
    ["wrong-third-way/Ant.java", "Ant/moves", "wrong only after an infection."],
    ["wrong-second-way/Bird.java", "Bird/text", "wrong only before its first move."],
    ["wrong-first-way/Tadpole.java", "Tadpole/moves", "one move early."],
    ["wrong-second-way/Tadpole.java", "Tadpole/color", "one move late."],
    ["wrong-first-way/Sheep.java", "Sheep/text", "only when there are others of its kind"],
    ["wrong-third-way/Mouse.java", "Mouse/color", "One critter changes another."],
    ["wrong-second-way/Moth.java", "Moth/fairness", "HOP 6 times in 15"],
  ])("says what the wrong answers of %s have in common", async (name, id, words) => {
    expect((await checkOf(name, id)).message).toContain(words);
  });

  it("names no heading for a fault that comes at one age, when every life faces the same way", async () => {
    const { message } = await checkOf("wrong-first-way/Snake.java", "Snake/moves");
    expect(message).toContain("on move 226");
    expect(message).not.toContain("facing");
  });

  it("proves only what both sides' states close on", async () => {
    const strengthOf = async (file, id) =>
      (await checkOf(`correct-first-way/${file}`, id)).evidence.strength;
    expect(await strengthOf("Hippo.java", "Hippo/moves")).toBe("proved");
    expect(await strengthOf("Moth.java", "Moth/fairness")).toBe("calculated");
    expect(await strengthOf("Snake.java", "Snake/moves")).toBe("explored");
    expect(await strengthOf("Sheep.java", "Sheep/text")).toBe("sampled");
  });
});

// `npm run sweep -- models/critters-2009` does the same for the larger set.
const GIANTS = fixturesOf("critters-giant").filter(({ edition }) => !edition);
it.each(sampleOf(GIANTS, 6))(
  "gives $kind/$name the same verdicts from models as from tables",
  async (fixture) => {
    const { lists } = await verdictsOn(graderOf(modelAssignment("critters-giant")), fixture);
    expect(lists).toEqual(listsOf(fixture));
  },
);
