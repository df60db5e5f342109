import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, run } from "../support/command";
import { ROOT } from "../support/fixtures";

const QUIET = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];
const FILES = ["package.json", "package-lock.json", "tsconfig.json", ".gitignore", "README.md"];
const FOLDERS = [
  ...["src", "scripts", "assignments", "schemas", "templates"],
  ...["fixtures", "student-submissions"],
];

const clone = folderWith();
const project = folderWith({ "package.json": "{}" });
const installed = path.join(project, "node_modules/critter-grader");

async function succeeds(file: string, args: string[], cwd: string) {
  const result = await run(file, args, { cwd });
  expect({ code: result.code, stderr: result.code && result.stderr }).toEqual({
    code: 0,
    stderr: 0,
  });
  return result.stdout;
}

function copyToClone(name: string) {
  cpSync(path.join(ROOT, name), path.join(clone, name), { recursive: true });
}

async function scoreOf(sample: string) {
  const command = path.join(project, "node_modules/.bin/critter-grader");
  const submission = path.join(ROOT, "student-submissions", sample);
  return JSON.parse(await succeeds(command, ["check", submission, "--json"], project))
    .submissions[0].score;
}

describe("the package", () => {
  beforeAll(() => [...FILES, ...FOLDERS].forEach(copyToClone));

  it("grades when it is installed from a git URL", async () => {
    const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
    await succeeds("git", ["init", "-q"], clone);
    await succeeds("git", ["add", "-A"], clone);
    await succeeds("git", [...author, "commit", "-qm", "Test"], clone);
    await succeeds("npm", ["install", ...QUIET, `git+file://${clone}`], project);
    expect(await scoreOf("all-correct-java")).toBe(20);
  }, 480_000);

  it("grades when it is installed from npm pack, and holds no solution", async () => {
    // The test above builds the package, so this one packs the build that is there.
    copyToClone("dist");
    const manifest = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
    writeFileSync(path.join(clone, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    const packed = folderWith();
    await succeeds("npm", ["pack", "--loglevel=error", "--pack-destination", packed], clone);
    // Only the libraries stay from that install.
    rmSync(installed, { recursive: true, force: true });
    const tarball = path.join(packed, readdirSync(packed)[0]);
    await succeeds("npm", ["install", ...QUIET, tarball], project);

    expect(await scoreOf("all-correct-java")).toBe(20);
    expect(await scoreOf("all-correct-typescript")).toBe(20);
    const script = `require("critter-grader").simulate({ rounds: 1 }).then((o) => console.log(o.each))`;
    expect(await succeeds(process.execPath, ["-p", `${script}, ""`], project)).toContain("30");

    const sources = readdirSync(installed, { recursive: true, encoding: "utf8" }).filter(
      (file) => /\.(java|[jt]s)$/.test(file) && !file.startsWith("node_modules"),
    );
    const solution =
      /class (Bear|Lion|Tiger|WhiteTiger|Giant|Husky|NinjaCat|Weaver|Hopper) extends/;
    expect(sources.length).toBeGreaterThan(100);
    expect(
      sources.filter((file) => solution.test(readFileSync(path.join(installed, file), "utf8"))),
    ).toEqual([]);
  });
});
