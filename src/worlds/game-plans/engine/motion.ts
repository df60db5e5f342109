import { type Field, lengthOf, unit } from "./field";
import type { Match } from "./matching";
import type { Vector } from "./rules";
import { FAR, FRAMES_A_SECOND, NEAR, SIDES, type Sprite, STILL } from "./sprite";

const HORIZONTAL = SIDES.left | SIDES.right;
const VERTICAL = SIDES.top | SIDES.bottom;

function isStill([x, y]: Vector): boolean {
  return x === 0 && y === 0;
}

/** The heading to roam in now, given the one so far. */
export function roamed(field: Field, sprite: Sprite, heading: Vector): Vector {
  const due = sprite.age % FRAMES_A_SECOND === 0 && sprite.drewAt !== field.frame;
  if (!due && !isStill(heading)) return heading;
  sprite.drewAt = field.frame;
  return field.randomHeading();
}

function putBack(sprite: Sprite): void {
  if (sprite.crossing & HORIZONTAL) sprite.x = sprite.crossing & SIDES.left ? NEAR : FAR;
  if (sprite.crossing & VERTICAL) sprite.y = sprite.crossing & SIDES.top ? NEAR : FAR;
}

function inward([x, y]: Vector, { crossing }: Sprite): Vector {
  return [
    crossing & HORIZONTAL ? Math.abs(x) * (crossing & SIDES.left ? 1 : -1) : x,
    crossing & VERTICAL ? Math.abs(y) * (crossing & SIDES.top ? 1 : -1) : y,
  ];
}

function awayFrom([x, y]: Vector, sprite: Sprite, other: Sprite): Vector {
  const [dx, dy] = [sprite.x - other.x, sprite.y - other.y];
  const away = (part: number, gap: number): number =>
    gap === 0 ? -part : Math.abs(part) * Math.sign(gap);
  const sideways = Math.abs(dx) > Math.abs(dy) ? x !== 0 : y === 0;
  return sideways ? [away(x, dx), y] : [x, away(y, dy)];
}

export function reverse(sprite: Sprite, { atBorder, contact }: Match): void {
  const other = contact?.includes(sprite) ? contact.find((one) => one !== sprite) : undefined;
  const turned = (heading: Vector): Vector => {
    if (atBorder === sprite) return inward(heading, sprite);
    return other ? awayFrom(heading, sprite, other) : [-heading[0], -heading[1]];
  };
  if (atBorder === sprite) putBack(sprite);
  sprite.heading = turned(sprite.heading);
  sprite.wander = turned(sprite.wander);
  if (sprite.temporaryMove?.roaming)
    sprite.temporaryMove = { ...sprite.temporaryMove, heading: sprite.wander };
}

export function stop(sprite: Sprite, { atBorder }: Match): void {
  if (atBorder === sprite) putBack(sprite);
  sprite.heading = sprite.wander = STILL;
  sprite.roams = false;
  sprite.stopped = true;
}

export function wrap(sprite: Sprite): void {
  const span = FAR - NEAR;
  if (sprite.crossing & HORIZONTAL) sprite.x += sprite.crossing & SIDES.left ? span : -span;
  if (sprite.crossing & VERTICAL) sprite.y += sprite.crossing & SIDES.top ? span : -span;
  sprite.crossing = 0;
}

export function pursue(
  sprite: Sprite,
  targets: readonly Sprite[],
  { type, speed }: { type: "chase" | "flee"; speed?: number },
): void {
  let [nearest, distance]: [Sprite | undefined, number] = [undefined, Infinity];
  for (const target of targets) {
    const gap = lengthOf(target.x - sprite.x, target.y - sprite.y);
    if (target !== sprite && gap < distance) [nearest, distance] = [target, gap];
  }
  if (nearest === undefined) return;
  const [x, y] = unit(nearest.x - sprite.x, nearest.y - sprite.y);
  sprite.temporaryMove =
    type === "chase" ? { heading: [x, y], speed, atMost: distance } : { heading: [-x, -y], speed };
}

/** Makes the sprite's one move of the frame. `pointer` is where the mouse puts it. */
export function advance(sprite: Sprite, frame: number, pointer?: Vector): void {
  const { temporaryMove, keyMoves, x, y } = sprite;
  let [dx, dy] = [0, 0];
  if (!sprite.stopped && !sprite.is("frozen", frame + 1)) {
    const pace = (sprite.is("fast", frame + 1) ? 2 : 1) / (sprite.is("slow", frame + 1) ? 2 : 1);
    const heading = temporaryMove?.heading ?? sprite.heading;
    const stride = Math.min(
      (temporaryMove?.speed ?? sprite.speed) * pace,
      temporaryMove?.atMost ?? Infinity,
    );
    [dx, dy] = pointer
      ? [pointer[0] - x, pointer[1] - y]
      : [heading[0] * stride, heading[1] * stride];
    for (const { direction, speed = sprite.speed } of keyMoves.values()) {
      dx += direction[0] * speed * pace;
      dy += direction[1] * speed * pace;
    }
  }
  sprite.x += dx;
  sprite.y += dy;
  const crossing =
    (dx < 0 && sprite.x < NEAR ? SIDES.left : 0) |
    (dx > 0 && sprite.x > FAR ? SIDES.right : 0) |
    (dy < 0 && sprite.y < NEAR ? SIDES.top : 0) |
    (dy > 0 && sprite.y > FAR ? SIDES.bottom : 0);
  sprite.reached = crossing & ~sprite.crossing;
  sprite.crossing = crossing;
  if (keyMoves.size > 0 || pointer || (temporaryMove ? temporaryMove.roaming : sprite.roams))
    putBack(sprite);
  sprite.moved = lengthOf(sprite.x - x, sprite.y - y);
  sprite.age++;
  sprite.temporaryMove = undefined;
  sprite.stopped = false;
  if (keyMoves.size > 0) keyMoves.clear();
}
