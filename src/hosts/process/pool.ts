import pLimit from "p-limit";
import { HostError } from "../fault";
import { type Child, type Command, HostTimeout, NotReached } from "./child";
import { startOrTakeOver } from "./early";
import { shortageIn } from "./resources";
import type { SharedLock } from "./shared-lock";
import { Reader, REPLY } from "./wire";

const MAX_TRIES = 5;

/** Holds one host, and its replacement when it dies. */
interface Slot {
  child?: Promise<Child>;
  /** How many requests it has been given and has not answered. */
  load: number;
}

/** Host processes of one kind, started when first needed and replaced when they die. */
export class Pool {
  private readonly slots: Slot[];
  private readonly limit: pLimit.Limit;
  private workingCommand?: Command;
  private latest?: Child;
  private closed = false;

  /**
   * `commands` are ways to start the host, best first. Each host is sent up to `depth` requests
   * ahead, so that it has work while the grader is busy with its replies.
   */
  constructor(
    private readonly commands: readonly Command[],
    size: number,
    private readonly lock: SharedLock,
    depth = 1,
  ) {
    this.slots = Array.from({ length: size }, () => ({ load: 0 }));
    this.limit = pLimit(size * depth);
  }

  /**
   * Every request is repeatable, so a host that was killed costs nothing. Student code is limited
   * by processor time inside the host: `timeoutMs` on the wall clock is only a backstop.
   */
  async send<T>(request: Buffer, timeoutMs: number, read: (reply: Reader) => T): Promise<T> {
    for (let failures = 0, timeouts = 0; ;) {
      const attempt = (): Promise<T> =>
        this.limit(async () => {
          const slot = this.slots.reduce((best, one) => (one.load < best.load ? one : best));
          slot.load++;
          try {
            // Whatever ended one used host may affect the others, so a retry gets a new host.
            if (failures > 0) await this.empty(slot);
            return await this.sendOnce(await this.childOf(slot), request, timeoutMs, read);
          } finally {
            slot.load--;
          }
        });
      try {
        // A second try has the machine to itself, so that no other request can be the cause.
        const value = await (failures > 0
          ? this.lock.exclusive(attempt)
          : this.lock.shared(attempt));
        // A large request takes several turns of the event loop to send. The next one goes out
        // before the caller starts on this reply, or its host would wait all that time.
        await new Promise(setImmediate);
        await this.latest?.sent;
        return value;
      } catch (error) {
        if (error instanceof NotReached && failures === 0) continue;
        timeouts += Number(error instanceof HostTimeout);
        if (!(error instanceof HostError)) throw error;
        if (++failures === MAX_TRIES || timeouts > 1) throw shortageIn(error) ?? error;
      }
    }
  }

  /** Starts a host now, so that it is ready when its first request comes. */
  warmUp(): void {
    // If it cannot start, the first request says so.
    this.childOf(this.slots[0]).catch(() => {});
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.lock.exclusive(() => Promise.all(this.slots.map((slot) => this.empty(slot))));
  }

  private async sendOnce<T>(
    child: Child,
    request: Buffer,
    timeoutMs: number,
    read: (reply: Reader) => T,
  ): Promise<T> {
    let reusable = false;
    this.latest = child;
    try {
      const reply = new Reader(await child.exchange(request, timeoutMs));
      const status = reply.oneOf(Object.values(REPLY));
      if (status === REPLY.corrupted) throw new HostError("A host could not load its own classes.");
      const value = read(reply);
      reusable = status === REPLY.answered;
      return value;
    } finally {
      if (!reusable) await child.end();
    }
  }

  private async childOf(slot: Slot): Promise<Child> {
    for (;;) {
      const own = slot.child === undefined;
      const starting = (slot.child ??= this.start());
      let child;
      try {
        child = await starting;
      } finally {
        if (!child?.alive && slot.child === starting) slot.child = undefined;
      }
      if (child.alive) return child;
      if (own) throw new HostError("A host ended as soon as it had started.");
    }
  }

  private async empty(slot: Slot): Promise<void> {
    const starting = slot.child;
    slot.child = undefined;
    await (await starting?.catch(() => undefined))?.end();
  }

  private async start(): Promise<Child> {
    if (this.closed) throw new Error("The hosts are closed.");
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
