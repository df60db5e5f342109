// Node's own modules come compiled, but V8 refuses that code once a flag has changed.
import "node:child_process";
import "node:crypto";
import "node:fs/promises";
import "node:os";
import "node:zlib";
import { setFlagsFromString } from "node:v8";

/** Left alone, V8 optimises hundreds of little-used functions, on cores that the hosts need. */
export function optimiseLess(command: string): void {
  // Optimising the parser takes longer than parsing one submission, and holds up the exit.
  if (command === "check") setFlagsFromString("--wasm-tiering-budget=2000000000");
  // V8 complains of a flag that it does not know, and this one goes with Node 20.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1500000");
}
