/* What the actions that turn, stop or aim a sprite do to its heading. */
import { type Field, lengthOf, unit } from "./field";
import type { Match } from "./matching";
import { isAbove } from "./obstacles";
import type { Vector, Wrap } from "./rules";
import { CANVAS, FRAMES_A_SECOND, SIDES, type Sprite, STILL } from "./sprite";

const HORIZONTAL = SIDES.left | SIDES.right;
const VERTICAL = SIDES.top | SIDES.bottom;
/** The bounds of the sideways part of a heading that leaves a paddle. */
const LEAST_SLANT = 0.15;
const MOST_SLANT = 0.8;
const BALL = /(ball|puck)$/;
const PADDLE = /^(paddle|racket|racquet)$/;

export function isStill([x, y]: Vector): boolean {
  return x === 0 && y === 0;
}

export function opposite([x, y]: Vector): Vector {
  return [-x, -y];
}

/** The heading to roam in now, given the one so far. */
export function roamed(field: Field, sprite: Sprite, heading: Vector): Vector {
  const due = sprite.age % FRAMES_A_SECOND === 0 && sprite.drewAt !== field.frame;
  if (!due && !isStill(heading)) return heading;
  sprite.drewAt = field.frame;
  return field.randomHeading();
}

/** The heading to patrol in now: `direction`, unless the sprite is on its way back. */
export function patrolled(direction: Vector, [x, y]: Vector): Vector {
  return x * direction[0] + y * direction[1] < 0 ? opposite(direction) : direction;
}

export function inward([x, y]: Vector, { crossing }: Sprite): Vector {
  return [
    crossing & HORIZONTAL ? Math.abs(x) * (crossing & SIDES.left ? 1 : -1) : x,
    crossing & VERTICAL ? Math.abs(y) * (crossing & SIDES.top ? 1 : -1) : y,
  ];
}

export function otherIn({ contact }: Match, sprite: Sprite): Sprite | undefined {
  return contact?.includes(sprite) ? contact.find((one) => one !== sprite) : undefined;
}

function bouncesSideways([x, y]: Vector, sprite: Sprite, other: Sprite): boolean {
  return Math.abs(sprite.x - other.x) > Math.abs(sprite.y - other.y) ? x !== 0 : y === 0;
}

function awayFrom(heading: Vector, sprite: Sprite, other: Sprite): Vector {
  const [x, y] = heading;
  const away = (part: number, gap: number): number =>
    gap === 0 ? -part : Math.abs(part) * Math.sign(gap);
  return bouncesSideways(heading, sprite, other)
    ? [away(x, sprite.x - other.x), y]
    : [x, away(y, sprite.y - other.y)];
}

/** The nearer to its end a paddle is hit, the more the ball goes that way. */
function offPaddle(field: Field, ball: Sprite, paddle: Sprite): Vector {
  const sideways = bouncesSideways(ball.heading, ball, paddle);
  const [x, y] = awayFrom(ball.heading, ball, paddle);
  const [out, along, offset] = sideways ? [x, y, ball.y - paddle.y] : [y, x, ball.x - paddle.x];
  const wanted = along / 2 + (1.5 * offset) / (ball.size + paddle.size);
  // A ball that went straight back would go to and fro for ever. Other characters may.
  if (wanted === 0 && !BALL.test(ball.kind) && !PADDLE.test(paddle.kind)) return [x, y];
  const sign = Math.sign(wanted) || field.chance.pick([-1, 1]);
  const least = LEAST_SLANT * (1 + field.chance.fraction());
  const slant = sign * Math.min(Math.max(Math.abs(wanted), least), MOST_SLANT);
  const rest = Math.sign(out) * Math.sqrt(1 - slant * slant);
  return sideways ? [rest, slant] : [slant, rest];
}

export function reverse(field: Field, sprite: Sprite, match: Match): void {
  const other = otherIn(match, sprite);
  const isAtBorder = match.atBorder === sprite;
  const turned = (heading: Vector): Vector => {
    if (isAtBorder) return inward(heading, sprite);
    return other ? awayFrom(heading, sprite, other) : opposite(heading);
  };
  if (isAtBorder) field.putBack(sprite);
  const isBall = sprite.mode === undefined && !isStill(sprite.heading);
  sprite.heading =
    isBall && other && (other.isPlayer || PADDLE.test(other.kind))
      ? offPaddle(field, sprite, other)
      : turned(sprite.heading);
  sprite.wander = turned(sprite.wander);
  if (sprite.kick) sprite.kick = { ...sprite.kick, value: turned(sprite.kick.value) };
  if (sprite.temporaryMove?.mode) {
    sprite.temporaryMove = { ...sprite.temporaryMove, heading: sprite.wander };
  }
}

export function stop(field: Field, sprite: Sprite, match: Match): void {
  const other = otherIn(match, sprite);
  const isAtBorder = match.atBorder === sprite;
  const hasLanded = isAtBorder ? sprite.crossing === SIDES.bottom : other && isAbove(sprite, other);
  // Landing has already ended the fall, and the character walks on.
  if (sprite.falls && hasLanded) return;
  if (isAtBorder) field.putBack(sprite);
  sprite.heading = sprite.wander = STILL;
  sprite.mode = sprite.kick = undefined;
  // One that an obstacle holds back may still move along it, or away.
  sprite.stopped ||= !(other && sprite.blockedBy.includes(other));
}

export function wrap(field: Field, sprite: Sprite, { newPlace }: Wrap): void {
  const { crossing, margin } = sprite;
  for (const [axis, sides, low, length] of [
    ["x", HORIZONTAL, SIDES.left, field.width],
    ["y", VERTICAL, SIDES.top, CANVAS],
  ] as const) {
    const span = length - 2 * margin;
    if (crossing & sides) sprite[axis] += crossing & low ? span : -span;
    else if (newPlace && crossing !== 0) {
      const isNamed = (newPlace.axis ?? axis) === axis;
      const [from, to] = (isNamed ? newPlace.range : undefined) ?? [margin, margin + span];
      sprite[axis] = from + (to - from) * field.chance.fraction();
    }
  }
  sprite.crossing = 0;
}

/** The way to the nearest of the targets, and how far it is. */
export function toNearest(
  sprite: Sprite,
  targets: readonly Sprite[],
): { heading: Vector; distance: number } | undefined {
  let [nearest, distance]: [Sprite | undefined, number] = [undefined, Infinity];
  for (const target of targets) {
    const gap = lengthOf(target.x - sprite.x, target.y - sprite.y);
    if (target !== sprite && gap < distance) [nearest, distance] = [target, gap];
  }
  return nearest && { heading: unit(nearest.x - sprite.x, nearest.y - sprite.y), distance };
}
