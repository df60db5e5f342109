import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { cannotWrite } from "../../src/reports/folder";
import { LION_ALONE, lionWith } from "../hosts/lions";
import { folderWith, MAIN, run } from "../support/command";

const onLinux = process.platform === "linux" ? describe : describe.skip;
const GRADE = `"${process.execPath}" "${MAIN}" grade class --assignment lion.yaml --jobs 1 --out out`;
const UNUSED_USER = 54_320;

function classOf(files: Record<string, string>) {
  return folderWith({ ...files, "lion.yaml": readFileSync(LION_ALONE) });
}

function mixedClass() {
  const java = lionWith("java");
  const script = lionWith("typescript");
  return classOf({
    "class/a/Lion.java": java,
    "class/b/Lion.ts": script,
    "class/c/Lion.java": java,
  });
}

it("names the report that another program holds open", () => {
  const error = { code: "EPERM", syscall: "rename", dest: path.join("out", "grades.csv") };
  expect(cannotWrite("out", error).message).toContain("grades.csv seems to be open");
});

onLinux("a machine with too few", () => {
  it.each([24, 32])("open files, %i, gives one line and exit code 2", async (most) => {
    const { code, stderr } = await run("bash", ["-c", `ulimit -n ${most}; exec ${GRADE}`], {
      cwd: mixedClass(),
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .*too few open files.*\n$/)]);
  });

  it("open files to read its own manifest gives the same line", async () => {
    // How many files Node needs for itself depends on its version, so take all that are left.
    const cwd = folderWith({
      "take-files.js": `const fs = require("node:fs");
        const read = fs.readFileSync;
        fs.readFileSync = (file, ...rest) => {
          if (String(file).endsWith("package.json")) for (;;) fs.openSync("take-files.js");
          return read(file, ...rest);
        };`,
    });
    const check = `"${process.execPath}" -r ./take-files.js "${MAIN}" check`;
    const { code, stderr } = await run("bash", ["-c", `ulimit -n 64; exec ${check}`], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .*too few open files.*\n$/)]);
  });

  // Root has no such limit, and any other user's count changes as tests run, so this needs a user
  // who runs nothing else.
  const user = { uid: UNUSED_USER, gid: UNUSED_USER };
  const canSwitch =
    process.getuid?.() === 0 && spawnSync(process.execPath, [MAIN, "--help"], user).status === 0;
  (canSwitch ? it : it.skip)("processes gives one line and exit code 2", () => {
    const cwd = mixedClass();
    chmodSync(cwd, 0o777);
    const options = { cwd, ...user, timeout: 120_000, encoding: "utf8" } as const;
    const { status, stderr } = spawnSync("bash", ["-c", `ulimit -u 40; exec ${GRADE}`], options);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: .*too few processes.*\n$/),
    ]);
  });
});

onLinux("a reader that closes standard error", () => {
  it("changes neither the exit code nor the reports", async () => {
    const cwd = classOf({
      "class/a/Lion.ts": lionWith("typescript"),
      "class/b/Lion.ts": lionWith("typescript"),
      "overrides.csv": "student,check,points,comment\nnobody,total,1,x\n",
    });
    const command = `set -o pipefail; ${GRADE} --json --overrides overrides.csv 2>&1 | true`;
    const { code } = await run("bash", ["-c", command], { cwd });
    expect([code, existsSync(path.join(cwd, "out/index.html"))]).toEqual([0, true]);
  });
});
