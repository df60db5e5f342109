import { readFileSync } from "node:fs";
import path from "node:path";
import { Hosts } from "../../../src/hosts/hosts";
import { assignmentOf } from "../../../src/library/grading";
import { sourceMutants } from "../../../src/species/validation/source-mutants";
import { validateModel } from "../../../src/species/validation/validate-model";
import { ENUMS } from "../../../src/worlds/critters/family/family";
import { generateTests } from "../../../src/worlds/critters/generation/test-plan";
import { FRAMEWORK } from "../../../src/worlds/critters/remote/host-bindings";
import type { CritterTask } from "../../../src/worlds/critters/world";
import { folderWith } from "../../support/command";
import { modelAssignment } from "../../support/fixtures";

const sourceOf = (file: string) =>
  readFileSync(path.join(path.dirname(modelAssignment("animals")), file), "utf8");
const folder = folderWith({
  "Mouse.java": sourceOf("solution/Mouse.java"),
  "assignment.yaml": "species:\n  Mouse: { model: Mouse.java }\n",
});
const { task, limits } = assignmentOf({ assignment: path.join(folder, "assignment.yaml") });
const hosts = new Hosts(task.hostBindings, limits);
afterAll(() => hosts.close());

it("changes constants, comparisons, actions and static, one at a time", async () => {
  const file = {
    path: "Hippo.ts",
    language: "typescript",
    text: sourceOf("solution-ts/Hippo.ts"),
  } as const;
  const mutants = await sourceMutants(file, ENUMS);
  const changes = mutants.map(({ words }) => words.replace(/^Hippo.ts:\d+ has /, ""));
  expect(changes).toEqual(
    expect.arrayContaining([
      "1 in place of 0",
      ">= in place of >",
      "Action.LEFT in place of Action.HOP",
      "private static left: number in place of private left: number",
    ]),
  );
  expect(mutants.find(({ words }) => words.includes("static")).file.text).toContain("Hippo.left--");
});

it("says how far the model is known, and that the checks catch its mutants", async () => {
  const { shown, problems } = await task.validate({ seed: "spec", hosts, thorough: false });
  expect(problems).toEqual([]);
  expect(shown).toEqual([
    expect.stringContaining("its states close, and it behaves as a machine of 6 states"),
    expect.stringMatching(/catch \d+ mutants/),
  ]);
});

it("reports the mutants that differ where the checks are blind, and no others", async () => {
  const { settings, models } = task as CritterTask;
  const plan = generateTests(settings, settings.species[0], "spec");
  const model = models.get("Mouse");
  const [own] = model.source.files;
  const files = [
    {
      ...own,
      text: own.text.replace("private Color coat;", "private Color coat; final int unused = 7;"),
    },
  ];
  const { problems } = await validateModel({
    target: plan,
    model: { ...model, source: { ...model.source, files } },
    checks: plan.modelChecks,
    hosts,
    framework: FRAMEWORK,
    judge: () => Promise.resolve(new Map()),
  });
  const messages = problems.map(({ message }) => message).join("\n");
  expect(messages).toContain("has Action.LEFT in place of Action.HOP");
  expect(messages).not.toContain("8 in place of 7");
});
