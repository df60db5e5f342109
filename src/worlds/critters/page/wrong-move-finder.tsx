import type { JSX } from "preact";
import type { Playback } from "../../../species/page/playback";

export function WrongMoveFinder({ playback }: { playback: Playback }): JSX.Element {
  const { judged, scene } = playback.source;
  const { labels } = scene;
  const species = judged.find((one) => labels[one] === playback.preferences.sought);
  const disabled = judged.length === 0;
  return (
    <>
      <select
        aria-label="Wrong moves of"
        disabled={disabled}
        value={species === undefined ? "" : labels[species]}
        onChange={(event) => playback.prefer({ sought: event.currentTarget.value })}
      >
        <option value="">Any species</option>
        {judged.map((one) => (
          <option key={one} value={labels[one]}>
            {labels[one]}
          </option>
        ))}
      </select>
      <button disabled={disabled} onClick={() => playback.goToWrong({ species })}>
        Go to first wrong move
      </button>
      <button
        disabled={disabled}
        onClick={() => playback.goToWrong({ species, from: playback.goal + 1 })}
      >
        Next wrong move
      </button>
    </>
  );
}
