import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { feedbackText } from "../../src/reports/feedback";
import { highlighted } from "../../src/review/page/highlight";
import { contentsOf, ERROR, FAILED, REVIEW } from "../reports/made-up";
import { CREATIVITY, DESIGN, markedClass, RUBRIC, unmarked, withRubric } from "./marked-class";

const one = () => markedClass(withRubric(unmarked("a")));

/** Ana chose teamwork, and Ben added memory. */
async function disagreement() {
  const reports = await one();
  const [ana, ben] = [reports.marker("Ana"), reports.marker("Ben")];
  await ana.toggle("a", "teamwork");
  await ana.accept("a");
  await ben.toggle("a", "memory");
  return { ...reports, ana, ben };
}

describe("marking by rubric", () => {
  it("adds items up from 0, takes them off full points, and stays within the check's points", async () => {
    const { marker, written, read } = await markedClass(
      withRubric(...["a", "b", "c", "d"].map((id) => unmarked(id))),
    );
    const ana = marker("Ana");
    await ana.accept("a");
    await ana.toggle("b", "teamwork");
    await ana.toggle("b", "repeats", DESIGN);
    for (const item of ["teamwork", "memory"]) await ana.toggle("c", item);
    await ana.accept("c");
    await ana.toggle("d", "teamwork");
    expect((await ana.view()).behind).toBe(true);
    expect((await written()).scores).toEqual({ a: 21, b: 21.5, c: 23, d: "pending" });
    expect((await ana.view()).behind).toBe(false);
    expect(read("students/b.html")).toContain("They help each other. (+1)");
    expect(read("students/b.html")).not.toMatch(/Ana|badge failed/);
  });

  it("leaves a student unmarked when the last item is taken back, and undoes each change", async () => {
    const { marker, read } = await one();
    const ana = marker("Ana");
    await ana.toggle("a", "repeats", DESIGN);
    const first = read("marks/ana.json");
    await ana.toggle("a", "teamwork");
    await ana.toggle("a", "teamwork");
    expect((await ana.see("a")).needs).toEqual(["unmarked"]);
    expect((await ana.act({ kind: "undo" })).student).toMatchObject({
      score: "21.5/23",
      needs: [],
    });
    await ana.act({ kind: "undo" });
    expect(read("marks/ana.json")).toBe(first);
  });

  it("rescores everyone when an item's points change, and holds back a mark whose item is gone", async () => {
    const { marker, written } = await markedClass(withRubric(unmarked("a"), unmarked("b")));
    const ana = marker("Ana");
    for (const [id, item] of [
      ["a", "teamwork"],
      ["b", "memory"],
    ]) {
      await ana.toggle(id, item);
      await ana.accept(id);
    }
    const { scores, text } = await written({
      rubric: { ...RUBRIC, [CREATIVITY]: [{ id: "teamwork", points: 0.25 }] },
    });
    expect(scores).toEqual({ a: 21.25, b: "pending" });
    expect(text).toContain('Ana chose "memory", which is not in the rubric');
    await ana.toggle("b", "teamwork");
    expect((await written()).scores.b).toBe(21.25);
  });

  it("writes the same reports twice", async () => {
    const { out, written } = await disagreement();
    await written();
    const first = contentsOf(out);
    expect((await written()).text).toContain("No marks changed");
    expect(contentsOf(out)).toEqual(first);
  });

  it.each(["3", "-1", "two", "1/2"])("refuses %s as the points for creativity", async (points) => {
    const ana = (await one()).marker("Ana");
    await expect(ana.set("a", CREATIVITY, points)).rejects.toThrow("Give a number from 0 to 2");
  });
});

describe("markers who disagree", () => {
  it("hold the grade back, and are named to the staff alone", async () => {
    const { ana, written, read } = await disagreement();
    const { scores, text } = await written();
    const both = "Ana gave 1 (teamwork) and Ben gave 2 (teamwork and memory).";
    expect([scores.a, (await ana.see("a")).needs]).toEqual(["pending", ["disagreement"]]);
    expect(text).toContain(both);
    expect(read("index.html")).toContain(both);
    expect(read("students/a.html")).not.toMatch(/Ana|Ben|help each other/);
  });

  it("are settled by a third, who changes no other's file, until one of them marks again", async () => {
    const { ana, marker, written, read } = await disagreement();
    const theirs = () => [read("marks/ana.json"), read("marks/ben.json")];
    const before = theirs();
    await marker("Head").choose("a", "Ben");
    expect([(await written()).scores.a, theirs()]).toEqual([23, before]);
    // This is the very mark that was replaced.
    await ana.toggle("a", "memory");
    expect((await written()).scores.a).toBe("pending");
    await ana.choose("a", "Ana");
    expect((await written()).scores.a).toBe(22);
  });

  it("still disagree if each settles it in their own favour on their own laptop", async () => {
    const { ana, ben, fileOf, written } = await disagreement();
    const first = readFileSync(fileOf("ana.json"));
    await ana.choose("a", "Ana");
    const settled = readFileSync(fileOf("ana.json"));
    writeFileSync(fileOf("ana.json"), first);
    await ben.choose("a", "Ben");
    writeFileSync(fileOf("ana.json"), settled);
    expect((await written()).scores.a).toBe("pending");
  });

  it.each(["Lion/moves", "total", "adjustment/marking"])(
    "on %s hold the grade back too",
    async (check) => {
      const { marker, written } = await one();
      await marker("Ana").accept("a");
      await marker("Ana").set("a", check, "5");
      await marker("Ben").set("a", check, "6");
      expect((await written()).scores.a).toBe("pending");
      await marker("Ben").set("a", check, "5,0");
      expect((await written()).scores.a).toBe({ "Lion/moves": 16, total: 5 }[check] ?? 26);
    },
  );

  it("give way to the student's own row in an overrides file, with a warning", async () => {
    const { ana, override, written } = await disagreement();
    override(`a,${CREATIVITY},0.5,On appeal.`);
    expect(await written()).toEqual({
      scores: { a: 21.5 },
      text: expect.stringContaining("not the mark by Ana, Ben"),
    });
    expect(await ana.see("a")).toMatchObject({ needs: [], score: "21.5/23" });
  });

  it("include an old copy of a marker's own file", async () => {
    const { marker, fileOf, written } = await one();
    await marker("Ana").toggle("a", "teamwork");
    copyFileSync(fileOf("ana.json"), fileOf("ana (1).json"));
    await marker("ANA").toggle("a", "memory");
    expect((await written()).text).toContain("ana (1).json gave 1 (teamwork) and ANA gave 2");
  });
});

describe("the marking page settles", () => {
  it("reviews, errors and flags", async () => {
    const flags = ["It is a near copy."];
    const { marker, written } = await markedClass(
      withRubric(unmarked("a", REVIEW), unmarked("b", ERROR), unmarked("c", {}, { flags })),
    );
    const ana = marker("Ana");
    const needs = async () => (await ana.view()).students.map((listed) => listed.needs.join());
    expect(await needs()).toEqual(["review,unmarked", "error,unmarked", "unmarked,flag"]);
    for (const id of ["a", "b", "c"]) await ana.accept(id);
    expect(await needs()).toEqual(["review", "error", ""]);
    await ana.set("a", "Lion/moves", "7");
    await ana.set("b", "total", "12");
    expect([await needs(), (await written()).scores]).toEqual([
      ["", "", ""],
      { a: 18, b: 12, c: 21 },
    ]);
  });

  it("a fault for all who share it, as one change", async () => {
    const { marker } = await markedClass(
      withRubric(unmarked("a", FAILED), unmarked("b"), unmarked("c", FAILED)),
    );
    const ana = marker("Ana");
    const [{ check, scores }] = (await ana.view()).faults;
    const students = await Promise.all(scores.map(([id]) => ana.seen(id)));
    const after = await ana.act({ kind: "set", students, check, points: "9" });
    expect(after.class.faults[0].scores).toEqual([
      ["a", 9],
      ["c", 9],
    ]);
    expect((await ana.act({ kind: "undo" })).class.faults[0].scores).toEqual(scores);
  });

  it("partners' work once, even if both handed it in", async () => {
    const { marker, written } = await markedClass(
      withRubric(unmarked("a"), unmarked("b")),
      { "students.csv": "student,group\na,1\nb,1\nc,1" },
      (out) => ({ students: path.join(out, "students.csv") }),
    );
    const ana = marker("Ana");
    await ana.accept("a");
    expect((await ana.view()).students.map(({ student }) => student)).toEqual(["a"]);
    expect((await written()).scores).toEqual({ a: 21, b: 21, c: 21 });
  });

  it("marks on work that has changed, also if it changed while it was on the screen", async () => {
    const { marker, grade, written, read } = await one();
    const ana = marker("Ana");
    const seen = await ana.seen("a");
    await ana.act({
      kind: "comment",
      ...seen,
      file: "Husky.java",
      line: 2,
      text: "Make it private.",
    });
    await grade(withRubric(unmarked("a", {}, { digest: "second" })));
    await ana.act({ kind: "accept", ...seen });
    expect(await written()).toEqual({
      scores: { a: 21 },
      text: expect.stringContaining("changed since it was marked"),
    });
    expect(read("students/a.html")).toMatch(/Husky.java:2, in an earlier version.*int turns;/);
    const ben = marker("Ben");
    expect((await ben.see("a")).needs).toEqual(["changed"]);
    await ben.accept("a");
    expect([(await ben.see("a")).needs, (await written()).text]).toEqual([
      [],
      expect.not.stringContaining("warning"),
    ]);
  });
});

it("keeps a comment as text in the pages and the feedback", async () => {
  const { marker, written, read } = await one();
  const ana = marker("<b>Ana");
  const text = "<b>=1+1\u001b[2J\n::error::x";
  await ana.act({ kind: "comment", ...(await ana.seen("a")), file: "Husky.java", line: 2, text });
  await ana.set("a", CREATIVITY, "1", text);
  const printed =
    (await written()).text + feedbackText(JSON.parse(read("results.json")).submissions[0], {});
  expect(read("students/a.html").match(/&lt;b&gt;=1\+1/g)).toHaveLength(3);
  expect(read("students/a.html") + read("index.html")).not.toContain("<b>");
  expect(printed).toContain("Husky.java:2 | int turns;\n  TA: <b>=1+1\\u001b[2J\n  \\::error::x");
  expect(printed).not.toContain("\u001b");
});

describe("a marker's file", () => {
  it.each([
    ["has a conflict of git's", (text: string) => `<<<<<<< HEAD\n${text}`, "ana.json is damaged"],
    ["is cut short", (text: string) => text.slice(0, -5), "ana.json is damaged"],
    [
      "has a misspelled key",
      (text: string) => text.replace('"items"', '"item"'),
      "Entry 1 is wrong",
    ],
    ["has an entry twice", (text: string) => text.replace(/\n\{.*/, "$&,$&"), "two entries"],
    [
      "is another assignment's",
      (text: string) => text.replace("critters-2009", "hw2"),
      "marks for hw2",
    ],
    [
      "is a later release's",
      (text: string) => text.replace('Version":1', 'Version":2'),
      "Update critter-grader",
    ],
  ])(
    "that %s stops the reports, is not written over, and stops no other marker",
    async (_, spoil, message) => {
      const { marker, fileOf, written, read } = await one();
      await marker("Ana").toggle("a", "teamwork");
      const spoiled = spoil(read("marks/ana.json"));
      writeFileSync(fileOf("ana.json"), spoiled);
      await expect(written()).rejects.toThrow(message);
      await expect(marker("Ana").accept("a")).rejects.toThrow(message);
      expect((await marker("Ben").accept("a")).class.notices.join()).toContain(message);
      expect(read("marks/ana.json")).toBe(spoiled);
    },
  );

  it("reads the same with Windows' line ends and a byte order mark", async () => {
    const { marker, fileOf, written, read } = await one();
    await marker("Ana").accept("a");
    writeFileSync(fileOf("ana.json"), `\ufeff${read("marks/ana.json").replaceAll("\n", "\r\n")}`);
    expect((await written()).scores.a).toBe(21);
  });

  it("keeps the marks of a student who is gone, and says so", async () => {
    const { marker, grade } = await markedClass(withRubric(unmarked("a"), unmarked("b")));
    await marker("Ana").accept("b");
    expect((await grade(withRubric(unmarked("a")))).text).toContain(
      "marks for b, whose work is not here",
    );
    expect(
      (await grade(withRubric(unmarked("a"), unmarked("b")))).result.submissions[1].score,
    ).toBe(21);
  });
});

it("lets a marker work on a laptop that has only the reports folder", async () => {
  const { marker, out } = await markedClass(
    withRubric(unmarked("a")),
    { "students.csv": "student,section\na,Lab 1" },
    (folder) => ({ students: path.join(folder, "students.csv") }),
  );
  rmSync(path.join(out, "students.csv"));
  const { students, notices } = (await marker("Ana").accept("a")).class;
  expect(students).toMatchObject([{ section: "Lab 1", score: "21/23" }]);
  expect(notices.join()).toContain("students.csv does not exist");
});

it("highlights source without changing it", () => {
  const text = 'int a = 1; /* two\n\nlines */ s("// no");\n"open';
  const lines = highlighted(text, "java");
  expect(lines.map((line) => line.map((piece) => piece.text).join("")).join("\n")).toBe(text);
  expect(
    lines.flat().flatMap(({ kind, text: piece }) => (kind ? `${kind} ${piece.trim()}` : [])),
  ).toEqual([
    "keyword int",
    "literal 1",
    "code-comment /* two",
    "code-comment lines */",
    'literal "// no"',
    'literal "open',
  ]);
});
