import { type JSX, render } from "preact";
import "../../viewer/base.css";
import { embedded, isPreview, onSaved } from "../../viewer/client";
import { Live } from "./live";
import "./page.css";
import type { PageParts } from "./parts";
import { Playback } from "./playback";
import { FIRST_PREFERENCES } from "./preferences";
import { openPreview, Preview } from "./preview";
import { Problem } from "./problem";
import { liveSource, recordedSource } from "./source";
import { Player } from "./player";

const app = document.getElementById("app") as HTMLElement;

/** Gives a function that draws the page again, once however many rounds went by in one task. */
function redrawing(view: () => JSX.Element): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      render(view(), app);
    });
  };
}

async function replay(parts: PageParts, packed: string): Promise<void> {
  const source = await recordedSource(parts, packed);
  const { width, height, edition, seed, labels, firstSeat = labels.length } = source.scene;
  const about = `A replay of a ${width} × ${height} world in the ${edition} edition. Its seed is "${seed}".`;
  const playback: Playback = new Playback(
    source,
    redrawing(() => (
      <Player playback={playback}>
        <p class="muted">{about}</p>
      </Player>
    )),
    // Entries may all have chosen the same colour.
    { ...FIRST_PREFERENCES, bySpecies: labels.length - firstSeat > 1 },
  );
  playback.goTo(source.first);
}

async function preview(parts: PageParts): Promise<void> {
  const opened = await openPreview();
  const playback: Playback = new Playback(
    liveSource(parts, opened),
    redrawing(() => <Preview opened={opened} playback={playback} />),
  );
  playback.start();
}

function showError({ message }: Error): void {
  render(<Problem notice={{ message }} />, app);
}

/** Shows a live world, a replay or a preview, as the page's address and contents ask. */
export function startPage(parts: PageParts): void {
  const packed = embedded<string>();
  if (isPreview) {
    preview(parts).catch(showError);
  } else if (packed === undefined) {
    const live: Live = new Live(
      parts,
      redrawing(() => live.view()),
    );
    onSaved(() => live.open());
    live.open();
  } else {
    replay(parts, packed).catch(showError);
  }
}
