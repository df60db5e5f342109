import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { critterGrader, folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";
import { startWatch } from "../support/watch";

const OPEN = { kind: "open", choices: {} };

async function until(holds: () => boolean) {
  while (!holds()) await pause(20);
}

function living(): number[][] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" });
  return rows
    .split("\n")
    .filter((row) => !row.includes("Z"))
    .map((row) => row.trim().split(/\s+/, 2).map(Number));
}

describe("watch", () => {
  it("shows the standard animals from an empty folder, with a busy port and no browser", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    await once(other, "listening");
    const { port } = other.address() as AddressInfo;
    const env = { BROWSER: path.join(folderWith(), "no-such-browser") };
    const watch = await startWatch(["--port", `${port}`], { env, open: true }).finally(() =>
      other.close(),
    );
    await until(() => watch.stderr().includes("No browser"));
    expect(watch.stderr()).toContain(`Port ${port} is not free`);
    expect(watch.stderr()).toContain(watch.url);
    const { scene } = await watch.ask(OPEN);
    expect(scene.labels).toEqual(["Bear", "Lion", "Tiger", "FlyTrap", "Food"]);
    expect(await watch.stop("SIGTERM")).toBe(0);
  });

  it("hands its address to the browser, and tells of a first file in an empty folder", async () => {
    const [cwd, tools] = [folderWith(), folderWith()];
    const [BROWSER, opened] = [path.join(tools, "browser"), path.join(tools, "opened")];
    writeFileSync(BROWSER, `#!/bin/sh\nprintf %s "$1" > "${opened}"\n`, { mode: 0o755 });
    const watch = await startWatch([], { cwd, env: { BROWSER }, open: true });
    await until(() => existsSync(opened) && readFileSync(opened, "utf8") !== "");
    expect(readFileSync(opened, "utf8")).toBe(watch.url);

    const events = (await fetch(`${watch.url}events`)).body!.getReader();
    const husky = `import { Critter } from "critter-grader";\nexport class Husky extends Critter {}`;
    writeFileSync(path.join(cwd, "Husky.ts"), husky);
    expect(Buffer.from((await events.read()).value!).toString()).toContain("event: saved");
    await events.cancel();
    expect((await watch.ask(OPEN)).offers).toContainEqual({
      label: "Husky",
      file: "Husky.ts",
      count: 30,
    });
  });

  it("ends its hosts on Ctrl-C", async () => {
    const watch = await startWatch([path.join(ROOT, "student-submissions/all-correct-java")]);
    const { world } = await watch.ask(OPEN);
    await watch.ask({ kind: "frames", world, from: 0, to: 1 });
    const hosts = living().flatMap(([pid, parent]) => (parent === watch.pid ? [pid] : []));
    expect(hosts).not.toEqual([]);
    expect(await watch.stop("SIGINT")).toBe(0);
    await until(() => !living().some(([pid]) => hosts.includes(pid)));
  });

  it.each([
    [["nowhere"], "nowhere"],
    [["--port", "70000"], "65535"],
  ])("refuses %j", async (args, named) => {
    const { code, stdout, stderr } = await critterGrader(["watch", "--no-open", ...args]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(named);
  });
});
