import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Grader } from "../../../src/grading/grader";
import type { Result } from "../../../src/grading/result";
import { findJdk } from "../../../src/hosts/java/jdk";
import { assignmentOf } from "../../../src/library/grading";
import { critterGrader, folderWith, MAIN } from "../../support/command";
import { troubleIn } from "../conduct";
import { type Case, gradeLion, LION_ALONE, lionWith } from "../lions";
import { descendantsOf, hasOwnNetwork, hostsOf, isRunning, kill, until } from "../processes";

const onLinux = process.platform === "linux" ? describe : describe.skip;
const TRIAL = ["--unshare-all", "--proc", "/proc", "--dev", "/dev", "--ro-bind", "/", "/", "true"];
const bubblewrapWorks = spawnSync("bwrap", TRIAL).status === 0;

function classOf(slots: Case = {}) {
  return folderWith({
    "java/Lion.java": lionWith("java", slots),
    "typescript/Lion.ts": lionWith("typescript", slots),
  });
}

async function gradeWith(env: object) {
  const args = ["grade", classOf(), "--assignment", LION_ALONE, "--json"];
  const { code, stdout } = await critterGrader(args, { env });
  return { code, submissions: (JSON.parse(stdout) as Result).submissions };
}

onLinux("a grader that is ended while student code is looping", () => {
  it.each([
    { signal: "SIGINT", bubblewrap: true },
    { signal: "SIGINT", bubblewrap: false },
    { signal: "SIGKILL", bubblewrap: true },
    { signal: "SIGKILL", bubblewrap: false },
  ])(
    "leaves no host and the earlier reports after $signal, with bubblewrap $bubblewrap",
    async ({ signal, bubblewrap }) => {
      const earlier = { "grades.csv": "earlier grades", "results.json": "earlier results" };
      const out = folderWith(earlier);
      const patient = readFileSync(LION_ALONE, "utf8").replace(/Seconds: [\d.]+/g, "Seconds: 600");
      const cwd = folderWith({ "assignment.yaml": patient });
      const bare = { PATH: folderWith(), JAVA_HOME: (await findJdk()).home };
      const work = classOf({ move: "while (this.turns == 0) {}" });
      const grader = spawn(process.execPath, [MAIN, "grade", work, "--out", out, "--jobs", "2"], {
        cwd,
        env: { ...process.env, ...(!bubblewrap && bare) },
        detached: true,
        stdio: "ignore",
      });
      const ended = once(grader, "exit");
      let started: number[] = [];
      try {
        const runners = () => hostsOf(grader.pid, /grader\.host\.|runner\/main\.js/);
        await until(
          "both runners loop",
          () => runners().filter((r) => r.seconds > 0.8).length === 2,
        );
        started = descendantsOf(grader.pid).map(({ pid }) => pid);
        const sandboxed = hostsOf(grader.pid).map(({ pid }) => hasOwnNetwork(pid));
        expect(sandboxed).toEqual(Array(3).fill(bubblewrap && bubblewrapWorks));

        // A terminal sends Ctrl-C to the whole process group.
        process.kill(signal === "SIGINT" ? -grader.pid : grader.pid, signal);
        await ended;
        await until("every host has ended", () => !started.some(isRunning));
      } finally {
        grader.kill("SIGKILL");
        started.filter(isRunning).forEach(kill);
      }
      const kept = readdirSync(out).map((name) => [
        name,
        readFileSync(path.join(out, name), "utf8"),
      ]);
      expect(Object.fromEntries(kept)).toEqual(earlier);
    },
  );
});

onLinux("a troubled machine", () => {
  it("changes no result by killing hosts in mid-run while other work loads the cores", async () => {
    const assignment = assignmentOf({ assignment: LION_ALONE });
    const limits = { ...assignment.limits, callSeconds: 1, batchSeconds: 5 };
    const grader = new Grader({ ...assignment, limits }, { jobs: 2 });
    const cases = [{}, { move: "if (this.turns == 5) this.turns = 0;" }];
    const gradeAll = () =>
      Promise.all(
        (["java", "typescript"] as const).flatMap((language) =>
          cases.map((slots) => gradeLion(grader, language, lionWith(language, slots))),
        ),
      );
    const load = [];
    try {
      const calm = await gradeAll();
      expect(calm.map((one) => troubleIn(one).length)).toEqual([0, 1, 0, 1]);
      const spin = "for (const end = Date.now() + 60000; Date.now() < end; );";
      load.push(...[0, 1].map(() => spawn(process.execPath, ["-e", spin])));
      const troubled = gradeAll();
      let killed = 0;
      for (const wait of [10, 700]) {
        await sleep(wait);
        killed += hostsOf(process.pid).map(({ pid }) => kill(pid)).length;
      }
      expect(await troubled).toEqual(calm);
      expect(killed).toBeGreaterThanOrEqual(3);
    } finally {
      load.forEach((one) => one.kill("SIGKILL"));
      await grader.close();
    }
  });

  it("grades without a bubblewrap that is installed but broken", async () => {
    const bin = folderWith({ bwrap: '#!/bin/sh\necho tried >> "$0.log"\nexit 1\n' });
    chmodSync(path.join(bin, "bwrap"), 0o755);
    const { code, submissions } = await gradeWith({ PATH: bin, JAVA_HOME: (await findJdk()).home });
    expect([code, ...submissions.map(troubleIn)]).toEqual([0, [], []]);
    expect(readFileSync(path.join(bin, "bwrap.log"), "utf8")).toContain("tried");
  });

  it("grades TypeScript with no JDK, and gives Java no grade but what to install", async () => {
    const { code, submissions } = await gradeWith({ PATH: folderWith(), JAVA_HOME: "" });
    const [java, typescript] = submissions;
    expect([code, java.score, troubleIn(typescript)]).toEqual([2, null, []]);
    expect(java.checks[0]).toMatchObject({
      status: "error",
      message: expect.stringContaining("install a JDK 17 or later"),
    });
  });
});
