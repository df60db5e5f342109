#!/usr/bin/env node
import { statSync } from "node:fs";
import { packagePath } from "../package-root";
import { loadCompiled } from "./code-cache";
import { optimiseLess } from "./v8-flags";

type Program = typeof import("./program");

const BUNDLE = packagePath("dist/command.js");

function timeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Finding and compiling some 400 modules takes as long as grading, so they come as one bundle. */
async function main(): Promise<void> {
  const command = process.argv[2] ?? "";
  optimiseLess(command);
  // In a clone, `tsc` alone leaves the bundle behind the modules.
  if (timeOf(BUNDLE) < timeOf(packagePath("dist/.tsbuildinfo"))) {
    await (await import("./program")).run();
    return;
  }
  const bundle = loadCompiled(BUNDLE, command);
  if (await (bundle.exports as Program).run()) bundle.keepCode();
}

void main();
