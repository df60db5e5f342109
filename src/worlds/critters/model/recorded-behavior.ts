import type { Stream } from "../../../chance";
import { MOVE } from "../../../species/api/methods";
import { type Playable, RecordedCritters } from "../../../species/recording/recorded-critters";
import type { Edition } from "../engine/edition";
import type { Behavior } from "../engine/simulator";
import { withExploredCount } from "../engine/view-masks";

/** Plays a species from its model's recording. Recorded.java is its twin. */
export class RecordedBehavior implements Behavior {
  readonly critters: RecordedCritters;

  constructor(
    recording: Playable,
    readonly argumentLists: number,
    private readonly edition: Edition,
    stream: Stream,
  ) {
    this.critters = new RecordedCritters(recording, stream);
  }

  born(slot: number, argumentList: number): void {
    this.critters.born(slot, argumentList);
  }

  move(slot: number, view: number): number {
    return this.critters.act(
      slot,
      MOVE,
      this.edition.extras.hasInfectCount ? withExploredCount(view) : view,
    );
  }
}
