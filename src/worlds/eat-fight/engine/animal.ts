import type { ActionMethod } from "../../../species/api/methods";
import { EMPTY } from "./numbers";

/** The simulator's side of one critter. */
export class Animal {
  /** As of its latest turn, by direction. */
  readonly neighbors = [EMPTY, EMPTY, EMPTY, EMPTY, EMPTY];
  /** As of the latest redraw. */
  text = EMPTY;
  alive = true;
  meals = 0;
  /** The rounds that are left of each. */
  sleep = 0;
  mating = 0;
  /** It stays set after the mating, because a critter mates only once. */
  partner: Animal | undefined = undefined;

  /** `square` is `y * width + x`. Ids count the births of all species. */
  constructor(
    readonly id: number,
    readonly species: number,
    public square: number,
  ) {}
}

/** How the critters of one species answer. A negative answer stands for null. */
export interface Behavior {
  /** How many lists of arguments its constructor is called with. */
  readonly argumentLists: number;
  born(animal: Animal, argumentList: number): void;
  /** `opponent` is for `FIGHT`. */
  act(animal: Animal, method: ActionMethod, opponent?: string): number;
  textOf(animal: Animal): string;
  /** Asks for its color, which no rule depends on. */
  show(animal: Animal): void;
}
