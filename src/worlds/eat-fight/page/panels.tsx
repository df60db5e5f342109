import type { JSX } from "preact";
import { colorName } from "../../../species/api/values";
import type { Playback } from "../../../species/page/playback";
import type { Scene } from "../../../species/watch/frame";
import { counted, quote } from "../../../wording";
import type { Frame } from "../watch/frame";

const COLUMNS = ["alive", "kills", "food", "score"] as const;

export function Scores({ frame, scene }: { frame: Frame; scene: Scene }): JSX.Element {
  return (
    <section class="panel" aria-label="Scores">
      <h2>Scores</h2>
      <table class="moves">
        <thead>
          <tr>
            <th>species</th>
            {COLUMNS.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {frame.tallies.map((tally, species) => (
            <tr key={species}>
              <td>{scene.labels[species]}</td>
              {COLUMNS.map((key) => (
                <td key={key}>{counted(tally[key])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Followed({
  playback,
  frame,
  slot,
}: {
  playback: Playback;
  frame: Frame;
  slot: number;
}): JSX.Element {
  const { labels, width } = playback.source.scene;
  const [species, square, state] = [frame.species[slot], frame.square[slot], frame.state[slot]];
  const trail = (playback.trail() as Frame[]).filter(({ did }) => did[slot]);
  return (
    <section class="panel" aria-label="Followed critter">
      <div class="row spread">
        <h2>
          {species >= 0
            ? `${labels[species]} at (${square % width}, ${Math.floor(square / width)})`
            : species < 0
              ? "It has died"
              : "It is not born yet"}
        </h2>
        <button onClick={() => playback.follow(undefined)}>Stop following</button>
      </div>
      {species >= 0 && (
        <p class="muted">
          Now shows {quote(frame.text[slot])} in {colorName(frame.color[slot])}.
          {state && ` It is ${state}.`}
        </p>
      )}
      <table class="moves">
        <thead>
          <tr>
            <th>round</th>
            <th>calls and answers</th>
          </tr>
        </thead>
        <tbody>
          {trail.map(({ round, did }) => (
            <tr key={round}>
              <td>{counted(round)}</td>
              <td>{did[slot]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
