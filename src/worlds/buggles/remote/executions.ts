import { streamState, subSeed } from "../../../chance";
import { Color, rgbOf } from "../../../color";
import { type Fault, HostError, type Stop } from "../../../hosts/fault";
import type { Program, Request } from "../../../hosts/host";
import { readFault } from "../../../hosts/process/running";
import type { Reader, Writer } from "../../../hosts/process/wire";
import type { SourceLine } from "../../../source/file";
import type { Exercise, TestWorld } from "../model/exercise";
import type { Argument } from "../model/rules";
import type { Log } from "../engine/log";
import { ARGUMENT_TYPES, type ExecutionRequest, type NamedTexts } from "../protocol/messages";

/* What the grader asks of a host. BuggleDriver.java and buggle-driver.ts answer it. */

/** A program that never ends takes long to stop, so it is given only this many chances. */
const MOST_RUNAWAYS = 3;

export type Ending =
  | { readonly kind: "returned"; readonly value: string }
  | { readonly kind: "fault"; readonly fault: Fault }
  | { readonly kind: "exhausted"; readonly at?: SourceLine }
  /** `records` is how many the run had made, if it was traced. */
  | { readonly kind: "stopped"; readonly reason: Stop["reason"]; readonly records: number };

/** One run of a program in one start, as its host reports it. */
export interface Execution {
  readonly ending: Ending;
  readonly log: Log;
  readonly sites: readonly (SourceLine | undefined)[];
  /** What the program itself put in its `ParameterFrame`s. */
  readonly parameters: NamedTexts;
  readonly results: NamedTexts;
}

export type ExecutionRules = Pick<Exercise, "method" | "mayJump" | "steps" | "seed">;

function argumentOf(value: Argument): ExecutionRequest["arguments"][number] {
  if (value instanceof Color) return ["Color", String(rgbOf(value))];
  if (typeof value === "string") return ["String", value];
  return [typeof value === "number" ? "int" : "boolean", String(value)];
}

function writeForJava(request: Writer, execution: ExecutionRequest): void {
  const { grid, pose } = execution;
  request.text(execution.method).int(execution.mayJump).int(execution.steps).int(execution.traced);
  request.int(execution.stopAfter);
  request.int(grid.cols).int(grid.rows).ints(grid.eastWalls).ints(grid.northWalls);
  request.ints(grid.bagels).list(grid.colors, ([key, rgb]) => request.int(key).int(rgb));
  request.list(grid.texts, ([key, text]) => request.int(key).text(text));
  request.ints(pose ? [pose.x, pose.y, pose.heading] : []);
  request.list(execution.arguments, ([type, text]) =>
    request.int(ARGUMENT_TYPES.indexOf(type)).text(text),
  );
  request.list(execution.parameters, ([name, text]) => request.text(name).text(text));
}

function readExecution(reply: Reader, program: Program): Execution {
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
  const namedTexts = (): NamedTexts => reply.list(() => [reply.text(), reply.text()] as const);
  return { ending, log, sites, parameters: namedTexts(), results: namedTexts() };
}

export interface ExecuteOptions {
  readonly seed: string;
  /** Note the source line of each call. */
  readonly traced?: boolean;
  /** End a traced run after this many records. */
  readonly stopAfter?: number;
}

function requestOf(
  program: Program,
  { method, mayJump, steps, seed: ownSeed }: ExecutionRules,
  worlds: readonly TestWorld[],
  { seed, traced = false, stopAfter = 0 }: ExecuteOptions,
): Request<Execution[]> {
  return {
    batches: Math.max(1, worlds.length / 4),
    write: (request) => {
      program.write(request);
      request
        .int(MOST_RUNAWAYS)
        .list(worlds, ({ name, grid, pose, arguments: given, parameters = [] }) => {
          const execution: ExecutionRequest = {
            method: method.name,
            mayJump,
            steps,
            traced,
            stopAfter,
            grid: grid.data(),
            pose,
            arguments: given.map(argumentOf),
            parameters,
          };
          request.ints(streamState(subSeed(ownSeed ?? seed, "buggles", name)));
          if (program.declaration.file.language === "java") writeForJava(request, execution);
          else request.text(JSON.stringify(execution));
        });
    },
    read: (reply) => {
      const all: Execution[] = [];
      while (reply.oneOf([false, true])) all.push(readExecution(reply, program));
      return all;
    },
  };
}

/** One execution for each world in turn, as far as the program could be run. */
export async function execute(
  program: Program,
  rules: ExecutionRules,
  worlds: readonly TestWorld[],
  options: ExecuteOptions,
): Promise<{ executions: Execution[]; output: string }> {
  if (worlds.length === 0) return { executions: [], output: "" };
  const outcome = await program.host.run(requestOf(program, rules, worlds, options));
  const { output } = outcome;
  if (outcome.kind === "answered") return { executions: outcome.value, output };
  const { reason, batch, step } = outcome.stop;
  if (batch >= worlds.length) throw new HostError("A host stopped code that was not running.");
  // What the earlier worlds showed was lost with the host.
  const { executions } = await execute(program, rules, worlds.slice(0, batch), options);
  if (executions.length === batch) {
    const log = { records: [], texts: [] };
    const ending = { kind: "stopped", reason, records: step } as const;
    executions.push({ ending, log, sites: [], parameters: [], results: [] });
  }
  return { executions, output };
}
