import { Stream } from "../../../chance";
import { counted } from "../../../wording";
import type { Vector } from "./rules";
import { CANVAS, SIDES, Sprite } from "./sprite";

export const MOST_SPRITES = 1000;
const NONE: readonly Sprite[] = [];

/** The game has outgrown a limit, which the message names. */
export class LimitExceeded extends Error {}

/** Square roots, unlike trigonometry and `Math.hypot`, come out alike in every browser. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function unit(x: number, y: number): Vector {
  const length = lengthOf(x, y) || 1;
  return [x / length, y / length];
}

/** All that conditions read and actions change. */
export class Field {
  frame = 0;
  score = 0;
  /** The score that the last frame's conditions saw. */
  earlierScore = 0;
  keys: ReadonlySet<string> = new Set();
  /** In order of creation. */
  sprites: Sprite[] = [];
  justRemoved: readonly Sprite[] = [];
  readonly made = new Map<string, number>();
  readonly removed = new Map<string, number>();
  /** Counts work in a way that does not depend on the machine. */
  effort = 0;

  readonly chance: Stream;
  private byKind = new Map<string, Sprite[]>();
  private nextId = 0;

  constructor(
    seed: string,
    readonly width = CANVAS,
  ) {
    this.chance = new Stream(seed);
  }

  all(kind: string): readonly Sprite[] {
    return this.byKind.get(kind) ?? NONE;
  }

  add(kind: string, x: number, y: number): Sprite {
    if (this.sprites.length >= MOST_SPRITES) {
      throw new LimitExceeded(
        `The game has ${counted(MOST_SPRITES, "character")}, which is the limit, and wants another ${kind}.`,
      );
    }
    const sprite = new Sprite(this.nextId++, kind, x, y);
    this.enter(sprite);
    return sprite;
  }

  /** Takes sprites away with no event, and gives them. */
  drop(isDropped: (sprite: Sprite) => boolean): Sprite[] {
    const dropped = this.sprites.filter(isDropped);
    if (dropped.length === 0) return dropped;
    const kept = this.sprites.filter((sprite) => !isDropped(sprite));
    this.sprites = [];
    this.byKind = new Map();
    kept.forEach((sprite) => this.enter(sprite));
    return dropped;
  }

  randomHeading(): Vector {
    const component = (): number =>
      (0.25 + 0.75 * this.chance.fraction()) * (this.chance.below(2) === 0 ? -1 : 1);
    return unit(component(), component());
  }

  /** Moves a sprite back onto the line of each border that it went out through. */
  putBack(sprite: Sprite, sides = sprite.crossing): void {
    const { margin } = sprite;
    if (sides & SIDES.left) sprite.x = margin;
    if (sides & SIDES.right) sprite.x = this.width - margin;
    if (sides & SIDES.top) sprite.y = margin;
    if (sides & SIDES.bottom) sprite.y = CANVAS - margin;
  }

  private enter(sprite: Sprite): void {
    this.sprites.push(sprite);
    const others = this.byKind.get(sprite.kind);
    if (others) others.push(sprite);
    else this.byKind.set(sprite.kind, [sprite]);
  }
}
