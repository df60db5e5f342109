import type { Program } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import { UsageError } from "../../usage-error";
import { counted } from "../../wording";
import { checkFit, type WorldSizes } from "../../world-sizes";
import type { Notice, Scene } from "./frame";
import { type Choices, MOST_CRITTERS } from "./protocol";

/** A species that the page offers. */
export interface Candidate {
  readonly label: string;
  /** Absent for a standard animal. */
  readonly program?: Program;
  /** It plays unless the user says otherwise. */
  readonly usual: boolean;
}

export type Offered<One extends Candidate = Candidate> = One & { readonly count: number };

const PREVIEW_GRID = { width: 22, height: 14, each: 8 };

/** The world that the user's choices ask for. Throws a `UsageError` if it cannot be shown. */
export function chosenWorld<One extends Candidate>(
  choices: Choices,
  usualGrid: Pick<WorldSizes, "width" | "height" | "each">,
  usualSeed: string,
  submission: Submission | undefined,
  {
    candidates,
    notices,
  }: { readonly candidates: readonly One[]; readonly notices: readonly Notice[] },
): Pick<Scene, "title" | "width" | "height" | "seed"> &
  Record<"offered" | "players", Offered<One>[]> {
  const grid = choices.preview ? PREVIEW_GRID : usualGrid;
  const { width = grid.width, height = grid.height, seed = usualSeed } = choices;
  const chosen = new Map(choices.counts);
  const room = Math.min(width * height, MOST_CRITTERS);
  const share = Math.floor(room / candidates.filter(({ usual }) => usual).length);
  const offered = candidates.map((one) => ({
    ...one,
    count: chosen.get(one.label) ?? (one.usual ? Math.min(grid.each, share) : 0),
  }));
  const players = offered.filter(({ count }) => count > 0);
  if (players.length === 0) {
    // The only species that was chosen may have just stopped compiling.
    const reasons = notices.map(({ message }) => message);
    throw new UsageError([...reasons, "Choose at least one critter that can play."].join("\n"));
  }
  const critters = players.reduce((sum, { count }) => sum + count, 0);
  checkFit(critters, { width, height });
  if (critters > MOST_CRITTERS)
    throw new UsageError(`The page can show ${counted(MOST_CRITTERS, "critter")} at most.`);
  const title = submission?.files.length ? `Critters: ${submission.id}` : "Critters";
  return { title, width, height, seed, offered, players };
}
