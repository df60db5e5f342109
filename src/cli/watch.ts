import type { Command } from "commander";
import { jsonText } from "../reports/json";
import { EXIT } from "./exit-code";
import { type CommonFlags, wholeNumber, withCommonFlags } from "./flags";

interface Flags extends CommonFlags {
  readonly port?: number;
  readonly open: boolean;
}

function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => resolve());
  });
}

async function run(path: string, flags: Flags): Promise<void> {
  const [{ watch }, { openBrowser }] = await Promise.all([
    import("../library/watch"),
    import("../viewer/browser"),
  ]);
  const watching = await watch(path, flags);
  const { url, port } = watching;
  const ended = interrupted();
  if (flags.port && flags.port !== port) {
    process.stderr.write(`Port ${flags.port} is not free, so this uses ${port}.\n`);
  }
  process.stdout.write(
    flags.json ? jsonText({ url }, 0) : `Watching at ${url}\nPress Ctrl-C to stop.\n`,
  );
  if (flags.open) {
    openBrowser(url, () => process.stderr.write(`No browser opened. Go to ${url} in yours.\n`));
  }
  await ended;
  await watching.close();
  // An answer that was under way could otherwise start another host.
  process.exit(EXIT.done);
}

export function addWatch(program: Command): void {
  withCommonFlags(program.command("watch"))
    .description("open a world in the browser")
    .argument("[path]", "a folder, a zip or one file", ".")
    .option("--port <number>", "default: any free one", wholeNumber(0, 65_535))
    .option("--no-open", "print the address, and open no browser")
    .action(run);
}
