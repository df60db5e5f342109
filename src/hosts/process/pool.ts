import pLimit from "p-limit";
import { HostError } from "../fault";
import { type Child, type Command, HostTimeout } from "./child";
import { startOrTakeOver } from "./early";
import type { Gate } from "./gate";
import { Reader, REPLY } from "./wire";

const MOST_TRIES = 5;

/** Host processes of one kind, started when first needed and replaced when they die. */
export class Pool {
  private readonly idle: Child[] = [];
  private readonly limit: pLimit.Limit;
  private workingCommand?: Command;
  private latest?: Child;
  private warming: Promise<unknown> = Promise.resolve();

  /** `commands` are ways to start the host, best first. */
  constructor(
    private readonly commands: readonly Command[],
    size: number,
    private readonly gate: Gate,
  ) {
    this.limit = pLimit(size);
  }

  /**
   * Every request is repeatable, so a host that was killed costs nothing. Student code is limited
   * by processor time inside the host: `patienceMs` on the wall clock is only a backstop.
   */
  async ask<T>(request: Buffer, patienceMs: number, read: (reply: Reader) => T): Promise<T> {
    let alone = false;
    for (let tries = 1; ; tries++) {
      const attempt = (): Promise<T> =>
        this.limit(async () => {
          // Whatever ended one used host may be true of all the others.
          const child = await (tries === 1 ? this.take() : this.renew());
          return this.askOnce(child, request, patienceMs, read);
        });
      try {
        const value = await (alone ? this.gate.alone(attempt) : this.gate.together(attempt));
        // A large request takes several turns of the event loop to send. The next one goes out
        // before the caller starts on this reply, or its host would wait all that time.
        await new Promise(setImmediate);
        await this.latest?.sent;
        return value;
      } catch (error) {
        const timedOut = error instanceof HostTimeout;
        if (!(error instanceof HostError) || tries === MOST_TRIES || (timedOut && alone))
          throw error;
        alone ||= timedOut;
      }
    }
  }

  /** Starts a host now, so that it is ready when its first request comes. */
  warmUp(): void {
    // If it cannot start, the first request says so.
    this.warming = this.limit(async () => this.idle.push(await this.start())).catch(() => {});
  }

  async close(): Promise<void> {
    await this.warming;
    await this.gate.alone(() => Promise.all(this.idle.splice(0).map((child) => child.end())));
  }

  private async askOnce<T>(
    child: Child,
    request: Buffer,
    patienceMs: number,
    read: (reply: Reader) => T,
  ): Promise<T> {
    let reusable = false;
    this.latest = child;
    try {
      const reply = new Reader(await child.exchange(request, patienceMs));
      const status = reply.oneOf(Object.values(REPLY));
      if (status === REPLY.spoiled) throw new HostError("A host could not load its own classes.");
      const value = read(reply);
      reusable = status === REPLY.answered;
      return value;
    } finally {
      if (reusable) this.idle.push(child);
      else await child.end();
    }
  }

  private async take(): Promise<Child> {
    await this.warming;
    for (let child = this.idle.pop(); child; child = this.idle.pop()) {
      if (child.alive) return child;
    }
    return this.start();
  }

  private async renew(): Promise<Child> {
    await this.idle.shift()?.end();
    return this.start();
  }

  private async start(): Promise<Child> {
    // A command that has worked is not given up because one of its hosts was killed.
    const commands = this.workingCommand ? [this.workingCommand] : this.commands;
    for (let index = 0; ; index++) {
      try {
        const child = await startOrTakeOver(commands[index]);
        this.workingCommand = commands[index];
        return child;
      } catch (error) {
        if (index === commands.length - 1) throw error;
      }
    }
  }
}
