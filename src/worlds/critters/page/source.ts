import { ask } from "../../../viewer/client";
import { PopulationHistory } from "../watch/population-history";
import { countsOf, type Recording, RECORDING_VERSION, type Scene } from "../watch/frame";
import type { Opened, Progress } from "../watch/protocol";

/** Where a world's rounds come from: the command, or the page's own file. */
export interface Source {
  readonly scene: Scene;
  readonly first: number;
  /** A recording's last round. */
  readonly last?: number;
  between(from: number, to: number): Promise<Progress>;
  search(to: number): Promise<Progress>;
}

export function liveSource({ world, scene }: Opened): Source {
  return {
    scene,
    first: 0,
    between: (from, to) => ask({ kind: "frames", world, from, to }),
    search: (to) => ask({ kind: "search", world, to }),
  };
}

/** `packed` is what `replayPage` put in the page. */
export async function recordedSource(packed: string): Promise<Source> {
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
  const [firstWrong] = frames.flatMap(({ round, wrong, crash }) => {
    const slot = wrong ?? crash?.slot;
    return slot === undefined ? [] : [{ round, slot }];
  });
  const whole = { played: last, last, firstWrong, census: census.samples };
  return {
    scene: recording,
    first,
    last,
    between: (from, to) =>
      Promise.resolve({ ...whole, frames: frames.slice(from - first, to - first + 1) }),
    search: () => Promise.resolve({ ...whole, frames: [] }),
  };
}
