import type { Command } from "commander";
import { jsonText } from "../reports/json";
import { columns, oneLine } from "../reports/plain-text";
import { counted } from "../wording";
import type { SimulationResult } from "../grading/simulation";
import { type CommonFlags, names, size, wholeNumber, withCommonFlags } from "./flags";

interface Flags extends CommonFlags {
  readonly size?: { width: number; height: number };
  readonly species?: string[];
  readonly each?: number;
  readonly rounds?: number;
  readonly worlds?: number;
  readonly from?: string;
}

function resultText({
  edition,
  width,
  height,
  each,
  rounds,
  worlds,
  population,
}: SimulationResult): string {
  const rows = Object.entries(population).map(([name, { mean, sd }]) =>
    worlds === 1 ? [oneLine(name), `${mean}`] : [oneLine(name), mean.toFixed(1), sd.toFixed(1)],
  );
  const head = worlds === 1 ? ["species", "count"] : ["species", "mean", "sd"];
  const title = `${counted(worlds, "world")} of ${width}x${height} (${edition}), ${each} of each species, after ${counted(rounds, "round")}`;
  return `${[title, "", ...columns([head, ...rows])].join("\n")}\n`;
}

export function addSimulate(program: Command): void {
  withCommonFlags(program.command("simulate"))
    .description("play critter worlds without a display")
    .option("--size <WxH>", "default: the assignment's", size)
    .option("--species <names>", "with commas between (default: all)", names)
    .option(
      "--each <count>",
      "critters of each species (default: the assignment's)",
      wholeNumber(1),
    )
    .option("--rounds <count>", "default: 200", wholeNumber(0))
    .option("--worlds <count>", "default: 1", wholeNumber(1))
    .option("--from <path>", "a submission whose species play in place of the reference ones")
    .action(async (flags: Flags) => {
      const { simulate } = await import("../library/simulate");
      const result = await simulate({ ...flags, ...flags.size });
      process.stdout.write(flags.json ? jsonText(result, 0) : resultText(result));
    });
}
