import path from "node:path";
import { Worker } from "node:worker_threads";
import { Frames, Reader, REPLY, Writer } from "../../process/wire";
import { TASK, writeError, writeModules } from "../modules";
import { link } from "./link";
import { Interpreter } from "./interpreter";
import { Progress, send } from "./progress";
import { readProject } from "./project";
import { Realm, Stopped } from "./realm";
import type { ScriptDriver, Session } from "./session";
import { typeErrors } from "./type-check";
import { TypeScriptCompiler } from "./typescript";

/*
 * The process in which scripts run. Its arguments are a world's driver and the megabytes allowed.
 */

const NOT_STOPPED = 0;

const progress = new Progress();
const megabytes = Number(process.argv[3]);
let interpreter: Interpreter;

const session: Session = {
  async realm(guest, program, stream) {
    if (interpreter.broken) interpreter = await Interpreter.start(megabytes);
    return new Realm(interpreter, progress, guest, program, stream);
  },
};

/** Runs one timed task on the project in the request. */
function build<T>(request: Reader, task: (compiler: TypeScriptCompiler) => T): T {
  const compiler = new TypeScriptCompiler(readProject(request), progress);
  progress.beginCall(0, 0, 0);
  const result = task(compiler);
  progress.endCall();
  return result;
}

function answerLink(request: Reader, reply: Writer): void {
  const linked = build(request, (compiler) => link(compiler, interpreter));
  if (Array.isArray(linked)) writeModules(reply.int(true), linked);
  else writeError(reply.int(false), linked);
}

function answerTypeCheck(request: Reader, reply: Writer): void {
  reply.list(build(request, typeErrors), (error) => writeError(reply, error));
}

async function answer(drive: ScriptDriver, request: Reader): Promise<void> {
  // Whether memory ran out is judged by its size, so each request starts with a small one.
  if (interpreter.broken || interpreter.nearlyFull)
    interpreter = await Interpreter.start(megabytes);
  progress.begin(request.int(), request.int(), request.int());
  const reply = new Writer().int(REPLY.answered).int(NOT_STOPPED);
  try {
    const task = request.int();
    if (task === TASK.link) answerLink(request, reply);
    else if (task === TASK.typeCheck) answerTypeCheck(request, reply);
    else await drive(session, request, reply);
  } catch (error) {
    const { request: serial, call, method } = progress.sample();
    if (error instanceof Stopped) progress.stop(serial, error.reason, method);
    else if (interpreter.nearlyFull) progress.stop(serial, "memory", method);
    // Recursion inside a built-in, such as JSON.stringify, can get past QuickJS's own check.
    else if (call > 0 && error instanceof RangeError) progress.stop(serial, "recursion", method);
    throw error;
  }
  progress.finish();
  send(reply.bytes(progress.output()));
}

async function serve(): Promise<void> {
  const options = { workerData: progress.shared, stdout: true, stderr: true };
  new Worker(path.join(__dirname, "watchdog.js"), options).unref();
  const { drive } = (await import(process.argv[2])) as { drive: ScriptDriver };
  interpreter = await Interpreter.start(megabytes);
  send(new Writer());
  const frames = new Frames();
  for await (const chunk of process.stdin) {
    for (const frame of frames.push(chunk as Buffer)) await answer(drive, new Reader(frame));
  }
}

serve().then(
  () => process.exit(0),
  (error: unknown) => {
    process.stderr.write(`${String(error)}\n`, () => process.exit(1));
  },
);
