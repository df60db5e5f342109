import type { ContestChoices } from "../../contest/backend";
import type { ContestFormat } from "../../contest/result";
import { UsageError } from "../../usage-error";
import { listOf } from "../../wording";
import { checkSizes, type WorldSizes } from "../../world-sizes";

const FORMATS: readonly ContestFormat[] = ["standard", "round-robin", "groups"];

/** Checks the user's choices, and fills in the rest. `free` names the assignment's free species. */
export function settledChoices(
  assignment: string,
  free: readonly string[],
  grid: Pick<WorldSizes, "width" | "height" | "each">,
  choices: ContestChoices,
): Required<ContestChoices> {
  if (free.length === 0) {
    throw new UsageError(`${assignment} has no free species, so nobody can enter a contest.`);
  }
  const { format = "standard", species = free[0], rounds = 1000, worlds = 10 } = choices;
  const { width = grid.width, height = grid.height, each = grid.each } = choices;
  if (!free.includes(species)) {
    throw new UsageError(`${species} is not a free species. Choose ${listOf(free, "or")}.`);
  }
  if (!FORMATS.includes(format)) {
    throw new UsageError(`There is no format "${format}". Use ${listOf(FORMATS, "or")}.`);
  }
  const sizes = { width, height, each, rounds, worlds };
  checkSizes(sizes, 100_000);
  return { format, species, ...sizes };
}
