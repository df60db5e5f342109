import { SingleBar } from "cli-progress";

export interface Progress {
  update(this: void, done: number, total: number): void;
  stop(): void;
}

/** A bar on standard error. It shows nothing where that is not a terminal. */
export function progressBar(doing: string): Progress {
  const bar = new SingleBar({
    format: `${doing} [{bar}] {value}/{total}, {eta_formatted} left`,
    stream: process.stderr,
    clearOnComplete: true,
    // Otherwise it turns the terminal's wrapping off, and Ctrl-C would leave it off.
    linewrap: true,
    barsize: 30,
  });
  let started = false;
  return {
    update(done, total) {
      if (started) bar.update(done);
      else bar.start(total, done);
      started = true;
    },
    stop: () => bar.stop(),
  };
}
