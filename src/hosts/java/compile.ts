import type { JavaUnit } from "../../source/java-units";
import { repairJava } from "../../source/java-repair";
import { HostError } from "../fault";
import type { CompileError } from "../host";
import type { Pool } from "../process/pool";
import { timeoutMs } from "../process/running";
import { type Reader, Writer } from "../process/wire";

/** Processor time. A cold javac needs about a tenth of it for a usual submission. */
const COMPILE_SECONDS = 6;
/** Javac reports syntax, imports and bodies in turn, so one repair can bring up the next. */
const MAX_REPAIRS = 4;

export interface Compiler {
  readonly pool: Pool;
  /** The classes that students compile against, by binary name. */
  readonly api: ReadonlyMap<string, Buffer>;
}

export interface CompiledClass {
  readonly name: string;
  readonly file: string;
  readonly bytes: Buffer;
}

export interface UnitError extends CompileError {
  readonly unit: JavaUnit;
  readonly line: number;
  readonly column: number;
}

export interface Compilation {
  readonly classes: readonly CompiledClass[];
  readonly errors: readonly UnitError[];
  /** Javac ran out of time, memory or stack. */
  readonly exhausted: boolean;
  readonly notes: readonly string[];
}

export function readCompilation(reply: Reader, units: readonly JavaUnit[]): Compilation {
  const exhausted = reply.oneOf([false, true]);
  if (exhausted) return { classes: [], errors: [], exhausted, notes: [] };
  const errors = reply.list(() => {
    const [unit, offset, message] = [units[reply.int()], reply.int(), reply.text()];
    if (unit === undefined) throw new HostError(`The Java compiler failed: ${message}`);
    const lines = unit.text.slice(0, Math.max(0, offset)).split("\n");
    const [line, column] = [lines.length, lines[lines.length - 1].length + 1];
    return { unit, line, column, message, at: { file: unit.path, line } };
  });
  const classes = reply.list(() => ({
    file: reply.oneOf(units).path,
    name: reply.text(),
    bytes: reply.bytes(),
  }));
  return { classes, errors, exhausted, notes: [] };
}

/** Compiles the named classes and whichever other units they turn out to need. */
export function compile(
  { pool, api }: Compiler,
  units: readonly JavaUnit[],
  wanted: readonly string[],
): Promise<Compilation> {
  const request = new Writer().int(COMPILE_SECONDS * 1000);
  request.list(units, ({ names, text }) => {
    request.int(names.some((name) => wanted.includes(name))).text(text);
    request.list(names, (name) => request.text(name));
  });
  request.list([...api], ([name, bytes]) => request.text(name).bytes(bytes));
  return pool.send(request.frame(), timeoutMs(COMPILE_SECONDS), (reply) =>
    readCompilation(reply, units),
  );
}

/** As `compile`, but without the imports and `main` methods that stand in the way. */
export async function compileRepairing(
  compiler: Compiler,
  original: readonly JavaUnit[],
  wanted: string,
): Promise<Compilation> {
  const first = await compile(compiler, original, [wanted]);
  const notes: string[] = [];
  let [units, latest] = [original, first];
  for (let round = 0; round < MAX_REPAIRS && latest.errors.length > 0; round++) {
    const { errors } = latest;
    const repairs = await Promise.all(
      units.map(async (unit) => {
        const own = errors.filter((error) => error.unit === unit);
        return own.length === 0 ? undefined : repairJava(unit, own);
      }),
    );
    if (!repairs.some(Boolean)) break;
    notes.push(...repairs.flatMap((repair) => repair?.notes ?? []));
    units = units.map((unit, index) => repairs[index]?.unit ?? unit);
    latest = await compile(compiler, units, [wanted]);
  }
  // What is left after the repairs is what costs marks, so it comes first.
  const all = [...latest.errors, ...first.errors];
  const errors = all.filter(
    (error, index) =>
      index === all.findIndex(({ at, line }) => at.file === error.at.file && line === error.line),
  );
  return latest.errors.length === 0 ? { ...latest, notes } : { ...latest, errors };
}
