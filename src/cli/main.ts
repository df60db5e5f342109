#!/usr/bin/env node
import { packagePath } from "../package-root";
import { loadCompiled } from "./code-cache";
import { optimiseLess } from "./v8-flags";

type Program = typeof import("./program");

/** Runs `program.ts` from the bundle that `npm run build` makes of it. */
async function main(): Promise<void> {
  const command = process.argv[2] ?? "";
  optimiseLess(command);
  const bundle = loadCompiled(packagePath("dist/command.js"), command);
  if (await (bundle.exports as Program).run()) bundle.keepCode();
}

void main();
