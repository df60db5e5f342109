import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { subSeed } from "../../../chance";
import { CANVAS, FRAMES_A_SECOND } from "../engine/sprite";
import type { Staging } from "../show";
import { paint } from "./painting";
import { PlanText } from "./plan-text";
import { keyOf, Playing } from "./playing";
import { Trials } from "./trials";

const FRAME_MS = 1000 / FRAMES_A_SECOND;
/** A tab that was hidden does not race to catch up. */
const MOST_FRAMES_AT_ONCE = 5;

function bannerOf(playing: Playing | undefined): string | undefined {
  if (!playing) return "Mend the errors in the plan, and save it.";
  const { game, rehearsal, paused } = playing;
  if (game.status !== "running")
    return game.overrun ?? (game.status === "won" ? "You win!" : "Game over");
  if (rehearsal)
    return rehearsal.over ? `The scenario ${rehearsal.failed ? "failed" : "passed"}.` : undefined;
  return paused && game.field.frame === 0 ? "Press an arrow key, or Play." : undefined;
}

/** Runs the clock and the keyboard until the result is called. */
function drive(playing: Playing, redraw: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let due = 0;
  let request = requestAnimationFrame(function tick(now) {
    const running = !playing.paused && !playing.over;
    due = running ? Math.max(due, now - MOST_FRAMES_AT_ONCE * FRAME_MS) : now;
    for (; running && due <= now; due += FRAME_MS) playing.step();
    if (running) redraw();
    request = requestAnimationFrame(tick);
  });
  const onDown = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    if (event.key === "Escape") playing.paused = !playing.paused;
    else if (key === undefined || playing.rehearsal) return;
    else {
      event.preventDefault();
      playing.press(key);
      if (playing.game.field.frame === 0) playing.paused = false;
    }
    redraw();
  };
  const onUp = (event: KeyboardEvent): void => {
    const key = keyOf(new KeyboardEvent("keyup", { key: event.key }));
    if (key === undefined || playing.rehearsal) return;
    // Space would otherwise also press the button that was last clicked.
    event.preventDefault();
    playing.release(key);
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
  addEventListener("blur", () => playing.release(), { signal });
  return () => {
    listening.abort();
    cancelAnimationFrame(request);
  };
}

export function Stage({ file, reading, seed, trials }: Staging): JSX.Element {
  const [{ round, replay }, setChoice] = useState<{ round: number; replay?: string }>({ round: 0 });
  const [ghosts, setGhosts] = useState(false);
  const [, bump] = useReducer<number, void>((count) => count + 1, 0);
  const canvas = useRef<HTMLCanvasElement>(null);
  const playing = useMemo(() => {
    if (!reading.playable) return undefined;
    const trial = trials.find(({ scenario }) => scenario.id === replay);
    const next = new Playing(reading.plan, subSeed(seed, round), trial);
    next.paused = trial === undefined;
    return next;
  }, [reading, round, replay]);
  useLayoutEffect(() => playing && drive(playing, bump), [playing]);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, playing?.game.field, ghosts || replay !== undefined);
  });

  const pause = (paused: boolean, step = false): void => {
    if (playing) playing.paused = paused;
    if (step) playing?.step();
    bump();
  };
  const point = ({ offsetX, offsetY }: MouseEvent): void => {
    const scale = CANVAS / (canvas.current?.clientWidth ?? CANVAS);
    if (playing && !playing.rehearsal) playing.game.pointer = [offsetX * scale, offsetY * scale];
  };
  const idle = !playing || playing.over;
  const banner = bannerOf(playing);
  return (
    <main class="stage">
      <section>
        <div class="controls">
          <button disabled={idle} title="Esc" onClick={() => pause(!playing?.paused)}>
            {playing?.paused === false ? "Pause" : "Play"}
          </button>
          <button disabled={idle} onClick={() => pause(true, true)}>
            Step
          </button>
          <button disabled={!playing} onClick={() => setChoice({ round: round + 1 })}>
            New game
          </button>
          <label>
            <input type="checkbox" checked={ghosts} onChange={() => setGhosts(!ghosts)} /> Show
            invisible
          </label>
          <b id="score">Score {playing?.game.field.score ?? 0}</b>
          <span id="frame" class="aside">
            Frame {playing?.game.field.frame ?? 0}
          </span>
        </div>
        <div class="screen">
          <canvas
            ref={canvas}
            width={2 * CANVAS}
            height={2 * CANVAS}
            aria-label="The game"
            onMouseMove={point}
          />
          <div role="status">{banner && <p>{banner}</p>}</div>
        </div>
        <small class="aside">
          Pictures:{" "}
          <a href="https://github.com/jdecked/twemoji" rel="noreferrer">
            Twemoji
          </a>
          , © Twitter, Inc. and other contributors,{" "}
          <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">
            CC BY 4.0
          </a>
        </small>
      </section>
      <section class="beside">
        <h1>{file}</h1>
        <PlanText reading={reading} isLit={(sentence) => playing?.isLit(sentence) ?? false} />
        {trials.length > 0 && <h2>Scenarios</h2>}
        <Trials
          trials={trials}
          rehearsal={playing?.rehearsal}
          onReplay={(id) => setChoice({ round: round + 1, replay: id })}
        />
      </section>
    </main>
  );
}
