import type { ComponentChildren, JSX } from "preact";
import { counted } from "../../wording";
import { useKeys } from "./keys";
import type { Playback } from "./playback";
import { SPEEDS } from "./preferences";

interface Props {
  readonly playback: Playback;
  readonly children: ComponentChildren;
}

export function Controls({ playback, children }: Props): JSX.Element {
  const { playing, goal, last, reached, source } = playback;
  const { speed } = playback.preferences;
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
            onInput={(event) =>
              playback.prefer({ speed: SPEEDS[event.currentTarget.valueAsNumber] })
            }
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
