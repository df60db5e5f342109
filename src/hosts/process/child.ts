import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { HostError } from "../fault";
import { Frames } from "./wire";

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd?: string;
}

export class HostTimeout extends HostError {}

/** The host ended before it came to this request, which is therefore not to blame. */
export class NotReached extends HostError {}

interface Exchange {
  readonly timeoutMs: number;
  resolve(frame: Buffer): void;
  reject(error: Error): void;
}

const START_TIMEOUT_MS = 60_000;
/** On Windows, a name may be in any case. */
const KEPT_VARIABLES = /^(PATH|LD_LIBRARY_PATH|SystemRoot|TEMP|TMP)$/i;

/** A course's CI holds secrets in its environment, and JAVA_TOOL_OPTIONS could change a verdict. */
export function hostEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name));
  // In the C locale, a JVM cannot open a path that has an accent in it.
  return { ...Object.fromEntries(kept), LC_ALL: "C.UTF-8", TZ: "UTC", MALLOC_ARENA_MAX: "2" };
}

/** One host process, which answers frames in their order and ends when its input does. */
export class Child {
  private readonly closed: Promise<void>;
  private readonly waiting: Exchange[] = [];
  private timer?: NodeJS.Timeout;
  private failure?: HostError;
  private stderr = "";
  /** Settles when the latest request has left this process. */
  sent: Promise<unknown> = Promise.resolve();

  /** Resolves once the host has said, with an empty frame, that it is ready. */
  static async start(command: Command): Promise<Child> {
    const { file, args, cwd } = command;
    const spawned = spawn(file, args, { cwd, env: hostEnvironment(), windowsHide: true });
    // A process that could not be made has no pipes, and says why in a moment.
    if (spawned.pid === undefined) {
      const [error] = (await once(spawned, "error")) as [Error];
      throw new HostError(error.message);
    }
    const child = new Child(spawned);
    await child.exchange(undefined, START_TIMEOUT_MS);
    return child;
  }

  private constructor(private readonly process: ChildProcessWithoutNullStreams) {
    const frames = new Frames();
    this.process.stdout.on("data", (chunk: Buffer) => {
      try {
        for (const frame of frames.push(chunk)) {
          this.waiting.shift()?.resolve(frame);
          this.timeFirst();
        }
      } catch (error) {
        this.fail(error as HostError);
      }
    });
    this.process.stderr.on("data", (chunk: Buffer) => {
      if (this.stderr.length < 2000) this.stderr += chunk.toString();
    });
    // A write to a host that has died fails too, and "close" reports that better.
    this.process.stdin.on("error", () => {});
    this.process.on("error", (error) => this.fail(new HostError(error.message)));
    this.closed = new Promise((resolve) => {
      this.process.on("close", (code, signal) => {
        const reason = this.stderr.trim().split("\n")[0];
        const how = signal ?? `exit code ${code}`;
        this.fail(new HostError(`A host ended early (${how})${reason ? `: ${reason}` : "."}`));
        resolve();
      });
    });
  }

  get alive(): boolean {
    return this.failure === undefined;
  }

  exchange(request: Buffer | undefined, timeoutMs: number): Promise<Buffer> {
    return new Promise<Buffer>((resolve, reject) => {
      if (this.failure) throw new NotReached(this.failure.message);
      if (this.waiting.push({ timeoutMs, resolve, reject }) === 1) this.timeFirst();
      if (request) this.sent = new Promise((sent) => this.process.stdin.write(request, sent));
    });
  }

  async end(): Promise<void> {
    this.fail(new NotReached("The host was closed."));
    await this.closed;
  }

  /** Only the request that is being answered is timed, not those that wait behind it. */
  private timeFirst(): void {
    clearTimeout(this.timer);
    const timeoutMs = this.waiting.at(0)?.timeoutMs;
    if (timeoutMs === undefined) return;
    this.timer = setTimeout(() => {
      this.fail(new HostTimeout(`A host gave no answer in ${timeoutMs / 1000} s.`));
    }, timeoutMs);
  }

  private fail(failure: HostError): void {
    this.failure ??= failure;
    clearTimeout(this.timer);
    this.waiting.shift()?.reject(this.failure);
    for (const later of this.waiting.splice(0)) later.reject(new NotReached(failure.message));
    this.process.stdin.destroy();
    this.process.kill("SIGKILL");
  }
}
