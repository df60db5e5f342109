import type { Stream } from "../../chance";
import { type Reader, Writer } from "../../hosts/process/wire";
import { weaklyMemoized } from "../../memoized";
import type { ActionMethod } from "../api/methods";
import { CERTAIN, inputOf } from "../protocol/state-graph";
import type { Recording } from "./recording";

/** The part of a recording that a world needs. */
export type Playable = Pick<Recording, "nodes" | "looks">;

/** Every world of a class sends the same recordings. */
const written = weaklyMemoized(({ nodes, looks }: Playable) => {
  const part = new Writer();
  return part.list(nodes, (words) => part.ints(words)).list(looks, ([, text]) => part.text(text));
});

/** As RecordedCritters.java reads it. Colours are left out, since no host shows them. */
export function writePlayable(request: Writer, playable: Playable): void {
  request.append(written(playable));
}

export function readPlayable(request: Reader): Playable {
  return {
    nodes: request.list(() => [...request.ints()]),
    looks: request.list(() => [0, request.text()]),
  };
}

/** Plays a species from its model's recording. Each critter acts as it would if it were the only one. */
export class RecordedCritters {
  private readonly states: number[] = [];
  private readonly births: number[] = [];
  private answer = 0;

  constructor(
    private readonly recording: Playable,
    private readonly stream: Stream,
  ) {}

  born(slot: number, argumentList: number): void {
    this.births[slot] = argumentList;
    this.states[slot] = this.follow(0, argumentList);
  }

  /** The view must be one that exploring tries. A life that outlasts the recording starts again. */
  act(slot: number, method: ActionMethod, view: number): number {
    if (this.states[slot] >= this.recording.nodes.length) this.born(slot, this.births[slot]);
    this.states[slot] = this.follow(this.states[slot], inputOf(method, view));
    return this.answer;
  }

  looksOf(slot: number): Recording["looks"][number] {
    return this.recording.looks[this.states[slot]];
  }

  private follow(node: number, input: number): number {
    const words = this.recording.nodes[node];
    let at = 0;
    while ((input & words[at]) !== words[at + 1]) at += 3 + 3 * words[at + 2];
    const last = at + 3 * words[at + 2];
    at += 3;
    if (at < last) {
      let rest = this.stream.fraction();
      while (at < last && (rest -= words[at + 2] / CERTAIN) >= 0) at += 3;
    }
    this.answer = words[at];
    return words[at + 1];
  }
}
