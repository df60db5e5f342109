import { BULLET, COLORS, type Noun, type Vector } from "./rules";

export const CANVAS = 600;
export const SIZE = 30;
export const FRAMES_A_SECOND = 50;
/** The lines on which a character's centre meets a border. */
export const NEAR = SIZE / 2;
export const FAR = CANVAS - NEAR;
export const SIDES = { left: 1, right: 2, top: 4, bottom: 8 } as const;
export const STILL: Vector = [0, 0];

const IS_COLOR = new Set(COLORS);

/** A move that replaces the lasting heading for one frame. */
export interface TemporaryMove {
  readonly heading: Vector;
  readonly speed?: number;
  /** A chase ends on its target. */
  readonly atMost?: number;
  readonly roaming?: boolean;
}

/** A value that hides the lasting one up to and including a frame. */
interface Temporary<Value> {
  readonly value: Value;
  readonly until: number;
}

export class Sprite {
  readonly size: number;
  age = 0;
  speed = 1;
  heading = STILL;
  roams = false;
  /** Where it roams while a condition holds, which leaves `heading` as it was. */
  wander = STILL;
  /** The frame in which it last drew a heading to roam in. */
  drewAt = -1;
  /** The distance that it covered in the last frame. */
  moved = 0;
  /** The `SIDES` that its last step went out through, and those of them that were new. */
  crossing = 0;
  reached = 0;
  removed = false;
  /** Of a bullet, the kind that shot it. */
  shooter?: string;
  nextShotFrame = 0;

  temporaryMove?: TemporaryMove;
  /** What the keys add to this frame's move: a speed, or none for its own, by direction. */
  readonly keyMoves = new Map<string, { direction: Vector; speed?: number }>();
  stopped = false;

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
    if (attribute === "position_x") return this.x;
    return attribute === "position_y" ? this.y : (this.numbers.get(attribute) ?? 0);
  }

  setNumber(attribute: string, value: number): void {
    if (attribute === "speed") this.speed = value;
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
