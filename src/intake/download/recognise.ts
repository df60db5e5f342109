import type { Item } from "../storage/item";
import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { gradescope } from "./gradescope";
import { moodle } from "./moodle";
import type { Download, DownloadFormat } from "./format";

// Canvas comes last because its pattern is the loosest.
const FORMATS: readonly DownloadFormat[] = [gradescope, moodle, blackboard, brightspace, canvas];

export interface Recognised extends Download {
  readonly platform: string;
}

/** The platform whose naming accounts for the most items, so one odd name cannot decide it. */
export async function recognise(
  items: readonly Item[],
  rosterIds?: ReadonlySet<string>,
): Promise<Recognised | undefined> {
  let best: Recognised | undefined;
  for (const platform of FORMATS) {
    const download = await platform.read(items, rosterIds);
    if (
      download.uploads.length > 0 &&
      download.unmatched.length < (best?.unmatched.length ?? Infinity)
    ) {
      best = { ...download, platform: platform.name };
    }
  }
  return best;
}
