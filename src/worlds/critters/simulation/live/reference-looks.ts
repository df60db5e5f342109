import type { Stream } from "../../../../chance";
import { memoized } from "../../../../memoized";
import { SEE_THROUGH } from "../../../../species/api/values";
import type { Recording } from "../../../../species/recording/recording";
import type { Edition } from "../../engine/edition";
import type { Behavior } from "../../engine/simulator";
import { Appearance, usualReading } from "../../model/appearance";
import type { Species } from "../../model/description";
import { RecordedBehavior } from "../../model/recorded-behavior";

interface CritterLooks {
  /** For the looks that a table describes. */
  readonly appearances: readonly (Appearance | undefined)[];
  /** For the others. It is told of each move, unless it is the behavior that makes them. */
  readonly recorded?: RecordedBehavior;
  readonly isTold: boolean;
  readonly initial: string;
}

/** The colors and texts of described species. Their stream is their own, so no move shifts. */
export class ReferenceLooks {
  private readonly bySlot: CritterLooks[] = [];
  private readonly recordedFor = memoized(
    (recording: Recording) => new RecordedBehavior(recording, 0, this.edition, this.stream),
  );

  constructor(
    private readonly edition: Edition,
    private readonly stream: Stream,
  ) {}

  born(
    slot: number,
    { name, color, text, model }: Species,
    argumentList: number,
    behavior: Behavior,
  ): void {
    const appearances = [color, text].map(
      (look) => look && new Appearance(usualReading(look), argumentList, this.stream),
    );
    const isTold = !(behavior instanceof RecordedBehavior);
    const recorded = isTold ? model && this.recordedFor(model.recording) : behavior;
    if (isTold) recorded?.born(slot, argumentList);
    this.bySlot[slot] = { appearances, recorded, isTold, initial: name.charAt(0) };
  }

  moved(slot: number, view: number, action: number): void {
    const { appearances, recorded, isTold } = this.bySlot[slot];
    for (const appearance of appearances) appearance?.moved(view, action);
    if (isTold) recorded?.move(slot, view);
  }

  of(slot: number): { color: number; text: string } {
    const { appearances, recorded, initial } = this.bySlot[slot];
    const [color, text] = recorded?.critters.looksOf(slot) ?? [0, initial];
    return {
      color: Number(appearances[0]?.shown ?? color) % SEE_THROUGH,
      text: String(appearances[1]?.shown ?? text),
    };
  }
}
