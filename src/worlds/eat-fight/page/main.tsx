import { startPage } from "../../../species/page/start";
import type { Frame } from "../watch/frame";
import { Followed, Scores } from "./panels";

const STATES = {
  "": undefined,
  asleep: { letter: "z", background: "#b4c4f0" },
  mating: { letter: "♥\ufe0e", background: "#f6c0d4" },
};

startPage({
  debugLabel: "Mark sleep and mating",
  debugTextOf: ({ state, text }: Frame, slot) => STATES[state[slot]]?.letter ?? text[slot],
  backgroundOf: ({ state }: Frame, slot) => STATES[state[slot]]?.background,
  panel: (frame: Frame, scene) => <Scores frame={frame} scene={scene} />,
  followed: (playback, frame: Frame, slot) => (
    <Followed playback={playback} frame={frame} slot={slot} />
  ),
});
