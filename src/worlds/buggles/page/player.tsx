import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SourceLine } from "../../../source/file";
import { differencesOf } from "../engine/differences";
import { Grid } from "../engine/grid";
import type { PageReply, Trace } from "../watch/messages";
import { GridView } from "./grid-view";
import { FrameBuffer } from "./frame-buffer";

const STEPS_A_SECOND = [2, 8, 30, 300];
const MOST_FRAMES_A_SECOND = 30;

function Source({ files, at }: { files: PageReply["files"]; at?: SourceLine }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const file = files.find(({ path }) => path === at?.file) ?? files[0];
  // Only the list scrolls, so that the world stays in view.
  useEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>(".current")];
    if (!box || !line) return;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top > box.clientHeight - line.offsetHeight) {
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
    }
  }, [at?.file, at?.line]);
  return (
    <section class="panel source">
      <h2>{file.path}</h2>
      <ol ref={list}>
        {file.text
          .trimEnd()
          .split("\n")
          .map((line, index) => (
            <li class={index + 1 === at?.line ? "current" : undefined}>{line || " "}</li>
          ))}
      </ol>
    </section>
  );
}

export function Player({ trace, files }: { trace: Trace; files: PageReply["files"] }): JSX.Element {
  const buffer = useMemo(() => new FrameBuffer(trace), [trace]);
  const expected = useMemo(() => trace.expected && Grid.from(trace.expected), [trace]);
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(STEPS_A_SECOND[1]);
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
          onChange={(event) => setSpeed(Number(event.currentTarget.value))}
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
            {expected && <GridView title="Expected" grid={expected} marked={marked} />}
          </div>
          {ended && (
            <p id="ending" role="status" class={trace.passed ? "good" : "problem"}>
              {trace.ending}
            </p>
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
