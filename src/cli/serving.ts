import type { Command } from "commander";
import { jsonText } from "../reports/json";
import { wholeNumber } from "./flags";

export interface ServingFlags {
  readonly port?: number;
  readonly open: boolean;
  readonly json?: boolean;
}

export function withServingFlags(command: Command): Command {
  return command
    .option("--port <number>", "default: any free one", wholeNumber(0, 65_535))
    .option("--no-open", "print the address, and open no browser");
}

function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => resolve());
  });
}

/** Prints `text` or the address as JSON, opens the page, and waits until the user ends the command. */
export async function serve(
  { url, port }: { readonly url: string; readonly port: number },
  flags: ServingFlags,
  text: string,
): Promise<void> {
  const { openBrowser } = await import("../viewer/browser");
  const ended = interrupted();
  if (flags.port && flags.port !== port) {
    process.stderr.write(`Port ${flags.port} is not free, so this uses ${port}.\n`);
  }
  process.stdout.write(flags.json ? jsonText({ url }, 0) : text);
  if (flags.open) {
    openBrowser(url, () => process.stderr.write(`No browser opened. Go to ${url} in yours.\n`));
  }
  await ended;
}
