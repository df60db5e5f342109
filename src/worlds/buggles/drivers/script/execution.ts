import { Color, rgbOf } from "../../../../color";
import type { GuestEnvironment } from "../../../../hosts/script/runner/realm";
import { Buggle } from "../../api/buggle";
import { BuggleWorld } from "../../api/buggle-world";
import { Point } from "../../api/location";
import { context } from "../../api/run-context";
import { colorOf, Grid } from "../../engine/grid";
import { MOST_TRACED, NO_SITE, RECORD } from "../../engine/log";
import { type ExecutionRequest, MAIN, type NamedTexts, UNRUNNABLE } from "../../protocol/messages";

/* Runs inside QuickJS, beside the student's code: the twin of Execution.java. */

/** What `ask` can be asked. */
export const [RUN, REPORT] = [0, 1];

/** The first letter of what a run answers. */
export const [RETURNED, CANNOT_RUN] = ["v", "w"];

export interface Report {
  readonly exhausted: boolean;
  readonly records: number[];
  readonly texts: string[];
  /** Each is a module's index and a line, with a colon between. */
  readonly sites: string[];
  readonly parameters: NamedTexts;
  readonly results: NamedTexts;
}

const { parse, stringify } = JSON;
const board = context.current;
const records: number[] = [];
const texts = new Map<string, number>();
const sites = new Map<string, number>();
let length = 0;
let traced = false;
let stopAfter = 0;
let environment: GuestEnvironment;
let reached: (records: number) => void;

function indexIn(table: Map<string, number>, text: string): number {
  if (!table.has(text)) table.set(text, table.size);
  return table.get(text) as number;
}

function site(): number {
  const found = /\bstudent-(\d+:\d+)/.exec(new Error().stack ?? "");
  return found ? indexIn(sites, found[1]) : NO_SITE;
}

// The stack can overflow in any call, so no call comes between a record's five writes.
function record(op: number, who: number, a: number | string, b: number): void {
  const detail = typeof a === "string" ? indexIn(texts, a) : a;
  const place = traced && length < MOST_TRACED * RECORD ? site() : NO_SITE;
  records[length++] = op;
  records[length++] = who;
  records[length++] = detail;
  records[length++] = b;
  records[length++] = place;
  if (!traced) return;
  reached(length / RECORD);
  if (length === stopAfter * RECORD) throw new Error("The program has been stopped.");
}

export function start(given: GuestEnvironment, onRecord: typeof reached): void {
  [environment, reached] = [given, onRecord];
}

function valueOf([type, text]: ExecutionRequest["arguments"][number]): unknown {
  if (type === "Color") return colorOf(Number(text));
  return type === "String" ? text : parse(text);
}

function shown(value: unknown): string {
  if (value === undefined || value === null) return "nothing";
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (value instanceof Color) return `#${rgbOf(value).toString(16).padStart(6, "0")}`;
  return value instanceof Point ? `(${value.x},${value.y})` : "an object";
}

/** A script's top level is its `main`. The first world that it makes is the one that is logged. */
function runMain({ grid, steps }: ExecutionRequest): string {
  Object.assign(context, { running: true, callsLeft: steps, nextBoard: board });
  board.begin(Grid.from(grid));
  const type = environment.studentClass() as { main?: unknown } | undefined;
  const hasDrawn = length > RECORD;
  if (!hasDrawn && typeof type?.main === "function") type.main.call(type, []);
  return RETURNED + shown(undefined);
}

function run(request: ExecutionRequest): string {
  board.listener = record;
  ({ traced, stopAfter } = request);
  context.givenParameters = new Map(request.parameters);
  if (request.pose === undefined && request.method === MAIN) return runMain(request);
  Object.assign(context, { running: true, loading: true, callsLeft: request.steps });
  const type = environment.studentClass();
  context.loading = false;
  if (typeof type !== "function") return CANNOT_RUN + UNRUNNABLE.notExported;
  if (!(type.prototype instanceof (request.pose ? Buggle : BuggleWorld))) {
    return CANNOT_RUN + UNRUNNABLE.wrongBase;
  }
  board.mayJump = request.mayJump;
  board.begin(Grid.from(request.grid), request.pose);
  // The extra step is the grader's own call of the buggle's constructor or the world's `reset`.
  context.callsLeft = request.steps + 1;
  if (request.pose === undefined) {
    context.nextBoard = board;
    BuggleWorld.runAsApplication(new (type as typeof BuggleWorld)());
    return RETURNED + shown(undefined);
  }
  const buggle = new (type as new () => Record<string, unknown>)();
  const method = buggle[request.method];
  if (typeof method !== "function") return CANNOT_RUN + UNRUNNABLE.noMethod;
  board.call();
  return RETURNED + shown(method.apply(buggle, request.arguments.map(valueOf)));
}

export function ask(request: string, question: number): string {
  if (question === RUN) {
    const answer = run(parse(request) as ExecutionRequest);
    environment.done();
    return answer;
  }
  return stringify({
    exhausted: context.callsLeft < 0,
    records,
    texts: [...texts.keys()],
    sites: [...sites.keys()],
    parameters: [...context.parameters],
    results: [...context.results],
  } satisfies Report);
}
