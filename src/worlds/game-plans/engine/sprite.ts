import { BULLET, COLORS, type Noun, type Vector } from "./rules";

export const CANVAS = 600;
export const SIZE = 30;
export const FRAMES_A_SECOND = 50;
/** The lines on which a character's centre meets a border. */
export const NEAR = SIZE / 2;
export const FAR = CANVAS - NEAR;
/** One character's width in a frame, so that nothing passes through another unnoticed. */
export const TOP_SPEED = SIZE;
export const SIDES = { left: 1, right: 2, top: 4, bottom: 8 } as const;
export const STILL: Vector = [0, 0];
export const HEADINGS: Readonly<Record<string, Vector>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

const IS_COLOR = new Set(COLORS);

/** A way of moving that picks its own headings, and stays on the canvas. */
export type Mode = "roam" | "patrol";

/** A move that replaces the lasting heading for one frame. */
export interface TemporaryMove {
  readonly heading: Vector;
  readonly speed?: number;
  /** A chase ends on its target. */
  readonly atMost?: number;
  readonly mode?: Mode;
}

/** A value that hides the lasting one up to and including a frame. */
interface Temporary<Value> {
  readonly value: Value;
  readonly until: number;
}

/** Rounds away floating-point error, so that adding 0.1 ten times gives 1. */
export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

export class Sprite {
  size: number;
  isPlayer = false;
  age = 0;
  speed = 1;
  heading = STILL;
  mode?: Mode;
  /** The way that it last went, which is "forward" until it is given an angle. */
  facing = HEADINGS.up;
  /** Where it roams or patrols while a condition holds, which leaves `heading` as it was. */
  wander = STILL;
  /** The frame in which it last drew a heading to roam in. */
  drewAt = -1;
  /** The distance that it covered in the last frame. */
  moved = 0;
  /** Where it was before the last frame's move. */
  previousX: number;
  previousY: number;
  /** Gravity pulls it. */
  falls = false;
  /** Pixels a frame, downward. It is negative on the way up from a jump. */
  fallSpeed = 0;
  /** The obstacles that held back its move, for as long as it stays against them. */
  blockedBy: readonly Sprite[] = [];
  /** A kick replaces its own motion. */
  kick?: Temporary<Vector>;
  /** The `SIDES` that its last step went out through, and those of them that were new. */
  crossing = 0;
  reached = 0;
  removed = false;
  remover?: Sprite;
  /** The names of the numbers that are drawn above it. */
  readonly displayed = new Set<string>();
  originalColor?: string;
  /** Of something that was shot, the kind that shot it. */
  shooter?: string;
  nextShotFrame = 0;

  temporaryMove?: TemporaryMove;
  /** What the keys add to this frame's move: a speed, or none for its own, by direction. */
  readonly keyMoves = new Map<string, { direction: Vector; speed?: number }>();
  temporarySpeed?: number;
  /** Pixels that are added to this frame's move. */
  shift = STILL;
  stopped = false;
  /** This frame's move is backward or another's push, and so leaves `facing` alone. */
  keepsFacing = false;
  pushed = false;

  private readonly numbers = new Map<string, number>();
  private readonly flags = new Set<string>();
  private readonly temporaryFlags = new Map<string, Temporary<boolean>>();
  private color?: string;
  private temporaryColor?: Temporary<string | undefined>;

  constructor(
    readonly id: number,
    readonly kind: string,
    public x: number,
    public y: number,
  ) {
    this.size = kind === BULLET ? 10 : SIZE;
    this.previousX = x;
    this.previousY = y;
  }

  /** How near its centre can be to a border. */
  get margin(): number {
    return this.kind === BULLET ? NEAR : this.size / 2;
  }

  get forward(): Vector {
    const angle = this.numbers.get("angle");
    if (angle === undefined) return this.facing;
    // Browsers disagree on the last digits of a sine.
    const radians = (angle * Math.PI) / 180;
    return [rounded(Math.sin(radians)), rounded(-Math.cos(radians))];
  }

  /** Puts it somewhere without moving it there. */
  place(x: number, y: number): void {
    this.x = this.previousX = x;
    this.y = this.previousY = y;
    this.crossing = this.reached = this.fallSpeed = 0;
  }

  restoreColor(): void {
    this.color = this.originalColor;
    this.temporaryColor = undefined;
  }

  colorAt(frame: number): string | undefined {
    return this.temporaryColor && frame <= this.temporaryColor.until
      ? this.temporaryColor.value
      : this.color;
  }

  is(attribute: string, frame: number): boolean {
    if (IS_COLOR.has(attribute)) return this.colorAt(frame) === attribute;
    const temporary = this.temporaryFlags.get(attribute);
    return temporary && frame <= temporary.until ? temporary.value : this.flags.has(attribute);
  }

  fits({ traits }: Noun, frame: number): boolean {
    return traits.every(({ attribute, value }) => this.is(attribute, frame) === value);
  }

  matches(noun: Noun, frame: number): boolean {
    return this.kind === noun.kind && this.fits(noun, frame);
  }

  /** With `until`, the change is undone after that frame. */
  become(attribute: string, value: boolean, until?: number): void {
    if (IS_COLOR.has(attribute)) return this.paint(attribute, value, until);
    if (until === undefined) this.temporaryFlags.delete(attribute);
    else this.temporaryFlags.set(attribute, { value, until });
    if (until !== undefined && !value) return;
    if (value && until === undefined) this.flags.add(attribute);
    else this.flags.delete(attribute);
  }

  number(attribute: string): number {
    if (attribute === "speed") return this.speed;
    if (attribute === "size") return this.size;
    if (attribute === "position_x") return this.x;
    return attribute === "position_y" ? this.y : (this.numbers.get(attribute) ?? 0);
  }

  setNumber(attribute: string, value: number): void {
    if (attribute === "speed") this.speed = value;
    else if (attribute === "size") this.size = Math.min(Math.max(value, 1), CANVAS);
    else if (attribute === "position_x") this.x = value;
    else if (attribute === "position_y") this.y = value;
    else this.numbers.set(attribute, value);
  }

  private paint(color: string, value: boolean, until?: number): void {
    if (value) {
      this.temporaryColor = until === undefined ? undefined : { value: color, until };
      if (until === undefined || this.color === color) {
        this.color = until === undefined ? color : undefined;
      }
      return;
    }
    if (this.temporaryColor?.value === color) this.temporaryColor = undefined;
    if (this.color !== color) return;
    if (until === undefined) this.color = undefined;
    else this.temporaryColor = { value: undefined, until };
  }
}
