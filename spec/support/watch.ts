import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { folderWith, MAIN } from "./command";

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((stop) => stop())));

type Options = { cwd?: string; env?: object; open?: boolean };

export const startWatch = (args: string[] = [], options: Options = {}) =>
  start("watch", args, options);
export const startReview = (args: string[], options: Options = {}) =>
  start("review", args, options);

/**
 * Starts the command with `--json` and these arguments, by default in an empty folder and with no browser.
 * It is stopped after the test file, if not before.
 */
async function start(command: string, args: string[], options: Options) {
  const flags = options.open ? ["--json"] : ["--json", "--no-open"];
  const child = spawn(process.execPath, [MAIN, command, ...flags, ...args], {
    cwd: options.cwd ?? folderWith(),
    env: { ...process.env, ...options.env },
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const closed = once(child, "close");

  /** Gives the exit code. */
  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    running.delete(stop);
    child.kill(signal);
    return (await closed)[0];
  }
  running.add(stop);

  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  if (typeof line !== "string") throw new Error(`${command} ended at once: ${stderr}`);
  const url: string = JSON.parse(line).url;

  /** Asks as a page does. */
  async function ask(request: unknown) {
    const response = await fetch(`${url}ask`, { method: "POST", body: JSON.stringify(request) });
    const { answer, error } = await response.json();
    if (error !== undefined) throw new Error(error);
    return answer;
  }
  return { url, pid: child.pid as number, ask, stop, stderr: () => stderr };
}
