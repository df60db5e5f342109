import type { ComponentChildren, JSX } from "preact";
import { Board } from "./board";
import { Controls } from "./controls";
import type { Playback } from "./playback";
import { Population } from "./population";
import { Problem } from "./problem";

interface Props {
  readonly playback: Playback;
  readonly actions?: ComponentChildren;
  readonly notices?: ComponentChildren;
  /** What goes under the board. */
  readonly children?: ComponentChildren;
}

/** All that a live world and a replay have in common. */
export function Player({ playback, actions, notices, children }: Props): JSX.Element {
  const { frame, followed, error, status, preferences } = playback;
  const { scene, parts } = playback.source;
  const switches = [
    ["debug", parts.debugLabel],
    ["bySpecies", "Color by species"],
  ] as const;
  const crash = frame?.crash;
  return (
    <main>
      <header class="row spread">
        <h1>{scene.title}</h1>
        <div class="row">
          <span role="status">{status}</span>
          {parts.tools?.(playback)}
          {actions}
        </div>
      </header>
      <div class="column">
        {notices}
        {error && <Problem notice={{ message: error }} />}
        <Controls playback={playback}>
          {switches.map(([name, label]) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={preferences[name]}
                onChange={() => playback.prefer({ [name]: !preferences[name] })}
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
            parts={parts}
            debug={preferences.debug}
            bySpecies={preferences.bySpecies}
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
          {parts.panel?.(frame, scene)}
          {followed === undefined ? (
            <p class="muted">Click a critter to follow it.</p>
          ) : (
            parts.followed(playback, frame, followed)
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
