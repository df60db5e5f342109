import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ownWorkFor } from "../../../../src/grading/supplied-files";
import { listClass } from "../../../../src/intake/class";
import { readSubmission } from "../../../../src/intake/single";
import { assignmentOf } from "../../../../src/library/grading";
import { init } from "../../../../src/library/init";
import { EDITION_NAMES } from "../../../../src/worlds/critters/engine/edition";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";
import { blocksOf } from "../../../support/guide";

it("never takes the simulator for the student's work, edited or not, unless it holds a class of theirs", async () => {
  const folder = folderWith();
  await init(folder, { assignment: "critters-giant" });
  const ownFiles = async () => {
    const { files, notes } = ownWorkFor(assignmentOf({ assignment: "critters-giant" }))(
      await readSubmission(folder),
    );
    return [notes, files.map((file) => file.path).join(" ")];
  };
  const main = path.join(folder, "CritterMain.java");
  writeFileSync(
    main,
    readFileSync(main, "utf8").replaceAll("// frame", "frame").replaceAll("\n", "\r\n"),
  );
  appendFileSync(path.join(folder, "simulator/Simulator.java"), "// changed");
  expect(await ownFiles()).toEqual([[], "Bear.java Giant.java Husky.java Lion.java"]);
  appendFileSync(main, "class Wolf extends Critter {}");
  expect((await ownFiles())[1]).toContain("CritterMain.java");
});

it("is not taken for a class whose student is called simulator", async () => {
  const folder = folderWith();
  await init(folder, {});
  await expect(listClass(folder)).rejects.toThrow("holds one submission, not a class");
});

const QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const SIDES = ["Front", "Right", "Back", "Left"];
const NAMES = { E: "EMPTY", W: "WALL", S: "SAME", O: "OTHER" };
const WAYS = { N: "NORTH", E: "EAST", S: "SOUTH", W: "WEST" };

const cellsOf = (rows) =>
  rows
    .flatMap((row) => row.split(" "))
    .map((cell, square) => ({ cell, square }))
    .filter(({ cell }) => cell !== "..");

/** As Java prints a map. */
const mapText = (entries) => `{${entries.map((entry) => entry.join("=")).join(", ")}}`;

function seenOn({ sees, facing, infectCount, threats, neighborDirections }) {
  const answers = SIDES.flatMap((side, at) => [
    [`get${side}`, NAMES[sees[at]]],
    [`${side.toLowerCase()}Threat`, threats?.[at]],
    [`get${side}Direction`, WAYS[neighborDirections?.[at]]],
  ]);
  answers.push(["getDirection", WAYS[facing]], ["getInfectCount", infectCount]);
  return mapText(
    answers.filter(([, answer]) => answer !== undefined).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** The draws that make the engine's own shuffles give the recorded places and orders, among the actions. */
function scriptOf({ width, height, start, rounds }) {
  const slots = cellsOf(start).sort((a, b) => a.cell[0].localeCompare(b.cell[0]));
  const script = [..."ABC"].map((name) => slots.filter(({ cell }) => cell[0] === name).length);
  script.push(width, height);
  const swap = (list, wanted, to) => {
    const from = list.indexOf(wanted);
    [list[from], list[to]] = [list[to], wanted];
    return from;
  };
  const squares = [...Array(width * height).keys()];
  slots.forEach(({ cell, square }, slot) =>
    script.push(swap(squares, square, slot) - slot, "^>v<".indexOf(cell[1])),
  );

  const shuffled = [...slots.keys()];
  for (const { turns } of rounds) {
    const movers = turns.map(({ x, y }) =>
      slots.findIndex(({ square }) => square === y * width + x),
    );
    // Those that were infected before their turn come last, and so lose it here too.
    const order = [...movers, ...shuffled.filter((slot) => !movers.includes(slot))];
    for (let last = order.length - 1; last > 0; last--)
      script.push(swap(shuffled, order[last], last));
    turns.forEach(({ action, infected, sees, facing }, turn) => {
      script.push(infected, action);
      if (action === "HOP" && sees[0] === "E")
        slots[movers[turn]].square += { N: -width, E: 1, S: width, W: -1 }[facing];
    });
  }
  return script.join(" ");
}

describe.each(EDITION_NAMES)("the Java starter of the %s edition", (edition) => {
  const cwd = folderWith({ "LionTest.java": blocksOf("student.md", "java")[0] });
  const java = (main: string, input = "") =>
    execFileSync("java", [...QUICK, main], { cwd, input, encoding: "utf8" })
      .trim()
      .split(/\r?\n/);

  beforeAll(async () => {
    await init(cwd, { edition });
    cpSync(path.join(__dirname, "java/ReplayTrace.java"), path.join(cwd, "ReplayTrace.java"));
    execFileSync(
      "javac",
      [...QUICK.map((flag) => `-J${flag}`), "ReplayTrace.java", "LionTest.java"],
      { cwd },
    );
  });

  it("replays the recorded world with the same views, infections and grids", () => {
    const trace = JSON.parse(
      readFileSync(path.join(ROOT, `fixtures/conformance/${edition}.trace.json`), "utf8"),
    );
    expect(java("ReplayTrace", scriptOf(trace))).toEqual([
      ...cellsOf(trace.start).map(() => "born"),
      ...trace.rounds.flatMap(({ turns, end }) => [
        ...turns.flatMap((turn) => [seenOn(turn), ...(turn.infected ? ["born"] : [])]),
        mapText(cellsOf(end).map(({ square, cell }) => [square, cell])),
      ]),
    ]);
  });

  it("runs the test of the student's guide, on a Lion that solves nothing", () => {
    expect(java("LionTest")).toEqual(["LEFT", "[LEFT, LEFT, LEFT]"]);
  });
});
