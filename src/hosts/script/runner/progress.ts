import { writeSync } from "node:fs";
import { STOP_REASONS, type Stop } from "../../fault";
import { REPLY, Writer } from "../../process/wire";

const [REQUEST, CALL_MS, BATCH_MS, OUTPUT_LIMIT, OUTPUT_LENGTH] = [0, 1, 2, 3, 4];
const [CALL, METHOD, BATCH, STEP] = [5, 6, 7, 8];
const HEADER_BYTES = 64;
const STOPPING = -1;

export function send(reply: Writer): void {
  const frame = reply.frame();
  for (let sent = 0; sent < frame.length;) {
    try {
      sent += writeSync(1, frame, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}

/** What the runner is doing, in memory that the watchdog's thread shares. */
export class Progress {
  private readonly words: Int32Array;
  private readonly printed: Buffer;
  private serial = 0;

  constructor(readonly shared = new SharedArrayBuffer(HEADER_BYTES + 65_536)) {
    this.words = new Int32Array(shared, 0, HEADER_BYTES / 4);
    this.printed = Buffer.from(shared, HEADER_BYTES);
  }

  begin(callMs: number, batchMs: number, outputLimit: number): void {
    this.words[CALL_MS] = callMs;
    this.words[BATCH_MS] = batchMs;
    this.words[OUTPUT_LIMIT] = Math.min(outputLimit, this.printed.length);
    this.words[OUTPUT_LENGTH] = 0;
    Atomics.store(this.words, REQUEST, this.nextSerial());
  }

  /**
   * Marks the request as over. If the watchdog is already replying, waits for the process to end.
   */
  finish(): void {
    if (Atomics.exchange(this.words, REQUEST, 0) === STOPPING) Atomics.wait(this.words, REQUEST, 0);
  }

  beginCall(method: number, batch: number, step: number): void {
    this.words[METHOD] = method;
    this.words[BATCH] = batch;
    this.words[STEP] = step;
    this.words[CALL] = this.nextSerial();
  }

  /** How far the running call has got. A stop reports it as the step. */
  reached(step: number): void {
    this.words[STEP] = step;
  }

  endCall(): void {
    this.words[CALL] = 0;
  }

  /** Does the grader's own work in the middle of a call, and does not count its time. */
  untimed<T>(work: () => T): T {
    this.endCall();
    const result = work();
    this.words[CALL] = this.nextSerial();
    return result;
  }

  /** Returns whether there is room for more. */
  print(text: string): boolean {
    const length = this.words[OUTPUT_LENGTH];
    const room = this.words[OUTPUT_LIMIT] - length;
    this.words[OUTPUT_LENGTH] += this.printed.write(text, length, room);
    return Buffer.byteLength(text) < room;
  }

  output(): Buffer {
    return this.printed.subarray(0, this.words[OUTPUT_LENGTH]);
  }

  /** `request` and `call` are 0 when none is running. */
  sample(): Record<"request" | "call" | "method" | "callMs" | "batchMs", number> {
    const [request, callMs, batchMs, , , call, method] = this.words;
    return { request, call, method, callMs, batchMs };
  }

  /** Replies that the code was stopped and ends the process, unless that request is over. */
  stop(request: number, reason: Stop["reason"], method: number): void {
    if (Atomics.compareExchange(this.words, REQUEST, request, STOPPING) !== request) return;
    const reply = new Writer().int(REPLY.final).int(STOP_REASONS.indexOf(reason) + 1);
    try {
      send(reply.int(method).int(this.words[BATCH]).int(this.words[STEP]).bytes(this.output()));
    } finally {
      process.kill(process.pid, "SIGKILL");
    }
  }

  private nextSerial(): number {
    return (this.serial = (this.serial % 2 ** 30) + 1);
  }
}
