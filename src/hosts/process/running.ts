import { FAULT_KINDS, type Fault, STOP_REASONS } from "../fault";
import type { Limits, RunResult, Program, Request } from "../host";
import type { Pool } from "./pool";
import { type Reader, Writer } from "./wire";

/** How much of what student code prints is kept. */
export const OUTPUT_LIMIT = 4096;
const MAX_CHARACTER_BYTES = 4;

/** A busy machine may give a host this small a share of a processor before the backstop fires. */
const SLOWEST_MACHINE = 12;

export function timeoutMs(processorSeconds: number): number {
  return Math.min(2 ** 31 - 1, 1000 * (30 + processorSeconds * SLOWEST_MACHINE));
}

/** Runs one request in a Java or a script host: the two speak the same protocol. */
export function runIn<T>(pool: Pool, limits: Limits, request: Request<T>): Promise<RunResult<T>> {
  const batchSeconds = Math.min(86_400, limits.batchSeconds * (request.batches ?? 1));
  const message = new Writer()
    .int(Math.ceil(limits.callSeconds * 1000))
    .int(Math.ceil(batchSeconds * 1000))
    .int(OUTPUT_LIMIT);
  request.write(message);
  return pool.send(message.frame(), timeoutMs(batchSeconds), (reply) =>
    readRunResult(reply, request),
  );
}

export function readRunResult<T>(reply: Reader, request: Request<T>): RunResult<T> {
  const reason = reply.oneOf([undefined, ...STOP_REASONS]);
  if (reason === undefined) {
    return { kind: "answered", value: request.read(reply), output: reply.text() };
  }
  const stop = { reason, method: reply.int(), batch: reply.int(), step: reply.int() };
  const printed = reply.bytes();
  // Code that is slow or out of memory is stopped at a different point on each run, so its
  // output is kept only if that is already full.
  const repeatable = reason === "hang" || printed.length > OUTPUT_LIMIT - MAX_CHARACTER_BYTES;
  return { kind: "stopped", stop, output: repeatable ? printed.toString("utf8") : "" };
}

export function readFault(reply: Reader, program: Pick<Program, "fileOf">): Fault {
  const kind = reply.oneOf(FAULT_KINDS);
  const detail = reply.text();
  const file = program.fileOf(reply.text());
  const line = reply.int();
  if (file === undefined) return { kind, detail };
  return { kind, detail, at: line > 0 ? { file, line } : { file } };
}
