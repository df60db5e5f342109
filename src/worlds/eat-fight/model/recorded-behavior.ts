import type { Stream } from "../../../chance";
import type { ActionMethod } from "../../../species/api/methods";
import { type Playable, RecordedCritters } from "../../../species/recording/recorded-critters";
import type { Animal, Behavior } from "../engine/animal";
import { FIGHT, LOSE } from "../engine/numbers";
import type { Layout } from "../engine/rules";
import { type Calling, nearestOpponent, nearestPlace } from "../family/view";

/** A recording, with what it takes to give it views. */
export interface Reference extends Playable, Pick<Calling, "opponents" | "hasCallbacks"> {
  readonly readsPlace: boolean;
}

export function placeOf({ neighbors, square }: Animal, { width, height }: Layout): number {
  return nearestPlace(neighbors, square % width, Math.floor(square / width), width, height);
}

/** Plays a species from its model's recording, with the nearest view to each real one. Recorded.java is its twin. */
export class RecordedBehavior implements Behavior {
  private readonly critters: RecordedCritters;

  constructor(
    private readonly reference: Reference,
    readonly argumentLists: number,
    private readonly layout: Layout,
    stream: Stream,
  ) {
    this.critters = new RecordedCritters(reference, stream);
  }

  born({ id }: Animal, argumentList: number): void {
    this.critters.born(id, argumentList);
  }

  act(animal: Animal, method: ActionMethod, opponent?: string): number {
    const { opponents, hasCallbacks, readsPlace } = this.reference;
    if (method > FIGHT && (!hasCallbacks || method === LOSE)) return 0;
    const place = readsPlace ? placeOf(animal, this.layout) : 0;
    return this.critters.act(
      animal.id,
      method,
      opponent === undefined ? place : place | nearestOpponent(opponent, opponents),
    );
  }

  textOf({ id }: Animal): string {
    return this.critters.looksOf(id)[1];
  }

  colorOf({ id }: Animal): number {
    return this.critters.looksOf(id)[0];
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- it is called as any behavior is
  show(animal: Animal): void {}
}
