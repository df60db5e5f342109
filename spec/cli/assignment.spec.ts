import { builtInNames } from "../../src/assignment/load";
import { critterGrader, folderWith } from "../support/command";

function withFox(moves: string[], args: string[]) {
  const rules = moves.map((rule) => `      - ${rule}\n`).join("");
  const text = `species:\n  Fox:\n    text: "|"\n    moves:\n${rules}`;
  return critterGrader(["assignment", ...args], { cwd: folderWith({ "assignment.yaml": text }) });
}

it("lists the built-ins", async () => {
  const { stdout } = await critterGrader(["assignment", "list", "--json"]);
  expect(JSON.parse(stdout).assignments.map(({ name }: { name: string }) => name)).toEqual(
    builtInNames(),
  );
});

it("shows the handout and the points, in the chosen edition", async () => {
  const { stdout } = await withFox(
    ["{ oneOf: { HOP: 3, LEFT: 1 } }"],
    ["show", "--edition", "threat"],
  );
  expect(stdout).toContain('| `toString` | `"\\|"` |');
  expect(stdout).toContain("| Always | `HOP` (3 in 4) or `LEFT` (1 in 4), at random. |");
  expect(stdout).toContain("`frontThreat()`");
  expect(stdout).toContain("| Total |  | 8 |");
});

it.each(["critters-2009", "critters-giant", "critters-animal-kingdom"])(
  "proves %s",
  async (name) => {
    const { code, stdout } = await critterGrader(["assignment", "validate", name]);
    expect(stdout).toMatch(/Bear: the checks catch \d\d wrong versions/);
    expect(code).toBe(0);
  },
);

it("finds an unreachable rule, and a view that no rule covers", async () => {
  const rules = [
    "{ when: { front: [WALL, EMPTY, OTHER] }, do: HOP }",
    "{ when: { front: WALL }, do: LEFT }",
  ];
  const { code, stderr } = await withFox(rules, ["validate"]);
  expect(stderr).toMatch(
    /assignment.yaml:4: .*No rule covers the view \{ front: SAME, right: EMPTY/,
  );
  expect(stderr).toMatch(/assignment.yaml:6: .*unreachable.*rule 1 comes first/);
  expect(code).toBe(2);
});

it("finds a grid with too few squares for its critters", async () => {
  const text = "grid: { width: 5, height: 5 }\nspecies:\n  Fox: { free: true }\n";
  const cwd = folderWith({ "assignment.yaml": text });
  const { code, stderr } = await critterGrader(["assignment", "validate"], { cwd });
  expect(stderr).toMatch(/assignment.yaml:1: .*30 critters.*only 25 squares/);
  expect(code).toBe(2);
});

it("says so when a wrong version would escape", async () => {
  const { code, stdout } = await withFox(
    ["{ oneOf: { LEFT: 500, RIGHT: 501 } }"],
    ["validate", "--json"],
  );
  const { valid, problems } = JSON.parse(stdout);
  expect([code, valid]).toEqual([2, false]);
  expect(problems[0]).toMatchObject({
    line: 4,
    message: expect.stringContaining("Only its odds differ"),
  });
});

it("reports a file that does not load as JSON too", async () => {
  const { code, stdout } = await withFox(["{ do: JUMP }"], ["validate", "--json"]);
  expect([code, JSON.parse(stdout).problems[0].line]).toEqual([2, 5]);
});

it("does not ask for a version to be caught that behaves just as the reference does", async () => {
  const text =
    "species: { Fox: { color: { oneOf: [RED, BLUE], every: 1 }, moves: [{ do: HOP }] } }";
  const cwd = folderWith({ "assignment.yaml": text });
  expect(await critterGrader(["assignment", "validate"], { cwd })).toMatchObject({
    code: 0,
    stderr: "",
  });
});
