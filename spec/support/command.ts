import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "./fixtures";

export const MAIN = path.join(ROOT, "dist/cli/main.js");

const scratch: string[] = [];
afterAll(() => scratch.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that holds these files, and is removed after the test file. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "critter-spec-"));
  scratch.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function run(file: string, args: string[], options: { cwd?: string; env?: object } = {}) {
  // picocolors turns colour on in CI, and a runner's own variables must not reach the product.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB_|npm_)/.test(name));
  const env = { ...Object.fromEntries(inherited), NO_COLOR: "1", ...options.env };
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const settings = { cwd: options.cwd ?? folderWith(), env, maxBuffer: 2 ** 28 };
    execFile(file, args, settings, (error, stdout, stderr) => {
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr });
    });
  });
}

/** Runs the built command, by default in an empty folder. */
export function critterGrader(args: string[], options?: { cwd?: string; env?: object }) {
  return run(process.execPath, [MAIN, ...args], options);
}
