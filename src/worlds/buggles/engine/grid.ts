import { Color, rgbOf } from "../../../color";

/** Clockwise, so that a right turn adds one. */
export const HEADINGS = ["NORTH", "EAST", "SOUTH", "WEST"] as const;
export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
export const SIDES = [NORTH, EAST, SOUTH, WEST];
export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [1, 0, -1, 0];

const DEFAULT_SIDE = 9;
export const LONGEST_SIDE = 1000;

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Cell {
  readonly heading: number;
}

/** A world at one moment. */
export interface Scene {
  readonly grid: Grid;
  readonly buggles: readonly Pose[];
}

/** Keys sort by y and then x. */
export function keyOf(x: number, y: number): number {
  return (y << 10) | x;
}

export function cellOf(key: number): Cell {
  return { x: key & 1023, y: key >> 10 };
}

const NAMED = Object.entries(Color).filter(([name]) => name !== name.toUpperCase()) as [
  string,
  Color,
][];
export const NAMED_COLORS: ReadonlyMap<string, Color> = new Map(NAMED);
const BY_RGB = new Map(NAMED.map(([, color]) => [rgbOf(color), color]));

/** The constant where there is one, because students compare colours with `==`. */
export function colorOf(rgb: number): Color {
  return BY_RGB.get(rgb) ?? new Color(rgb);
}

/** A grid as plain data, for a host or a page. */
export interface GridData {
  readonly cols: number;
  readonly rows: number;
  readonly eastWalls: readonly number[];
  readonly northWalls: readonly number[];
  readonly bagels: readonly number[];
  readonly colors: readonly (readonly [number, number])[];
  readonly texts: readonly (readonly [number, string])[];
}

/** Cells and walls, by key. Only what differs from an empty grid is held, and never the border. */
export class Grid {
  readonly eastWalls = new Set<number>();
  readonly northWalls = new Set<number>();
  readonly bagels = new Set<number>();
  readonly colors = new Map<number, Color>();
  readonly texts = new Map<number, string>();

  constructor(
    readonly cols = DEFAULT_SIDE,
    readonly rows = DEFAULT_SIDE,
  ) {}

  static from(data: GridData): Grid {
    const grid = new Grid(data.cols, data.rows);
    data.eastWalls.forEach((key) => grid.eastWalls.add(key));
    data.northWalls.forEach((key) => grid.northWalls.add(key));
    data.bagels.forEach((key) => grid.bagels.add(key));
    data.colors.forEach(([key, rgb]) => grid.colors.set(key, colorOf(rgb)));
    data.texts.forEach(([key, text]) => grid.texts.set(key, text));
    return grid;
  }

  data(): GridData {
    return {
      cols: this.cols,
      rows: this.rows,
      eastWalls: [...this.eastWalls],
      northWalls: [...this.northWalls],
      bagels: [...this.bagels],
      colors: [...this.colors].map(([key, color]) => [key, rgbOf(color)]),
      texts: [...this.texts],
    };
  }

  copy(): Grid {
    return Grid.from(this.data());
  }

  /** Bottom row first. */
  cells(): Cell[] {
    return Array.from({ length: this.cols * this.rows }, (_, index) => ({
      x: (index % this.cols) + 1,
      y: Math.floor(index / this.cols) + 1,
    }));
  }

  contains(x: number, y: number): boolean {
    return x >= 1 && x <= this.cols && y >= 1 && y <= this.rows;
  }

  hasWall(x: number, y: number, side: number): boolean {
    switch (side) {
      case NORTH:
        return y === this.rows || this.northWalls.has(keyOf(x, y));
      case EAST:
        return x === this.cols || this.eastWalls.has(keyOf(x, y));
      case SOUTH:
        return y === 1 || this.northWalls.has(keyOf(x, y - 1));
      default:
        return x === 1 || this.eastWalls.has(keyOf(x - 1, y));
    }
  }

  setWall(x: number, y: number, side: number, present = true): void {
    const [toX, toY] = [x + DX[side], y + DY[side]];
    if (!this.contains(x, y) || !this.contains(toX, toY)) return;
    const walls = DX[side] === 0 ? this.northWalls : this.eastWalls;
    walls[present ? "add" : "delete"](keyOf(Math.min(x, toX), Math.min(y, toY)));
  }

  /** The cells one step away. */
  neighborsOf({ x, y }: Cell): Pose[] {
    return SIDES.filter((side) => !this.hasWall(x, y, side)).map((heading) => ({
      x: x + DX[heading],
      y: y + DY[heading],
      heading,
    }));
  }

  hasBagel(x: number, y: number): boolean {
    return this.bagels.has(keyOf(x, y));
  }

  setBagel(x: number, y: number, present = true): void {
    this.bagels[present ? "add" : "delete"](keyOf(x, y));
  }

  colorAt(x: number, y: number): Color {
    return this.colors.get(keyOf(x, y)) ?? Color.WHITE;
  }

  paint(x: number, y: number, color: Color): void {
    this.colors.set(keyOf(x, y), color);
  }

  /** Empty where there is none. */
  textAt(x: number, y: number): string {
    return this.texts.get(keyOf(x, y)) ?? "";
  }

  write(x: number, y: number, text: string): void {
    if (text === "") this.texts.delete(keyOf(x, y));
    else this.texts.set(keyOf(x, y), text);
  }
}
