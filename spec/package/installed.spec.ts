import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { folderWith, run } from "../support/command";
import { ROOT } from "../support/fixtures";

const QUIET = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];

async function succeeds(file: string, args: string[], cwd: string) {
  const result = await run(file, args, { cwd });
  expect({ code: result.code, stderr: result.code && result.stderr }).toEqual({
    code: 0,
    stderr: 0,
  });
  return result.stdout;
}

/** A git repository of the project's files as they are now, with nothing built or installed. */
async function freshClone() {
  const clone = folderWith();
  const names = ["package.json", "package-lock.json", "tsconfig.json", ".gitignore", "README.md"];
  for (const name of [
    ...names,
    "src",
    "assignments",
    "schemas",
    "templates",
    "fixtures",
    "student-submissions",
  ]) {
    cpSync(path.join(ROOT, name), path.join(clone, name), { recursive: true });
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    [...author, "commit", "-qm", "Test"],
  ]) {
    await succeeds("git", args, clone);
  }
  return clone;
}

async function installed(source: string) {
  const project = folderWith({ "package.json": "{}" });
  await succeeds("npm", ["install", ...QUIET, source], project);
  return project;
}

async function scoreOf(project: string, sample: string) {
  const command = path.join(project, "node_modules/.bin/critter-grader");
  const submission = path.join(ROOT, "student-submissions", sample);
  return JSON.parse(await succeeds(command, ["check", submission, "--json"], project))
    .submissions[0].score;
}

describe("the package", () => {
  it("grades when it is installed from a git URL", async () => {
    const project = await installed(`git+file://${await freshClone()}`);
    expect(await scoreOf(project, "all-correct-java")).toBe(20);
  });

  it("grades when it is installed from npm pack, and holds no solution", async () => {
    const folder = folderWith();
    // Other tests are running from dist, so it must not be built again now.
    const staged = folderWith();
    for (const name of [
      "dist",
      "src",
      "assignments",
      "schemas",
      "templates",
      "fixtures",
      "student-submissions",
    ]) {
      cpSync(path.join(ROOT, name), path.join(staged, name), { recursive: true });
    }
    const manifest = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
    cpSync(
      path.join(folderWith({ m: JSON.stringify({ ...manifest, scripts: {} }) }), "m"),
      path.join(staged, "package.json"),
    );
    await succeeds("npm", ["pack", "--loglevel=error", "--pack-destination", folder], staged);
    const project = await installed(path.join(folder, readdirSync(folder)[0]));

    expect(await scoreOf(project, "all-correct-java")).toBe(20);
    expect(await scoreOf(project, "all-correct-typescript")).toBe(20);
    const script = `require("critter-grader").simulate({ rounds: 1 }).then((o) => console.log(o.each))`;
    expect(await succeeds(process.execPath, ["-p", `${script}, ""`], project)).toContain("30");

    const root = path.join(project, "node_modules/critter-grader");
    const sources = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
      (file) => /\.(java|[jt]s)$/.test(file) && !file.startsWith("node_modules"),
    );
    const solution =
      /class (Bear|Lion|Tiger|WhiteTiger|Giant|Husky|NinjaCat|Weaver|Hopper) extends/;
    expect(sources.length).toBeGreaterThan(100);
    expect(
      sources.filter((file) => solution.test(readFileSync(path.join(root, file), "utf8"))),
    ).toEqual([]);
  });
});
