import type { Command } from "commander";
import { oneLine } from "../reports/plain-text";
import { EXIT } from "./exit-code";
import { type CommonFlags, withCommonFlags } from "./flags";
import { serve, type ServingFlags, withServingFlags } from "./serving";

async function run(path: string, flags: CommonFlags & ServingFlags): Promise<void> {
  const watching = await (await import("../library/watch")).watch(path, flags);
  if (watching.note) process.stderr.write(`${oneLine(watching.note)}\n`);
  await serve(watching, flags, `Watching at ${watching.url}\nPress Ctrl-C to stop.\n`);
  await watching.close();
  // An answer that was under way could otherwise start another host.
  process.exit(EXIT.done);
}

export function addWatch(program: Command): void {
  withServingFlags(withCommonFlags(program.command("watch")))
    .description("open a world in the browser")
    .argument("[path]", "a folder, a zip or one file", ".")
    .action(run);
}
