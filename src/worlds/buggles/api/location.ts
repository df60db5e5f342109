import { BuggleException } from "../engine/board";

/** The part of `java.awt.Point` that buggles use. */
export class Point {
  x: number;
  y: number;

  constructor(point?: Point);
  constructor(x: number, y: number);
  constructor(x: Point | number = 0, y = 0) {
    [this.x, this.y] = typeof x === "object" ? [x.x, x.y] : [x, y];
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  setLocation(x: number, y: number): void {
    [this.x, this.y] = [x, y];
  }

  move(x: number, y: number): void {
    this.setLocation(x, y);
  }

  translate(dx: number, dy: number): void {
    this.setLocation(this.x + dx, this.y + dy);
  }

  equals(other: unknown): boolean {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  toString(): string {
    return `java.awt.Point[x=${this.x},y=${this.y}]`;
  }
}

/** The course's later name for a point. Either can be given to a buggle. */
export class Location extends Point {
  add(other: Point): Location {
    if (!other) throw new BuggleException("add: the argument is null");
    return new Location(this.x + other.x, this.y + other.y);
  }

  toPoint(): Point {
    return new Point(this.x, this.y);
  }

  override toString(): string {
    return `Location(x=${this.x},y=${this.y})`;
  }
}
