import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { subSeed } from "../../../chance";
import { CANVAS, FRAMES_A_SECOND } from "../engine/sprite";
import type { PlanData } from "../watch";
import { paint } from "./painting";
import { PlanText } from "./plan-text";
import { keyOf, Playback } from "./playback";
import { ScenarioList } from "./scenario-list";

const FRAME_MS = 1000 / FRAMES_A_SECOND;
/** A tab that was hidden does not race to catch up. */
const MOST_FRAMES_AT_ONCE = 5;

function bannerOf(playback: Playback | undefined): string | undefined {
  if (!playback) return "Fix the errors in the plan, and save it.";
  const { game, scenarioRun, paused } = playback;
  if (scenarioRun?.over) return `The scenario ${scenarioRun.failed ? "failed" : "passed"}.`;
  if (game.status !== "running")
    return game.limitMessage ?? (game.status === "won" ? "You win!" : "Game over");
  if (!paused) return undefined;
  return game.field.frame === 0 ? "Press an arrow key, or Play." : "Paused";
}

function nextStepOf(playback: Playback | undefined): string | undefined {
  if (playback?.over)
    return playback.scenarioRun ? "Press an arrow key to play." : "Press Enter for a new game.";
  return playback?.paused && playback.game.field.frame > 0 ? "Press Esc to go on." : undefined;
}

/** Runs the clock and the keyboard until the result is called. */
function startLoop(
  playback: Playback,
  redraw: () => void,
  restart: (key?: string) => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let due = 0;
  let request = requestAnimationFrame(function tick(now) {
    const running = !playback.paused && !playback.over;
    due = running ? Math.max(due, now - MOST_FRAMES_AT_ONCE * FRAME_MS) : now;
    for (; running && due <= now; due += FRAME_MS) playback.step();
    if (running) redraw();
    request = requestAnimationFrame(tick);
  });
  const onDown = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    if (event.key === "Escape") playback.paused = !playback.paused;
    else if (event.key === "Enter") {
      // Enter still presses a button that was reached with Tab.
      if (document.activeElement?.matches("a, button")) return;
      restart();
    } else if (key === undefined || (key === "space" && document.activeElement?.matches("input")))
      return;
    else {
      event.preventDefault();
      if (playback.scenarioRun) return restart(key);
      playback.press(key);
      if (playback.game.field.frame === 0) playback.paused = false;
    }
    redraw();
  };
  const onUp = (event: KeyboardEvent): void => {
    const key = keyOf(new KeyboardEvent("keyup", { key: event.key }));
    if (key === undefined) return;
    // Space would otherwise also press the button that has the focus.
    if (document.activeElement?.matches("button")) event.preventDefault();
    playback.release(key);
  };
  // A control that was clicked gives the keys back to the game.
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail > 0) (document.activeElement as HTMLElement | null)?.blur();
  };
  addEventListener("click", onClick, { signal });
  addEventListener("mouseup", () => playback.release("click"), { signal });
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
  addEventListener("blur", () => playback.release(), { signal });
  return () => {
    listening.abort();
    cancelAnimationFrame(request);
  };
}

export function GameView({ file, reading, seed, results }: PlanData): JSX.Element {
  const [{ round, replay }, setChoice] = useState<{ round: number; replay?: string }>({ round: 0 });
  /** The key that ended a replay, which also starts the new game. */
  const firstKey = useRef<string | undefined>(undefined);
  const [showsMeanings, setShowsMeanings] = useState(true);
  const [showsInvisible, setShowsInvisible] = useState(false);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const canvas = useRef<HTMLCanvasElement>(null);
  const playback = useMemo(() => {
    if (!reading.playable) return undefined;
    const result = results.find(({ scenario }) => scenario.id === replay);
    const next = new Playback(reading.plan, subSeed(seed, round), result);
    next.paused = result === undefined && firstKey.current === undefined;
    if (firstKey.current) next.press(firstKey.current);
    firstKey.current = undefined;
    return next;
  }, [reading, round, replay]);
  const restart = (key?: string): void => {
    firstKey.current = key;
    setChoice({ round: round + 1 });
  };
  useLayoutEffect(() => playback && startLoop(playback, redraw, restart), [playback]);
  useLayoutEffect(() => {
    if (canvas.current)
      paint(canvas.current, playback, showsInvisible || playback?.scenarioRun !== undefined);
  });

  const pause = (paused: boolean, step = false): void => {
    if (playback) playback.paused = paused;
    if (step) playback?.step();
    redraw();
  };
  const point = ({ offsetX, offsetY }: MouseEvent): void => {
    const scale = CANVAS / (canvas.current?.clientWidth ?? CANVAS);
    if (playback && !playback.scenarioRun) playback.point([offsetX * scale, offsetY * scale]);
  };
  const click = (): void => {
    if (!playback || playback.scenarioRun) return;
    playback.press("click");
    if (playback.game.field.frame === 0) playback.paused = false;
  };
  const idle = !playback || playback.over;
  const banner = bannerOf(playback);
  return (
    <main class="game-view">
      <section>
        <div class="row controls">
          <button disabled={idle} title="Esc" onClick={() => pause(!playback?.paused)}>
            {playback?.paused === false ? "Pause" : "Play"}
          </button>
          <button disabled={idle} onClick={() => pause(true, true)}>
            Step
          </button>
          <button disabled={!playback} title="Enter" onClick={() => restart()}>
            New game
          </button>
          <label>
            <input
              type="checkbox"
              checked={showsInvisible}
              onChange={() => setShowsInvisible(!showsInvisible)}
            />{" "}
            Show invisible
          </label>
          <b id="score">Score {playback?.game.field.score ?? 0}</b>
          <span id="frame" class="aside">
            Frame {playback?.game.field.frame ?? 0}
          </span>
        </div>
        <div class="screen">
          <canvas
            ref={canvas}
            width={2 * CANVAS}
            height={2 * CANVAS}
            aria-label="The game"
            onMouseMove={point}
            onMouseDown={click}
          />
          <div
            role="status"
            class={
              playback?.paused && !playback.over && playback.game.field.frame > 0 ? "paused" : ""
            }
          >
            {banner && (
              <p>
                <span>{banner}</span> <small>{nextStepOf(playback)}</small>
              </p>
            )}
          </div>
        </div>
      </section>
      <section class="beside">
        <div class="row">
          <h1>{file}</h1>
          <label>
            <input
              type="checkbox"
              checked={showsMeanings}
              onChange={() => setShowsMeanings(!showsMeanings)}
            />{" "}
            Show how each line was understood
          </label>
        </div>
        <PlanText
          reading={reading}
          showsMeanings={showsMeanings}
          isLit={(sentence) => playback?.isLit(sentence) ?? false}
        />
        {results.length > 0 && <h2>Scenarios</h2>}
        <ScenarioList
          results={results}
          scenarioRun={playback?.scenarioRun}
          onReplay={(id) => setChoice({ round: round + 1, replay: id })}
        />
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
    </main>
  );
}
