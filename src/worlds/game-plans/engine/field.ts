import { Stream } from "../../../chance";
import { counted } from "../../../wording";
import type { Group, Vector } from "./rules";
import { CANVAS, NEAR, SIZE, Sprite } from "./sprite";

export const MOST_SPRITES = 1000;
const CELLS = CANVAS / SIZE;
const PLAYER_CLEARANCE = 90;
const NONE: readonly Sprite[] = [];

/** The game has outgrown a limit, which the message names. */
export class LimitExceeded extends Error {}

const PLACES: Record<NonNullable<Group["place"]>, (x: number, y: number) => boolean> = {
  left: (x) => x < CANVAS / 2,
  right: (x) => x > CANVAS / 2,
  top: (_, y) => y < CANVAS / 2,
  bottom: (_, y) => y > CANVAS / 2,
  middle: (x, y) => Math.max(Math.abs(x - CANVAS / 2), Math.abs(y - CANVAS / 2)) < CANVAS / 4,
};

export function centreOf(index: number): number {
  return index * SIZE + NEAR;
}

/** Of every cell, row by row. */
const CENTRES = Array.from({ length: CELLS * CELLS }, (_, index): Vector => [
  centreOf(index % CELLS),
  centreOf(Math.floor(index / CELLS)),
]);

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

  private readonly chance: Stream;
  private byKind = new Map<string, Sprite[]>();
  private nextId = 0;

  constructor(
    seed: string,
    readonly player?: string,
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

  /** On a full field it gives up first on being empty, and then on being away from the player. */
  freeCell(place?: Group["place"]): Vector {
    const taken = new Uint8Array(CELLS * CELLS);
    const mark = ({ x, y }: Sprite, reach: number, level: number): void => {
      const first = (at: number): number => Math.max(0, Math.floor((at - reach - NEAR) / SIZE) + 1);
      for (let row = first(y); row < CELLS && centreOf(row) < y + reach; row++) {
        for (let column = first(x); column < CELLS && centreOf(column) < x + reach; column++) {
          taken[row * CELLS + column] = level;
        }
      }
    };
    for (const sprite of this.sprites) mark(sprite, SIZE, 1);
    for (const sprite of this.all(this.player ?? "")) mark(sprite, PLAYER_CLEARANCE, 2);
    this.effort += 10 * (taken.length + this.sprites.length);
    const byLevel: Vector[][] = [[], [], []];
    CENTRES.forEach((centre, index) => {
      if (place === undefined || PLACES[place](...centre)) byLevel[taken[index]].push(centre);
    });
    return this.chance.pick(byLevel.find((cells) => cells.length > 0) as Vector[]);
  }

  private enter(sprite: Sprite): void {
    this.sprites.push(sprite);
    const others = this.byKind.get(sprite.kind);
    if (others) others.push(sprite);
    else this.byKind.set(sprite.kind, [sprite]);
  }
}
