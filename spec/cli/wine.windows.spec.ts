import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Result } from "../../src/grading/result";
import { critterGrader, folderWith, MAIN } from "../support/command";
import { ROOT } from "../support/fixtures";

/* Runs the Windows builds of Node and the JDK under Wine. docs/architecture.md says how to get them. */

const TOOLS = path.resolve(process.env.WINDOWS_TOOLS ?? "windows-tools");
const home = folderWith();
const env = {
  ...process.env,
  WINEPREFIX: path.join(home, "prefix"),
  WINEDEBUG: "-all",
  // Wine would otherwise offer to download .NET and a browser.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  LC_ALL: "C.UTF-8",
  JAVA_HOME: onDriveZ(path.join(TOOLS, "Library/lib/jvm")),
  // These letters are in no one code page.
  CACHE: onDriveZ(path.join(home, "Łukasz 李")),
  CI: undefined,
  FORCE_COLOR: undefined,
};

function onDriveZ(file: string) {
  return `Z:${file.replaceAll("/", "\\")}`;
}

function wine(...args: string[]) {
  const { status, error } = spawnSync("wine", args, {
    cwd: home,
    env,
    stdio: "ignore",
    timeout: 600_000,
  });
  if (error) throw error;
  return status;
}

/** Node cannot write to a Unix pipe under Wine, so the output goes through a file. */
function onWindows(args: string[]) {
  const words = [path.join(TOOLS, "node.exe"), MAIN, ...args].map(
    (word) => `"${word.startsWith("/") ? onDriveZ(word) : word}"`,
  );
  writeFileSync(
    path.join(home, "run.bat"),
    `@set XDG_CACHE_HOME=%CACHE%\r\n@${words.join(" ")} <NUL >out.txt 2>err.txt\r\n`,
  );
  const code = wine("cmd", "/c", "run.bat");
  const [stdout, stderr] = ["out.txt", "err.txt"].map((name) =>
    readFileSync(path.join(home, name), "utf8"),
  );
  return { code, stdout, stderr };
}

function marksIn(json: string) {
  return (JSON.parse(json) as Result).submissions.map(({ id, score, checks }) => ({
    id,
    score,
    checks: checks.map(({ id, status, score, diagnosis, at }) => ({
      id,
      status,
      score,
      diagnosis,
      at,
    })),
  }));
}

beforeAll(() => {
  if (!existsSync(path.join(TOOLS, "node.exe")))
    throw new Error(`There is no node.exe in ${TOOLS}. Set WINDOWS_TOOLS.`);
  wine("wineboot", "-i");
  wine("winecfg", "-v", "win10");
});

it.each(["student-submissions", "fixtures/hosts/typescript"])(
  "gives %s the marks that Linux does",
  async (folder) => {
    const args = ["grade", path.join(ROOT, folder), "--json", "--out", path.basename(folder)];
    const [windows, linux] = [onWindows(args), await critterGrader(args)];
    expect([windows.code, windows.stderr]).toEqual([linux.code, linux.stderr]);
    expect(marksIn(windows.stdout)).toEqual(marksIn(linux.stdout));
  },
  900_000,
);

it("keeps its cache under a name that no code page holds", () => {
  expect(existsSync(path.join(home, "Łukasz 李/critter-grader"))).toBe(true);
});

it("writes type errors, and no colour codes, to a file", () => {
  const lion = path.join(ROOT, "fixtures/critters-2009/faulty/lion-misspells-action-ts/Lion.ts");
  const { code, stdout } = onWindows(["check", lion]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("type checker finds 1 error")]);
  expect(stdout).not.toContain("\u001b");
});
