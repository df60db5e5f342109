import type { Field } from "./field";
import { PLATFORMS } from "./gravity";
import type { Action, Axis, Condition, Contact, Noun, Plan } from "./rules";
import { CANVAS, type Sprite } from "./sprite";

/** Distances smaller than this are rounding errors. */
export const EPSILON = 1e-6;
/** A steered character that catches a corner by this much or less slides round it. */
const CORNER = 8;
const LONGEST_PUSHED_ROW = 4;
const NONE: readonly Obstacle[] = [];

type Blocking = "solid" | "top-only" | "pushable";

/** What a sentence such as "When the crab touches a stone, it stops" keeps a character out of. */
interface Barrier {
  readonly mover: Noun;
  readonly obstacle: Noun;
  readonly blocking: Blocking;
  /** The sentence's other condition. */
  readonly proviso?: Condition;
}

interface Obstacle {
  readonly other: Sprite;
  readonly blocking: Blocking;
}

/** The distance between two centres at which the edges meet. */
export function reachOf(a: Sprite, b: Sprite): number {
  return (a.size + b.size) / 2;
}

export function isWithin(a: Sprite, b: Sprite, gap: number): boolean {
  const reach = reachOf(a, b) + gap;
  return Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach;
}

export function areInContact(a: Sprite, b: Sprite): boolean {
  return (
    isWithin(a, b, 0) ||
    (a.blockedBy.length > 0 && a.blockedBy.includes(b)) ||
    (b.blockedBy.length > 0 && b.blockedBy.includes(a))
  );
}

/** Before the last move, `upper` came no lower than the top third of `lower`. */
export function isAbove(upper: Sprite, lower: Sprite): boolean {
  return lower.previousY - upper.previousY >= (2 / 3) * reachOf(upper, lower);
}

/** How far `sprite` can go along an axis before it meets the obstacle. */
function gapTo(sprite: Sprite, { other, blocking }: Obstacle, axis: Axis, sign: number): number {
  const reach = reachOf(sprite, other);
  const aside = Math.abs(axis === "x" ? other.y - sprite.y : other.x - sprite.x);
  const ahead = (other[axis] - sprite[axis]) * sign;
  if (aside >= reach - EPSILON || ahead <= 0) return Infinity;
  const gap = ahead - reach;
  // A negative gap lifts a character whose feet are just inside a platform.
  if (blocking === "top-only")
    return axis === "y" && sign > 0 && gap >= -reach / 3 ? gap : Infinity;
  // One that is already inside an obstacle may slide along it, but go no deeper.
  return gap < -EPSILON && ahead < aside ? Infinity : Math.max(gap, 0);
}

function barrierOf(contact: Contact, action: Action): Barrier | undefined {
  const { who, whom, fromAbove } = contact;
  const kind = action.who?.kind;
  if (action.who === undefined || (kind !== who.kind && kind !== whom.kind)) return undefined;
  const [named, obstacle] = kind === who.kind ? [who, whom] : [whom, who];
  const mover = { ...named, traits: [...named.traits, ...action.who.traits] };
  if (action.type === "push" && action.whom.kind === obstacle.kind) {
    return { mover, obstacle, blocking: "pushable" };
  }
  if (action.type !== "stop" || (fromAbove && named !== who)) return undefined;
  return { mover, obstacle, blocking: fromAbove ? "top-only" : "solid" };
}

/** Moves sprites as far as the characters that they stop at, stand on or push allow. */
export class Obstacles {
  private readonly barriers = new Map<string, Barrier[]>();

  constructor(
    private readonly field: Field,
    { rules }: Plan,
    private readonly heldOf: (condition: Condition, sprites: readonly Sprite[]) => boolean,
  ) {
    for (const { conditions, actions } of rules) {
      for (const contact of conditions) {
        if (contact.type !== "contact" || contact.shot) continue;
        const proviso = conditions.find((one) => one !== contact);
        for (const barrier of actions.flatMap((one) => barrierOf(contact, one) ?? [])) {
          const { kind } = barrier.mover;
          this.barriers.set(kind, [...(this.barriers.get(kind) ?? []), { ...barrier, proviso }]);
        }
      }
    }
  }

  /** What a falling sprite stands on. The bottom border is a floor. */
  supportOf(sprite: Sprite): Sprite | "floor" | undefined {
    if (sprite.y >= CANVAS - sprite.margin - EPSILON) return "floor";
    if (sprite.fallSpeed < 0) return undefined;
    return this.around(sprite, 1).find((one) => gapTo(sprite, one, "y", 1) <= EPSILON)?.other;
  }

  /** Forgets the obstacles that the sprite is no longer against. */
  release(sprite: Sprite): void {
    if (sprite.blockedBy.length === 0) return;
    sprite.blockedBy = sprite.blockedBy.filter((other) => isWithin(sprite, other, EPSILON));
  }

  /** One axis at a time, so that a sprite slides along a wall. Says if the move up or down was cut. */
  move(sprite: Sprite, dx: number, dy: number): boolean {
    const obstacles = this.around(sprite, Math.abs(dx) + Math.abs(dy) + 2 * CORNER);
    if (obstacles.length === 0) {
      sprite.x += dx;
      sprite.y += dy;
      return false;
    }
    const isSteered = sprite.keyMoves.size > 0;
    if (isSteered) this.roundCorner(sprite, obstacles, "x", dx, dy);
    this.slide(sprite, obstacles, "x", dx);
    if (isSteered && !sprite.falls) this.roundCorner(sprite, obstacles, "y", dy, dx);
    return this.slide(sprite, obstacles, "y", dy);
  }

  /** The obstacles that are less than `range` away. */
  private around(sprite: Sprite, range: number): readonly Obstacle[] {
    const { field } = this;
    const barriers = this.barriers.get(sprite.kind);
    if (barriers === undefined && !sprite.falls) return NONE;
    const found: Obstacle[] = [];
    const near = (kind: string): Sprite[] => {
      field.effort += field.all(kind).length;
      return field.all(kind).filter((other) => other !== sprite && isWithin(sprite, other, range));
    };
    for (const { mover, obstacle, blocking, proviso } of barriers ?? []) {
      if (!sprite.fits(mover, field.frame)) continue;
      for (const other of near(obstacle.kind)) {
        if (!other.fits(obstacle, field.frame)) continue;
        if (!proviso || this.heldOf(proviso, [sprite, other])) found.push({ other, blocking });
      }
    }
    for (const kind of sprite.falls ? PLATFORMS : []) {
      for (const other of near(kind)) found.push({ other, blocking: "solid" });
    }
    field.effort += 20 * found.length;
    return found;
  }

  /** A maze's openings are exactly one character wide, and nobody can steer that exactly. */
  private roundCorner(
    sprite: Sprite,
    obstacles: readonly Obstacle[],
    axis: Axis,
    distance: number,
    sideways: number,
  ): void {
    const across = axis === "x" ? "y" : "x";
    const inTheWay = (): Obstacle[] =>
      obstacles.filter((one) => gapTo(sprite, one, axis, Math.sign(distance)) < Math.abs(distance));
    const other = inTheWay().at(0)?.other;
    if (other === undefined) return;
    const from = sprite[across];
    const sign = Math.sign(from - other[across]);
    const overlap = reachOf(sprite, other) - Math.abs(from - other[across]);
    if (overlap > CORNER || sign * sideways < 0) return;
    if (obstacles.some((one) => gapTo(sprite, one, across, sign) < overlap - EPSILON)) return;
    sprite[across] += sign * overlap;
    if (inTheWay().length > 0) sprite[across] = from;
  }

  private slide(
    sprite: Sprite,
    obstacles: readonly Obstacle[],
    axis: Axis,
    distance: number,
    pushers = 0,
  ): boolean {
    if (distance === 0) return false;
    const [sign, wanted] = [Math.sign(distance), Math.abs(distance)];
    const met = obstacles
      .map((obstacle) => ({ obstacle, gap: gapTo(sprite, obstacle, axis, sign) }))
      .filter(({ gap }) => gap < wanted)
      .sort((a, b) => a.gap - b.gap);
    const canPush = pushers < LONGEST_PUSHED_ROW && !(axis === "y" && sprite.falls);
    let allowed = wanted;
    for (const { obstacle, gap } of met) {
      if (gap > allowed + EPSILON) break;
      const { other, blocking } = obstacle;
      if (!sprite.blockedBy.includes(other)) sprite.blockedBy = [...sprite.blockedBy, other];
      const gives = blocking === "pushable" && canPush;
      const given = gives ? this.push(other, axis, sign * (allowed - gap), pushers + 1) : 0;
      allowed = Math.min(allowed, gap + given);
    }
    sprite[axis] += sign * allowed;
    return allowed < wanted;
  }

  /** Gives how far the sprite went. It goes just over a border, so that it counts as reaching it. */
  private push(sprite: Sprite, axis: Axis, distance: number, pushers: number): number {
    const from = sprite[axis];
    const margin = sprite.margin - EPSILON / 2;
    const room =
      distance < 0 ? from - margin : (axis === "x" ? this.field.width : CANVAS) - margin - from;
    const allowed = Math.sign(distance) * Math.max(0, Math.min(Math.abs(distance), room));
    this.slide(sprite, this.around(sprite, Math.abs(allowed) + 1), axis, allowed, pushers);
    sprite.pushed = true;
    return Math.abs(sprite[axis] - from);
  }
}
