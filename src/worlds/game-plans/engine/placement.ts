import type { Field } from "./field";
import type { Group, Place, Vector } from "./rules";
import { CANVAS, NEAR, SIZE, type Sprite } from "./sprite";

const ROWS = CANVAS / SIZE;
const PLAYER_CLEARANCE = 90;
/** From one row of a grid to the next, where the grid is by a border. */
const ROW_SPACING = 40;

interface Region {
  readonly x: Vector;
  readonly y: Vector;
}

export function centreOf(index: number): number {
  return index * SIZE + NEAR;
}

/** A side is half a screen. "Middle" narrows each axis that no side has narrowed. */
function regionOf(places: readonly Place[], width: number): Region {
  const range = (low: Place, high: Place, length: number): Vector => {
    if (places.includes(low)) return [0, CANVAS / 2];
    if (places.includes(high)) return [length - CANVAS / 2, length];
    if (!places.includes("middle")) return [0, length];
    return [length / 2 - CANVAS / 4, length / 2 + CANVAS / 4];
  };
  return { x: range("left", "right", width), y: range("top", "bottom", CANVAS) };
}

/**
 * A random cell in these places, looking no further right than `width`. On a full field it gives up
 * first on being empty, and then on being away from the player.
 */
export function freeCell(field: Field, places: readonly Place[], width = field.width): Vector {
  const columns = width / SIZE;
  const taken = new Uint8Array(ROWS * columns);
  const mark = ({ x, y }: Sprite, reach: number, level: number): void => {
    const first = (at: number): number => Math.max(0, Math.floor((at - reach - NEAR) / SIZE) + 1);
    for (let row = first(y); row < ROWS && centreOf(row) < y + reach; row++) {
      for (let column = first(x); column < columns && centreOf(column) < x + reach; column++) {
        taken[row * columns + column] = Math.max(taken[row * columns + column], level);
      }
    }
  };
  for (const sprite of field.sprites) {
    const reach = NEAR + Math.max(NEAR, sprite.margin);
    mark(sprite, reach, 1);
    if (sprite.isPlayer) mark(sprite, reach + PLAYER_CLEARANCE - SIZE, 2);
  }
  field.effort += 10 * (taken.length + field.sprites.length);
  const region = regionOf(places, width);
  const byLevel: Vector[][] = [[], [], []];
  taken.forEach((level, index) => {
    const [x, y] = [centreOf(index % columns), centreOf(Math.floor(index / columns))];
    if (x > region.x[0] && x < region.x[1] && y > region.y[0] && y < region.y[1]) {
      byLevel[level].push([x, y]);
    }
  });
  return field.chance.pick(byLevel.find((cells) => cells.length > 0) as Vector[]);
}

/** Lays groups out in rows. A second group by one border goes inside the first. */
export class Grids {
  private readonly linesUsed = new Map<string, number>();

  constructor(private readonly width: number) {}

  positionsOf({ count, places, grid = {} }: Group): Vector[] {
    if (count === 0) return [];
    const region = regionOf(places, this.width);
    const side =
      places.find((place) => place === "top" || place === "bottom") ??
      places.find((place) => place !== "middle");
    // By the left or right border the lines run down, unless the sentence counts rows.
    const isUpright = (side === "left" || side === "right") && grid.rows === undefined;
    const [along, across] = isUpright ? [region.y, region.x] : [region.x, region.y];
    const fitting = Math.floor((along[1] - along[0]) / SIZE);
    const perLine = grid.columns ?? Math.ceil(count / (grid.rows ?? Math.ceil(count / fitting)));
    const lines = Math.ceil(count / perLine);
    const used = this.linesUsed.get(places.join()) ?? 0;
    this.linesUsed.set(places.join(), used + lines);

    const evenly = ([low, high]: Vector, index: number, of: number): number =>
      low + ((high - low) * (index + 0.5)) / of;
    const lineAt = (line: number): number => {
      if (!isUpright && side !== "top" && side !== "bottom") {
        return evenly(across, line, lines) + used * ROW_SPACING;
      }
      const spacing = Math.min(ROW_SPACING, (CANVAS - 2 * SIZE) / lines);
      const depth = SIZE + NEAR + used * ROW_SPACING + line * spacing;
      return side === "top" || side === "left" ? across[0] + depth : across[1] - depth;
    };
    return Array.from({ length: count }, (_, index) => {
      const [a, b] = [evenly(along, index % perLine, perLine), lineAt(Math.floor(index / perLine))];
      return isUpright ? [b, a] : [a, b];
    });
  }
}
