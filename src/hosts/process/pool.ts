import pLimit from "p-limit";
import { HostError } from "../fault";
import { type Child, type Command, HostTimeout, NotReached } from "./child";
import { startOrTakeOver } from "./early";
import type { Gate } from "./gate";
import { Reader, REPLY } from "./wire";

const MOST_TRIES = 5;

/** The place of one host. */
interface Lane {
  child?: Promise<Child>;
  /** How many requests it has been given and has not answered. */
  load: number;
}

/** Host processes of one kind, started when first needed and replaced when they die. */
export class Pool {
  private readonly lanes: Lane[];
  private readonly limit: pLimit.Limit;
  private workingCommand?: Command;
  private latest?: Child;

  /**
   * `commands` are ways to start the host, best first. Each host is sent up to `depth` requests
   * ahead, so that it has work while the grader is busy with its replies.
   */
  constructor(
    private readonly commands: readonly Command[],
    size: number,
    private readonly gate: Gate,
    depth = 1,
  ) {
    this.lanes = Array.from({ length: size }, () => ({ load: 0 }));
    this.limit = pLimit(size * depth);
  }

  /**
   * Every request is repeatable, so a host that was killed costs nothing. Student code is limited
   * by processor time inside the host: `patienceMs` on the wall clock is only a backstop.
   */
  async ask<T>(request: Buffer, patienceMs: number, read: (reply: Reader) => T): Promise<T> {
    for (let failures = 0, timeouts = 0; ;) {
      const attempt = (): Promise<T> =>
        this.limit(async () => {
          const lane = this.lanes.reduce((best, one) => (one.load < best.load ? one : best));
          lane.load++;
          try {
            // Whatever ended one used host may be true of all the others.
            if (failures > 0) await this.empty(lane);
            return await this.askOnce(await this.childOf(lane), request, patienceMs, read);
          } finally {
            lane.load--;
          }
        });
      try {
        // A second try has the machine to itself, so that no other request can be the cause.
        const value = await (failures > 0 ? this.gate.alone(attempt) : this.gate.together(attempt));
        // A large request takes several turns of the event loop to send. The next one goes out
        // before the caller starts on this reply, or its host would wait all that time.
        await new Promise(setImmediate);
        await this.latest?.sent;
        return value;
      } catch (error) {
        if (error instanceof NotReached && failures === 0) continue;
        timeouts += Number(error instanceof HostTimeout);
        if (!(error instanceof HostError) || ++failures === MOST_TRIES || timeouts > 1) throw error;
      }
    }
  }

  /** Starts a host now, so that it is ready when its first request comes. */
  warmUp(): void {
    // If it cannot start, the first request says so.
    this.childOf(this.lanes[0]).catch(() => {});
  }

  async close(): Promise<void> {
    await this.gate.alone(() => Promise.all(this.lanes.map((lane) => this.empty(lane))));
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
      if (!reusable) await child.end();
    }
  }

  private async childOf(lane: Lane): Promise<Child> {
    for (;;) {
      const own = lane.child === undefined;
      const starting = (lane.child ??= this.start());
      let child;
      try {
        child = await starting;
      } finally {
        if (!child?.alive && lane.child === starting) lane.child = undefined;
      }
      if (child.alive) return child;
      if (own) throw new HostError("A host ended as soon as it had started.");
    }
  }

  private async empty(lane: Lane): Promise<void> {
    const starting = lane.child;
    lane.child = undefined;
    await (await starting?.catch(() => undefined))?.end();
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
