import { ask } from "../../viewer/client";
import { PopulationHistory } from "../watch/population-history";
import { countsOf, type Recording, RECORDING_VERSION, type Scene } from "../watch/frame";
import type { Opened, Progress, Search } from "../watch/protocol";
import type { PageParts } from "./parts";

/** Where a world's rounds come from: the command, or the page's own file. */
export interface Source {
  readonly parts: PageParts;
  readonly scene: Scene;
  /** The species that can have a wrong move to go to. */
  readonly judged: readonly number[];
  readonly first: number;
  /** A recording's last round. */
  readonly last?: number;
  between(from: number, to: number): Promise<Progress>;
  search(to: number, search: Search): Promise<Progress>;
}

export function liveSource(parts: PageParts, { world, scene, offers }: Opened): Source {
  const own = offers.filter(({ file, count }) => file !== undefined && count > 0);
  return {
    parts,
    scene,
    judged: own.map(({ label }) => scene.labels.indexOf(label)),
    first: 0,
    between: (from, to) => ask({ kind: "frames", world, from, to }),
    search: (to, search) => ask({ kind: "search", world, to, ...search }),
  };
}

/** `packed` is what `replayPage` put in the page. */
export async function recordedSource(parts: PageParts, packed: string): Promise<Source> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const recording = (await new Response(stream).json()) as Recording;
  if (recording.version !== RECORDING_VERSION) {
    throw new Error("This recording is of a version that this page cannot play.");
  }
  const { frames, labels } = recording;
  const first = frames[0].round;
  const last = first + frames.length - 1;
  const census = new PopulationHistory();
  for (const frame of frames) census.add(frame.round, countsOf(frame, labels.length));
  const firstWrong = parts.wrongMovesIn?.(frames);
  const whole = { played: last, last, census: census.samples };
  return {
    parts,
    scene: recording,
    judged: [...labels.keys()].filter((species) => firstWrong?.({ species })),
    first,
    last,
    between: (from, to) =>
      Promise.resolve({ ...whole, frames: frames.slice(from - first, to - first + 1) }),
    search: (_, search) =>
      Promise.resolve({ ...whole, frames: [], firstWrong: firstWrong?.(search) }),
  };
}
