import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { init } from "../../../../src/library/init";
import { folderWith, run } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";

const cwd = folderWith();
const edit = (name: string, from: string, to: string) =>
  writeFileSync(path.join(cwd, name), readFileSync(path.join(cwd, name), "utf8").replace(from, to));

async function compileAndPress(...orders: string[]) {
  const sources = readdirSync(cwd).filter((name) => name.endsWith(".java"));
  expect(await run("javac", ["-J-XX:TieredStopAtLevel=1", ...sources], { cwd })).toMatchObject({
    code: 0,
    stderr: "",
  });
  const java = ["java", "-XX:TieredStopAtLevel=1", "PressButtons", ...orders];
  const { code, stdout, stderr } = await run(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x800x24", "timeout", "200", ...java],
    { cwd },
  );
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return stdout.trim().split("\n");
}

beforeAll(async () => {
  await init(cwd, {});
  cpSync(path.join(__dirname, "java/PressButtons.java"), path.join(cwd, "PressButtons.java"));
  cpSync(
    path.join(ROOT, "student-submissions/all-correct-java/Lion.java"),
    path.join(cwd, "Lion.java"),
  );
  edit("CritterMain.java", "// frame.add(30, Lion", "frame.add(30, Lion");
});

it("runs CritterMain with a Lion added: step, debug arrows, speed, start, stop and counts", async () => {
  const [start, stepped, plain, arrows, stopped, later] = await compileAndPress(
    ...["texts", "Step", "texts", "pixels", "Debug", "pixels"],
    ...["fastest", "Start", "await:Round \\d\\d\\d", "Stop", "texts", "pixels", "texts"],
  ).then((lines) => lines.toSpliced(5, 1));
  expect(start).toBe("Round 0|Lion: 30|FlyTrap: 30|Food: 30|Speed");
  expect(stepped).toMatch(/^Round 1\|/);
  expect(arrows).not.toBe(plain);
  const counts = [...stopped.matchAll(/: (\d+)/g)].map(([, count]) => Number(count));
  expect(counts).not.toEqual([30, 30, 30]);
  expect(counts.reduce((sum, count) => sum + count)).toBe(90);
  expect(later).toBe(stopped);
});

it("stops at an exception, and shows the student's line", async () => {
  edit("CritterMain.java", "// frame.add(30, Bear", "frame.add(30, Bear");
  edit("Bear.java", "super.getMove(info)", 'Action.valueOf("JUMP")');
  const [texts] = await compileAndPress("Start", "await:has stopped", "Step", "texts");
  expect(texts).toMatch(/^Round 1\|.*JUMP \(Bear.java:9\)/);
});
