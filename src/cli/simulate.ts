import type { Command } from "commander";
import type { SimulateOptions } from "../library/simulate";
import { jsonText } from "../reports/json";
import { columns, oneLine, paragraphs } from "../reports/plain-text";
import { counted } from "../wording";
import type { ScoredSimulation, SimulationResult, Spread } from "../grading/simulation";
import { type CommonFlags, names, size, wholeNumber, withCommonFlags } from "./flags";

interface Flags extends CommonFlags, SimulateOptions {
  readonly size?: { width: number; height: number };
}

function populationTable({ worlds, population }: SimulationResult): string[][] {
  const rows = Object.entries(population).map(([name, { mean, sd }]) =>
    worlds === 1 ? [oneLine(name), `${mean}`] : [oneLine(name), mean.toFixed(1), sd.toFixed(1)],
  );
  return [worlds === 1 ? ["species", "count"] : ["species", "mean", "sd"], ...rows];
}

function scoreTable({ worlds, results }: ScoredSimulation): string[][] {
  const cell = ({ mean, sd }: Spread): string =>
    worlds === 1 ? `${mean}` : `${mean.toFixed(1)} (sd ${sd.toFixed(1)})`;
  const rows = Object.entries(results).map(([name, { alive, kills, food }]) => [
    oneLine(name),
    ...[alive, kills, food].map(cell),
  ]);
  return [["species", "alive", "kills", "food"], ...rows];
}

function resultText(result: SimulationResult | ScoredSimulation): string {
  const { edition, width, height, each, rounds, worlds } = result;
  const title = `${counted(worlds, "world")} of ${width}x${height} (${edition}), ${each} of each species, after ${counted(rounds, "round")}`;
  return paragraphs([
    [title],
    columns("results" in result ? scoreTable(result) : populationTable(result)),
  ]);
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
