import { Color } from "../../../color";
import { sensesOf } from "./senses";

export { Color };

export enum Direction {
  NORTH = "NORTH",
  SOUTH = "SOUTH",
  EAST = "EAST",
  WEST = "WEST",
  CENTER = "CENTER",
}

export enum Attack {
  ROAR = "ROAR",
  POUNCE = "POUNCE",
  SCRATCH = "SCRATCH",
  FORFEIT = "FORFEIT",
}

function sideOf(direction: Direction): number {
  const side = Object.values(Direction).indexOf(direction);
  if (side < 0) throw new TypeError(`${direction} is not a Direction.`);
  return side;
}

/** The class that every species extends. */
export abstract class Critter {
  /** Whether to eat the food that it stands on. */
  eat(): boolean {
    return false;
  }

  /** `opponent` is the other critter's text. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- subclasses use it
  fight(opponent: string): Attack {
    return Attack.FORFEIT;
  }

  getMove(): Direction {
    return Direction.CENTER;
  }

  getColor(): Color {
    return Color.BLACK;
  }

  toString(): string {
    return "?";
  }

  /* The simulator calls these to say what has happened. */

  win(): void {}
  lose(): void {}
  sleep(): void {}
  wakeup(): void {}
  mate(): void {}
  mateEnd(): void {}
  reset(): void {}

  getX(): number {
    return sensesOf(this).x;
  }

  getY(): number {
    return sensesOf(this).y;
  }

  getWidth(): number {
    return sensesOf(this).width;
  }

  getHeight(): number {
    return sensesOf(this).height;
  }

  /** A critter's text, "." for food, or " " for an empty square. */
  getNeighbor(direction: Direction): string {
    return sensesOf(this).neighbors[sideOf(direction)];
  }

  isAlive(): boolean {
    return sensesOf(this).alive;
  }

  isAwake(): boolean {
    return sensesOf(this).awake;
  }

  /* These change what the getters say, and never the world. Use them in tests. */

  setX(x: number): void {
    sensesOf(this).x = x;
  }

  setY(y: number): void {
    sensesOf(this).y = y;
  }

  setWidth(width: number): void {
    sensesOf(this).width = width;
  }

  setHeight(height: number): void {
    sensesOf(this).height = height;
  }

  setNeighbor(direction: Direction, text: string): void {
    sensesOf(this).neighbors[sideOf(direction)] = text;
  }

  setAlive(alive: boolean): void {
    sensesOf(this).alive = alive;
  }

  setAwake(awake: boolean): void {
    sensesOf(this).awake = awake;
  }
}

/** Never moves, and always roars. */
export class Stone extends Critter {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- subclasses use it
  override fight(opponent: string): Attack {
    return Attack.ROAR;
  }

  override getColor(): Color {
    return Color.GRAY;
  }

  override toString(): string {
    return "S";
  }
}
