import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { differencesOf } from "../engine/differences";
import { Grid } from "../engine/grid";
import { namedInWords } from "../model/exercise";
import type { PageReply, Trace } from "../watch/messages";
import { GridView } from "./grid-view";
import { FrameBuffer } from "./frame-buffer";
import { Source } from "./source";

const STEPS_A_SECOND = [2, 8, 30, 300];
export const USUAL_SPEED = STEPS_A_SECOND[1];
const MOST_FRAMES_A_SECOND = 30;

interface Props {
  readonly trace: Trace;
  readonly files: PageReply["files"];
  /** In steps a second. It outlasts the player, which starts again after each save. */
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

export function Player({ trace, files, speed, onSpeed }: Props): JSX.Element {
  const buffer = useMemo(() => new FrameBuffer(trace), [trace]);
  const expected = useMemo(() => trace.expected && Grid.from(trace.expected), [trace]);
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const ended = step === buffer.steps;
  const move = (by: number): void =>
    setStep((now) => Math.max(0, Math.min(buffer.steps, now + by)));
  const seek = (by: number): void => {
    setPlaying(false);
    move(by);
  };

  useEffect(() => {
    if (ended) setPlaying(false);
    if (!playing || ended) return undefined;
    const frames = Math.min(speed, MOST_FRAMES_A_SECOND);
    const timer = setInterval(() => move(speed / frames), 1000 / frames);
    return () => clearInterval(timer);
  }, [playing, speed, ended]);

  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) return;
      if (key === "ArrowLeft" || key === "ArrowRight") seek(key === "ArrowLeft" ? -1 : 1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const toggle = (): void => {
    if (ended) setStep(0);
    setPlaying(!playing);
  };
  const frame = buffer.frameAt(step);
  const marked = ended && expected ? differencesOf(expected, frame.grid) : [];
  return (
    <>
      <div class="row">
        <button onClick={() => seek(-Infinity)} disabled={step === 0}>
          Start
        </button>
        <button onClick={() => seek(-1)} disabled={step === 0}>
          Back
        </button>
        <button class="primary" onClick={toggle} disabled={buffer.steps === 0}>
          {playing ? "Pause" : "Play"}
        </button>
        <button onClick={() => seek(1)} disabled={ended}>
          Step
        </button>
        <button onClick={() => seek(Infinity)} disabled={ended}>
          End
        </button>
        <input
          type="range"
          aria-label="Step"
          max={buffer.steps}
          value={step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber - step)}
        />
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => onSpeed(Number(event.currentTarget.value))}
        >
          {STEPS_A_SECOND.map((one) => (
            <option value={one}>{one} steps a second</option>
          ))}
        </select>
      </div>
      <p id="caption">
        Step {step} of {buffer.steps}: <code>{frame.caption}</code>
      </p>
      <main>
        <section class="panel">
          <div class="grids">
            <GridView title="Yours" grid={frame.grid} buggles={frame.buggles} marked={marked} />
            {expected && (
              <GridView
                title="Expected"
                grid={expected}
                buggles={trace.expectedBuggles}
                marked={marked}
              />
            )}
          </div>
          {ended && (
            <p id="ending" role="status" class={trace.passed ? "good" : "problem"}>
              {trace.ending}
            </p>
          )}
          {ended && trace.results.length > 0 && (
            <p id="results">Results: {namedInWords(trace.results)}</p>
          )}
          {trace.output && (
            <details>
              <summary>What it printed</summary>
              <pre>{trace.output}</pre>
            </details>
          )}
        </section>
        <Source files={files} at={(ended && trace.at) || frame.at} />
      </main>
    </>
  );
}
