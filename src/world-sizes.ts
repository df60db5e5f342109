import { UsageError } from "./usage-error";
import { counted } from "./wording";

/** How much a simulation or a contest plays. */
export interface WorldSizes {
  readonly width: number;
  readonly height: number;
  /** Critters of each species. */
  readonly each: number;
  readonly rounds: number;
  readonly worlds: number;
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new UsageError(
    `${name} must be a whole number from ${least} to ${counted(most)}, not ${value}.`,
  );
}

export function checkSizes(sizes: WorldSizes, mostWorlds: number): void {
  checkWhole("The width", sizes.width, 1, 1000);
  checkWhole("The height", sizes.height, 1, 1000);
  checkWhole("The number of each species", sizes.each, 1, 1_000_000);
  checkWhole("The number of rounds", sizes.rounds, 0, 1_000_000_000);
  checkWhole("The number of worlds", sizes.worlds, 1, mostWorlds);
}

export function checkFit(
  critters: number,
  { width, height }: Pick<WorldSizes, "width" | "height">,
  advice = "",
): void {
  if (critters <= width * height) return;
  throw new UsageError(
    `${counted(critters, "critter")} do not fit in a world of ${width}x${height}.${advice}`,
  );
}
