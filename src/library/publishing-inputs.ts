import { existsSync } from "node:fs";
import path from "node:path";
import { GRADEBOOK } from "../gradebook/gradebook";
import { OVERRIDES, type OverridesFile, readOverrides } from "../gradebook/overrides-file";
import { readRoster, type Roster } from "../gradebook/roster";
import type { Result } from "../grading/result";
import type { Shard } from "../grading/shard";
import { readResult, RESULTS } from "../reports/stored-result";
import { UsageError } from "../usage-error";

export interface InputOptions {
  /** The reports folder. */
  readonly out: string;
  /** By default `overrides.csv` in the reports folder. */
  readonly overrides?: string;
  /** A platform's export of its gradebook, to fill in. */
  readonly roster?: string;
  /** Which of the roster's grade columns. */
  readonly column?: string;
}

interface Run {
  readonly assignment: string;
  readonly shard?: Shard;
  readonly maxScore: number;
}

interface Earlier {
  /** The folder's last result, if this run is a regrade of it. */
  readonly earlier?: Result;
  /** Otherwise, why it is not. */
  readonly unlike?: string;
}

/** All that goes into the reports beside the result itself. */
export interface Inputs extends Earlier {
  readonly overrides: OverridesFile;
  readonly roster?: Roster;
  readonly notices: string[];
}

function partOf({ shard }: { shard?: Shard }): string {
  return shard ? `part ${shard.index}/${shard.count} of a run` : "a whole class";
}

async function readEarlier(run: Run, out: string, ownOverrides: boolean): Promise<Earlier> {
  const file = path.join(out, RESULTS);
  if (!existsSync(file)) return {};
  const earlier = await readResult(file).catch((error: Error) => error.message);
  if (typeof earlier === "string") return { unlike: earlier };
  if (earlier.assignment !== run.assignment) {
    const unlike = `${file} is for ${earlier.assignment}, not ${run.assignment}.`;
    if (!ownOverrides) return { unlike };
    throw new UsageError(
      `${unlike} The overrides beside it would change the wrong marks. Choose another folder with --out, or name them with --overrides.`,
    );
  }
  if (partOf(earlier) === partOf(run)) return { earlier };
  return { unlike: `${file} holds ${partOf(earlier)}, and this is ${partOf(run)}.` };
}

export async function readInputs(run: Run, options: InputOptions): Promise<Inputs> {
  const notices: string[] = [];
  const usual = path.join(options.out, OVERRIDES);
  const file = options.overrides ?? usual;
  const overrides =
    options.overrides !== undefined || existsSync(usual)
      ? await readOverrides(file)
      : { file, rows: [] };
  if (path.resolve(file) !== path.resolve(usual) && existsSync(usual)) {
    const inUse = await readOverrides(usual).then(
      ({ rows }) => rows.length > 0,
      () => true,
    );
    if (inUse) notices.push(`${usual} is not applied, because --overrides names ${file}.`);
  }
  const earlier = await readEarlier(
    run,
    options.out,
    options.overrides === undefined && overrides.rows.length > 0,
  );
  if (options.roster === undefined) {
    if (options.column !== undefined) throw new UsageError("--column needs --roster.");
    return { ...earlier, overrides, notices };
  }
  if (path.resolve(options.roster) === path.resolve(options.out, GRADEBOOK)) {
    throw new UsageError(
      `The import file would replace the roster, ${options.roster}. Give the platform's export another name.`,
    );
  }
  if (run.shard) {
    notices.push("A part of a run gets no gradebook. Give --roster to merge.");
    return { ...earlier, overrides, notices };
  }
  const roster = await readRoster(options.roster, { ...run, column: options.column });
  return { ...earlier, overrides, roster, notices };
}
