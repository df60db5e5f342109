import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { run } from "../support/command";
import { startWatch } from "../support/watch";
import { compile, exportsOf } from "./exports";
import { flagsIn } from "./flags";
import { jsonIn, releasedFiles, ROOT, succeeds } from "./released";

const project = releasedFiles();
const missing = (released: string[], now: string[]) => released.filter((one) => !now.includes(one));

describe("the package", () => {
  const released = Object.entries<string[]>(jsonIn(project, "exports.json"));
  let program: ts.Program;
  beforeAll(() => {
    mkdirSync(path.join(project, "node_modules"));
    symlinkSync(ROOT, path.join(project, "node_modules/critter-grader"), "junction");
    program = compile(project);
  });

  it("declares every released export and member", () => {
    const now = exportsOf(program);
    expect(released.flatMap(([entry, names]) => missing(names, now[entry]))).toEqual([]);
  });

  it("has every released value when it is run", async () => {
    const script = `JSON.stringify(Object.entries(require("./exports.json")).flatMap(([entry, names]) =>
      names.filter((name) => name.startsWith("value ") &&
        name.slice(6).split(".").reduce((value, key) => value?.[key], require(entry)) === undefined)))`;
    expect((await run(process.execPath, ["-p", script], { cwd: project })).stdout).toBe("[]\n");
  });

  it("compiles and runs a program that was written against the release", async () => {
    const errors = ts.getPreEmitDiagnostics(program);
    expect(errors.map((one) => ts.flattenDiagnosticMessageText(one.messageText, "\n"))).toEqual([]);
    program.emit();
    const { stdout, stderr } = await run(process.execPath, ["program.js"], { cwd: project });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toEqual({
      moves: ["RIGHT", "INFECT"],
      infectCount: 3,
      green: 2,
      bagel: true,
      matched: true,
      checked: [true],
      graded: ["correct-java", "correct-typescript", "lion-restarts-after-hop"],
      food: 3,
    });
  });
});

describe("the command", () => {
  it.each(Object.entries<string[]>(jsonIn(project, "flags.json")))(
    "has every released flag of `%s`",
    async (line, flags) => {
      expect(missing(flags, flagsIn((await succeeds(line, project)).stdout))).toEqual([]);
    },
  );

  it("serves the released routes of watch", async () => {
    const { url } = await startWatch([], { cwd: project });
    const typeOf = async (route: string) => {
      const response = await fetch(url + route);
      await response.body?.cancel();
      return response.headers.get("content-type")?.split(";")[0];
    };
    expect(await Promise.all(["", "main.js", "main.css", "events"].map(typeOf))).toEqual([
      "text/html",
      "text/javascript",
      "text/css",
      "text/event-stream",
    ]);
    expect((await fetch(`${url}ask`, { method: "POST", body: "not JSON" })).status).toBe(400);
  });
});
