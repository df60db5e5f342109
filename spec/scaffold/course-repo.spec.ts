import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { courseWorkflows } from "../../src/scaffold/workflows";
import { folderWith, run } from "../support/command";
import { ROOT } from "../support/fixtures";

const SEED = "it's: $mine #1";
const PLAN = readFileSync(
  path.join(ROOT, "fixtures/game-plans/carrots-lacks-otherwise.txt"),
  "utf8",
);
const GIT = "git -c user.name=ta -c user.email=ta@example.edu -c commit.gpgsign=false";

/** A course repo, whose `push` commits files and runs the workflow's commands in a fresh clone. */
function courseRepo(shards: number) {
  const top = folderWith({
    "repo/assignment.yaml": "extends: plans-carrots",
    "repo/submissions/.gitkeep": "",
  });
  symlinkSync(ROOT, `${top}/package`, "junction");
  const { jobs } = parse(
    courseWorkflows("github", shards, false, SEED)[".github/workflows/grade.yml"] as string,
  );
  const commandOf = ({ steps }) => steps.findLast((step) => step.run).run;
  const commands =
    shards === 1
      ? commandOf(jobs.grade)
      : `for SHARD in 1 2; do\n${commandOf(jobs.part)}done\n${commandOf(jobs.merge)}`;
  return {
    read: (name: string) => readFileSync(`${top}/clone/reports/${name}`, "utf8"),
    push(files: Record<string, string>, grade = true) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(path.dirname(`${top}/repo/${name}`), { recursive: true });
        writeFileSync(`${top}/repo/${name}`, text);
      }
      const commit = `git init -q repo; cd repo; git add -A; ${GIT} commit -qm push; cd ..`;
      const job = `rm -rf clone; git clone -q repo clone; cd clone\n${commands}`;
      return run("bash", ["-ec", `${commit}\n${grade ? job : ""}`], {
        cwd: top,
        env: { RUNNER_TEMP: top },
      });
    },
  };
}

it.each([1, 2])(
  "runs a course repo's job of %i shards, from the first push to changed work",
  async (shards) => {
    const repo = courseRepo(shards);
    expect(await repo.push({})).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("nothing to grade"),
    });

    await repo.push(
      {
        "submissions/a/plan.txt": PLAN,
        "submissions/b/plan.txt": PLAN,
        "roster.csv": "Student,ID,Section\nA,a,1\nB,b,1\nC,c,1\n",
        "students.csv": "student,group\nb,1\nc,1\n",
        "reports/overrides.csv":
          "student,check,points,comment\na,total,1,Appeal\nb,total,2,Appeal\n",
      },
      false,
    );
    await repo.push({ "submissions/a/plan.txt": `${PLAN}\n` }, false);
    // A spreadsheet saves every line anew, which confirms nothing.
    const { code, stdout } = await repo.push({
      "reports/overrides.csv":
        "student;check;points;comment\r\na;total;1,0;Appeal\r\nb;total;2,0;Appeal\r\n",
    });
    expect([code, stdout.match(/\w+'s submission has changed/g)]).toEqual([
      0,
      ["a's submission has changed"],
    ]);
    expect(repo.read("gradebook.csv")).toMatch(/A,a,1,1\nB,b,1,2\nC,c,1,2\n$/);
    expect(JSON.parse(repo.read("results.json")).seed).toBe(SEED);
    if (shards > 1) return;

    const confirmed = await repo.push({
      "reports/overrides.csv": "student,check,points,comment\na,total,1,Again\n",
    });
    expect(confirmed).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining("has changed"),
    });
  },
);
