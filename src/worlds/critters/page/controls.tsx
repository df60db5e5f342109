import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../wording";
import type { Playback } from "./playback";

const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000];

function useKeys(actions: Readonly<Record<string, () => void>>): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      // A field has its own use for these keys, and a button for the space bar.
      const owners = event.key === " " ? "input, button, summary" : "input";
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (modified || !(event.key in actions) || (event.target as Element).closest(owners)) return;
      event.preventDefault();
      actions[event.key]();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

interface Props {
  readonly playback: Playback;
  readonly children: ComponentChildren;
}

export function Controls({ playback, children }: Props): JSX.Element {
  const { playing, speed, goal, last, reached, source } = playback;
  const toggle = (): void => (playback.playing ? playback.stop() : playback.start());
  const back = (): void => playback.goTo(playback.goal - 1);
  const step = (): void => playback.goTo(playback.goal + 1);
  useKeys({ " ": toggle, ArrowLeft: back, ArrowRight: step });
  return (
    <>
      <div class="row">
        <button class="primary start" onClick={toggle}>
          {playing ? "Stop" : "Start"}
        </button>
        <button disabled={goal === source.first} onClick={back}>
          Back
        </button>
        <button disabled={goal === last} onClick={step}>
          Step
        </button>
        <label class="row">
          Speed
          <input
            type="range"
            aria-label="Speed"
            aria-valuetext={`${counted(speed, "round")} a second`}
            max={SPEEDS.length - 1}
            value={SPEEDS.indexOf(speed)}
            onInput={(event) => playback.setSpeed(SPEEDS[event.currentTarget.valueAsNumber])}
          />
          <span class="speed muted">{counted(speed)}/s</span>
        </label>
        {children}
      </div>
      <div class="row">
        <strong class="round">Round {counted(playback.frame?.round ?? goal)}</strong>
        <input
          type="range"
          class="scrubber"
          aria-label="Round"
          min={source.first}
          max={reached}
          value={goal}
          onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}
