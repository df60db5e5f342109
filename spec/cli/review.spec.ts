import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { releasedFiles } from "../released/released";
import { DESIGN, markedClass, unmarked, withRubric } from "../review/marked-class";
import { critterGrader, folderWith } from "../support/command";
import { startReview } from "../support/watch";

const IDS = Array.from({ length: 30 }, (_, at) => `s${at}`);

it("loses no saved mark when it is killed while it saves, or while it writes the reports", async () => {
  const { out, read, written } = await markedClass(withRubric(...IDS.map((id) => unmarked(id))));
  let count = 0;
  for (const delay of [0, 3, 11, 29, 47]) {
    const { ask, stop } = await startReview([out, "--as", "Ana"]);
    const save = async () => {
      const action = {
        kind: "comment",
        student: "s0",
        file: "Husky.java",
        line: count + 1,
        text: "Saved.",
      };
      await ask({ action });
      count++;
    };
    await save();
    const marking = (async () => {
      for (;;) await (delay > 20 ? ask({ action: { kind: "publish" } }).then(save) : save());
    })().catch(() => {});
    await pause(delay);
    await stop("SIGKILL");
    await marking;
    const lines = JSON.parse(read("marks/ana.json")).entries.map(
      ({ line }: { line: number }) => line,
    );
    expect(lines).toEqual(expect.arrayContaining(Array.from({ length: count }, (_, at) => at + 1)));
  }
  await written();
  expect(JSON.parse(read("results.json")).submissions[0].comments.length).toBeGreaterThanOrEqual(
    count,
  );
});

it("loses no mark when one marker runs it twice", async () => {
  const { out, read } = await markedClass(withRubric(...IDS.slice(0, 8).map((id) => unmarked(id))));
  const both = await Promise.all([0, 1].map(() => startReview([out, "--as", "Ana"])));
  const toggle = (student: string, at: number) =>
    both[at % 2].ask({ action: { kind: "toggle", student, check: DESIGN, item: "repeats" } });
  await Promise.all(IDS.slice(0, 8).map(toggle));
  expect(JSON.parse(read("marks/ana.json")).entries).toHaveLength(8);
});

it("goes on while grade runs, shows its results, and writes the reports when it ends", async () => {
  const cwd = folderWith({
    "assignment.yaml":
      "extends: plans-bones\nrubric: { plan/clarity: [{ id: clear, points: 1 }] }\npoints: { plan/clarity: 1 }",
    "class/a/plan.txt": "There is a dog.",
    "more/b/plan.txt": "There is a bone.",
  });
  await critterGrader(["grade", "class"], { cwd });
  const { url, ask, stop, stderr } = await startReview(["--as", "Ana"], { cwd });
  const mark = async (show: string) => {
    const { work } = (await ask({ show })).student;
    return ask({
      action: { kind: "toggle", student: show, work, check: "plan/clarity", item: "clear" },
    });
  };
  const [graded] = await Promise.all([
    critterGrader(["grade", "more", "--update"], { cwd }),
    mark("a"),
  ]);
  expect(graded.code).toBe(0);
  expect((await mark("b")).class.students).toMatchObject([{ needs: [] }, { needs: [] }]);

  const world = await fetch(`${url}world/ask?student=b`, { method: "POST", body: "{}" });
  expect(await world.text()).toContain("There is a bone");

  expect(await stop("SIGINT")).toBe(0);
  expect(stderr()).toContain("The reports now have all the marks.");
  expect(readFileSync(path.join(cwd, "reports/grades.csv"), "utf8")).toMatch(
    /\na,.*graded.*,1\nb,.*graded.*,1\n/,
  );
});

it("opens a released reports folder, and leaves its reports for grade to write", async () => {
  const cwd = releasedFiles();
  const results = () => readFileSync(path.join(cwd, "reports/results.json"), "utf8");
  const before = results();
  const { ask, stop, stderr } = await startReview(["--as", "Ana"], { cwd });
  const { student, class: view } = await ask({ show: "correct-java" });
  expect([student.score, student.files.length > 0, view.notices]).toEqual(["6.5/8.75", true, []]);
  await ask({
    action: { kind: "set", students: [student], check: "adjustment/marking", points: "1" },
  });
  await stop();
  expect([stderr(), results()]).toEqual([expect.stringContaining("Run grade again"), before]);
});

it("names what is wrong with its arguments", async () => {
  const { out } = await markedClass(withRubric(unmarked("a")));
  const errorOf = async (...args: string[]) => (await critterGrader(["review", ...args])).stderr;
  expect(await errorOf()).toContain("There is no results.json in reports. Run grade first");
  expect(await errorOf(out, "--section", "Lab 9")).toContain('There is no section "Lab 9"');
});
