import type { JSX } from "preact";
import { ask } from "../../viewer/client";
import { countsOf } from "../watch/frame";
import type { Opened } from "../watch/protocol";
import { Board } from "./board";
import type { Playback } from "./playback";
import { Problem } from "./problem";

export function openPreview(): Promise<Opened> {
  return ask({ kind: "open", choices: { preview: true } });
}

/** A small world that plays by itself, for the marking page. */
export function Preview({ opened, playback }: { opened: Opened; playback: Playback }): JSX.Element {
  const { scene, offers, notices } = opened;
  const { frame, error } = playback;
  const own = offers.filter(({ file }) => file !== undefined).map(({ label }) => label);
  const absent = own.length === 0 && (notices.at(-1)?.message ?? "None of these is the student's.");
  const problem = error || frame?.crash?.message || absent;
  return (
    <main>
      {frame && (
        <Board
          parts={playback.source.parts}
          scene={scene}
          frame={frame}
          debug={false}
          bySpecies={false}
          onPick={() => {}}
        />
      )}
      {frame && (
        <table class="counts">
          {countsOf(frame, scene.labels.length).map((count, species) => {
            const label = scene.labels[species];
            return (
              <tr key={species}>
                <th scope="row">{own.includes(label) ? <strong>{label}</strong> : label}</th>
                <td class="count">{count}</td>
              </tr>
            );
          })}
        </table>
      )}
      {problem && <Problem notice={{ message: problem.split("\n")[0] }} />}
    </main>
  );
}
