import { streamState, subSeed } from "../../../chance";
import { Color } from "../../../color";
import { type Fault, HostError, type Stop } from "../../../hosts/fault";
import type { Program, Request } from "../../../hosts/host";
import { readFault } from "../../../hosts/process/running";
import type { Reader, Writer } from "../../../hosts/process/wire";
import type { SourceLine } from "../../../source/file";
import type { Argument, Exercise, Trial } from "../assignment/exercise";
import { rgbOf } from "../engine/grid";
import type { Log } from "../engine/log";
import type { Order } from "./guest";
import { ARGUMENT_TYPES } from "./kit";

/* What the grader asks of a host. BuggleDriver.java and script-driver.ts answer it. */

/** A program that never ends takes long to stop, so it is given only this many chances. */
const MOST_RUNAWAYS = 3;

export type Ending =
  | { readonly kind: "returned"; readonly value: string }
  | { readonly kind: "fault"; readonly fault: Fault }
  | { readonly kind: "exhausted"; readonly at?: SourceLine }
  | { readonly kind: "stopped"; readonly reason: Stop["reason"] };

/** One run of a program in one world, as its host tells it. */
export interface Performance {
  readonly ending: Ending;
  readonly log: Log;
  readonly sites: readonly (SourceLine | undefined)[];
}

export type Part = Pick<Exercise, "method" | "mayJump" | "steps">;

function argumentOf(value: Argument): Order["arguments"][number] {
  if (value instanceof Color) return ["Color", String(rgbOf(value))];
  if (typeof value === "string") return ["String", value];
  return [typeof value === "number" ? "int" : "boolean", String(value)];
}

function writeForJava(request: Writer, order: Order): void {
  const { grid, pose } = order;
  request.text(order.method).int(order.mayJump).int(order.steps).int(order.traced);
  request.int(grid.cols).int(grid.rows).ints(grid.eastWalls).ints(grid.northWalls);
  request.ints(grid.bagels).list(grid.colors, ([key, rgb]) => request.int(key).int(rgb));
  request.list(grid.texts, ([key, text]) => request.int(key).text(text));
  request.ints(pose ? [pose.x, pose.y, pose.heading] : []);
  request.list(order.arguments, ([type, text]) =>
    request.int(ARGUMENT_TYPES.indexOf(type)).text(text),
  );
}

function readPerformance(reply: Reader, program: Program): Performance {
  let ending: Ending = reply.oneOf([false, true])
    ? { kind: "fault", fault: readFault(reply, program) }
    : { kind: "returned", value: reply.text() };
  // Code that catches the error which stops it has still taken too many steps.
  if (reply.oneOf([false, true])) {
    ending = { kind: "exhausted", at: ending.kind === "fault" ? ending.fault.at : undefined };
  }
  const log = { records: reply.ints(), texts: reply.list(() => reply.text()) };
  const sites = reply.list(() => {
    const [file, line] = [program.fileOf(reply.text()), reply.int()];
    return file === undefined ? undefined : { file, line };
  });
  return { ending, log, sites };
}

export interface Playing {
  readonly seed: string;
  /** Note the source line of each call. */
  readonly traced?: boolean;
}

function requestOf(
  program: Program,
  { method, mayJump, steps }: Part,
  trials: readonly Trial[],
  { seed, traced = false }: Playing,
): Request<Performance[]> {
  return {
    batches: Math.max(1, trials.length / 4),
    write: (request) => {
      program.write(request);
      request.int(MOST_RUNAWAYS).list(trials, ({ name, grid, pose, arguments: given }) => {
        const world = { grid: grid.data(), pose, arguments: given.map(argumentOf) };
        const order: Order = { method: method.name, mayJump, steps, traced, ...world };
        request.ints(streamState(subSeed(seed, "buggles", name)));
        if (program.declaration.file.language === "java") writeForJava(request, order);
        else request.text(JSON.stringify(order));
      });
    },
    read: (reply) => {
      const all: Performance[] = [];
      while (reply.oneOf([false, true])) all.push(readPerformance(reply, program));
      return all;
    },
  };
}

/** One performance for each trial in turn, as far as the program could be run. */
export async function perform(
  program: Program,
  part: Part,
  trials: readonly Trial[],
  playing: Playing,
): Promise<{ performances: Performance[]; output: string }> {
  if (trials.length === 0) return { performances: [], output: "" };
  const outcome = await program.host.run(requestOf(program, part, trials, playing));
  const { output } = outcome;
  if (outcome.kind === "answered") return { performances: outcome.value, output };
  const { reason, batch } = outcome.stop;
  if (batch >= trials.length) throw new HostError("A host stopped code that was not running.");
  // What the earlier worlds showed was lost with the host.
  const { performances } = await perform(program, part, trials.slice(0, batch), playing);
  if (performances.length === batch) {
    const log = { records: [], texts: [] };
    performances.push({ ending: { kind: "stopped", reason }, log, sites: [] });
  }
  return { performances, output };
}
