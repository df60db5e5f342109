import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ErrorPosition } from "../../src/source/java-repair";
import type { JavaUnit } from "../../src/source/java-units";
import { NESTED } from "./sources";

const CRITTER = `public class Critter {
  public enum Action { ${NESTED["Critter.Action"].join(", ")} }
  public enum Neighbor { ${NESTED["Critter.Neighbor"].join(", ")} }
}`;

/** Compiles one class with the real javac, the other units being on the source path. */
export function errorsIn(
  name: string,
  units: readonly JavaUnit[],
): (ErrorPosition & { message: string })[] {
  const folder = mkdtempSync(join(tmpdir(), "java-units-"));
  try {
    writeFileSync(join(folder, "Critter.java"), CRITTER);
    for (const unit of units) {
      for (const each of unit.names) writeFileSync(join(folder, `${each}.java`), unit.text);
    }
    const flags = ["-J-XX:TieredStopAtLevel=1", "-proc:none", "-XDrawDiagnostics"];
    const run = spawnSync("javac", [...flags, "-encoding", "UTF-8", "-cp", ".", `${name}.java`], {
      cwd: folder,
      encoding: "utf8",
    });
    if (run.error) throw run.error;
    const errors = [...run.stderr.matchAll(/^\w+\.java:(\d+):(\d+): (compiler\.err.*)$/gm)];
    if (run.status !== 0 && errors.length === 0) throw new Error(run.stderr);
    return errors.map(([, line, column, message]) => ({ line: +line, column: +column, message }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
