import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Board, type Display } from "./board";
import { Controls } from "./controls";
import { Followed } from "./followed";
import type { Playback } from "./playback";
import { Population } from "./population";
import { Problem } from "./problem";

interface Props {
  readonly playback: Playback;
  /** Whether there can be a wrong move to go to. */
  readonly judged: boolean;
  readonly actions?: ComponentChildren;
  readonly notices?: ComponentChildren;
  /** What goes under the board. */
  readonly children?: ComponentChildren;
}

const SWITCHES = [
  ["debug", "Debug arrows"],
  ["bySpecies", "Color by species"],
] as const;

/** All that a live world and a replay have in common. */
export function Player({ playback, judged, actions, notices, children }: Props): JSX.Element {
  const [display, setDisplay] = useState<Display>({ debug: false, bySpecies: false });
  const { frame, followed, error, status } = playback;
  const { scene } = playback.source;
  const crash = frame?.crash;
  return (
    <main>
      <header class="row spread">
        <h1>{scene.title}</h1>
        <div class="row">
          <span role="status">{status}</span>
          <button disabled={!judged} onClick={() => playback.goToFirstWrong()}>
            Go to first wrong move
          </button>
          {actions}
        </div>
      </header>
      <div class="column">
        {notices}
        {error && <Problem notice={{ message: error }} />}
        <Controls playback={playback}>
          {SWITCHES.map(([name, label]) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={display[name]}
                onChange={() => setDisplay({ ...display, [name]: !display[name] })}
              />{" "}
              {label}
            </label>
          ))}
        </Controls>
        {crash && !playback.playing && (
          <Problem notice={crash} after={crash.fatal ? "This world cannot go on." : undefined} />
        )}
        {frame ? (
          <Board
            {...display}
            scene={scene}
            frame={frame}
            followed={followed}
            onPick={(slot) => playback.follow(slot)}
          />
        ) : (
          !error && <p class="muted">Creating the critters…</p>
        )}
        {children}
      </div>
      {frame && (
        <aside class="column">
          <Population playback={playback} frame={frame} />
          {followed === undefined ? (
            <p class="muted">Click a critter to follow it.</p>
          ) : (
            <Followed playback={playback} frame={frame} slot={followed} />
          )}
          {frame.printed && (
            <section class="panel" aria-label="Printed">
              <h2>Printed in this round</h2>
              <pre class="printed">{frame.printed}</pre>
            </section>
          )}
        </aside>
      )}
    </main>
  );
}
